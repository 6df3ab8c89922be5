"""What must hold for every game: ink and pictures reach their audience, and nobody else."""

import base64
import re
from contextlib import suppress
from random import Random

import pytest

from parlour.basics.refusal import Refusal
from tests.sql.test_conformance import Evening
from tests.support.databases import RELEASE
from tests.support.games import drawing_kinds, has_pen, player_of, sheet_readers
from tests.support.ink import signature

# The socket's count and its pages, for each seat and each sheet that holds ink.
DOORS = """
    SELECT sheets.id, seats.id,
        sheet_count(room_id, sheets.id, seats.id) IS NOT NULL, ink_page(room_id, sheets.id, 0, seats.id) <> '{}'
    FROM sheets JOIN seats USING (room_id)
    WHERE room_id = %s AND count > 0
"""


def fetched(fetch, *arguments):
    with suppress(Refusal):
        return fetch(*arguments)
    return None


class DrawingEvening(Evening):
    """Whoever has the pen signs their sheet at once."""

    def __init__(self, *arguments):
        self.signed = set()
        super().__init__(*arguments)

    def look(self):
        super().look()
        before = len(self.signed)
        for seat, view in self.views.items():
            if has_pen(view) and view.game.sheet not in self.signed and not seat.draw([signature(view.game.sheet)]):
                self.signed.add(view.game.sheet)
        if len(self.signed) > before:
            super().look()

    def check(self):
        super().check()
        readers = sheet_readers(self.kind, self.table, self.host.room)
        for sheet, seat, is_counted, is_paged in self.table.sql(DOORS, self.host.room):
            assert is_counted == is_paged == (readers[sheet] is None or seat in readers[sheet]), (sheet, seat)
        for seat in self.seats:
            self.check_seat(seat, readers)

    def check_seat(self, seat, readers):
        hidden = {sheet for sheet, allowed in readers.items() if allowed is not None and seat.id not in allowed}
        named, follows = self.views[seat].game.sheet, self.snapshot.sheet_of(seat.id)
        assert named not in hidden, f"{seat} is pointed at sheet {named}"
        assert (follows and follows.sheet) == named
        for sheet in self.random.sample(sorted(readers), min(3, len(readers))):
            assert (fetched(seat.fetch, sheet) is None) == (sheet in hidden), f"{seat} and sheet {sheet}"
        secrets = [signature(sheet) for sheet in hidden]
        secrets += [secret for secret, allowed in self.secrets if isinstance(secret, bytes) and seat.id not in allowed]
        downloads = [each for each in getattr(self.player, "downloads", lambda _: [])(seat) if each]
        view = str(self.views[seat]).replace("\\n", "").casefold()
        for secret in secrets:
            assert not any(secret in download for download in downloads), f"{seat} downloads a secret"
            assert secret.hex() not in view
            assert base64.b64encode(secret).decode().rstrip("=").casefold() not in view

    def check_summary(self):
        key = self.host.game.summary
        for sheet, allowed in sheet_readers(self.kind, self.table, self.host.room).items():
            assert (fetched(self.table.call, "read_summary_sheet", key, sheet) is None) == (allowed is not None), sheet


def test_every_game_that_opens_sheets_is_played_here():
    sources = RELEASE.folder.glob("games/**/*.sql")
    opening = {path.parents[1].name for path in sources if re.search(r"\bnew_sheet\(|'draw'", path.read_text())}
    assert opening == set(drawing_kinds())


@pytest.mark.parametrize("kind", drawing_kinds())
def test_ink_reaches_its_audience_alone_in_random_play(table, kind):
    players = table.call("game_description", kind).min_players + 1
    played = DrawingEvening(table, kind, player_of(kind).SETTINGS[-1], Random(1), players)
    played.play_at_random()
    if not played.is_over:
        played.host.send("end")
        played.check()
    played.check_summary()
    assert played.signed


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (kind, settings)
        for kind in drawing_kinds()
        for settings in getattr(player_of(kind), "DRAWN", player_of(kind).SETTINGS[:1])
    ],
)
def test_ink_reaches_its_audience_alone_all_through_a_game_played_sensibly(table, kind, settings):
    played = DrawingEvening(table, kind, settings, Random(0), 3)
    for _ in range(200):
        if played.is_over:
            break
        if not played.sensible_move():
            played.host_skips()
        played.check()
    played.check_summary()
    assert (played.host.game.ending, bool(played.signed)) == ("played", True)
