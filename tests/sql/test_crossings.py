"""Where features cross: every game under any options, with renames, removals and takings down at any moment."""

import itertools
from random import Random

import pytest

from tests.sql.core.test_computers import seat_computers
from tests.sql.test_conformance import VARIANTS
from tests.sql.test_ink_conformance import DrawingEvening, fetched
from tests.support.games import player_of
from tests.support.searching import Contents
from tests.support.table import lines_of

OPTIONS = {"classroom": [False, False, True], "chat": ["on", "guesses", "off"], "filtered": [False, True]}
# What the bots type, and so what can be nowhere but in its own piece.
UNIQUE = "(quokka|wombat|zyx)"
DOWN = "SELECT id, sheet_id FROM pieces WHERE room_id = %s AND taken_down"


class CrossedEvening(DrawingEvening):
    def prepare(self, settings):
        self.texts, self.names = {}, itertools.count()
        options = {name: self.random.choice(values) for name, values in OPTIONS.items()}
        if self.random.random() < 0.4:
            if settings.get("own_words", "off") == "off":
                self.table.call("delete_room_words", self.host.code, self.host.token)
            self.computers = seat_computers(self.host, 1)
            self.seats += self.computers
        if options["classroom"]:
            self.seats.append(self.host.invite("Deputy"))
            self.host.send("role", role="spectator")
        self.host.send("options", **options)

    @property
    def guests(self):
        return [seat for seat in self.seats if seat is not self.host and seat.name]

    def doings(self):
        return super().doings() | self.crossings()

    def crossings(self):
        return {self.rename: 1.5, self.remove: 0.7, self.take_down: 3, self.give_heart: 3, self.delete_line: 1}

    def rename(self):
        if self.guests:
            seat, name = self.random.choice(self.guests), f"Renamed {next(self.names):03}"
            self.attempt(self.random.choice([seat, self.host]), {"type": "rename", "seat": seat.id, "name": name})

    def remove(self):
        """The leader, as often as not."""
        scores = {seat.id: seat.score for seat in self.host.view().room.seats}
        if guests := sorted(self.guests, key=lambda seat: -scores.get(seat.id, 0)):
            seat = self.random.choice([guests[0], self.random.choice(guests)])
            self.host.send("remove", seat=seat.id)
            self.seats.remove(seat)

    def take_down(self):
        """Pieces with points or hearts come first, since most hangs on them."""
        pieces = self.table.sql(
            "SELECT id FROM pieces WHERE room_id = %s AND has_content(pieces) AND maker_id IS NOT NULL "
            "ORDER BY points + (SELECT count(*) FROM hearts WHERE piece = id) DESC, id DESC LIMIT 3",
            self.host.room,
        )
        if pieces:
            self.host.send("wipe", pieces=list(self.random.choice(pieces)))

    def give_heart(self):
        if numbers := self.table.sql("SELECT number FROM pieces WHERE room_id = %s AND shown", self.host.room):
            command = {"type": "heart", "piece": self.random.choice(numbers)[0], "step": self.host.step}
            self.attempt(self.random.choice(self.seats), command)

    def delete_line(self):
        if lines := [line for line in self.host.lines() if line.seat]:
            self.attempt(self.host, {"type": "delete_line", "line": self.random.choice(lines).seq})

    def check(self):
        super().check()
        room = self.host.room
        self.texts |= dict(self.table.sql("SELECT id, text FROM pieces WHERE room_id = %s AND text ~ %s", room, UNIQUE))
        standing = {text for (text,) in self.table.sql("SELECT text FROM pieces WHERE room_id = %s", room)}
        # Someone who repeats a word has written a line of their own, so only notices count.
        places = {
            str(seat): [self.views[seat], [line for line in lines if not line.seat]]
            for seat, lines in lines_of(self.seats).items()
        }
        if key := self.views[self.host].game.summary:
            places |= {door: self.table.call(door, key) for door in ("read_summary", "read_results", "summary_preview")}
            self.check_agreement(places["read_summary"], places["read_results"].rows)
        down = dict(self.table.sql(DOWN, room))
        if gone := {self.texts[piece] for piece in down.keys() & self.texts.keys()} - standing:
            for place, shown in zip(places, map(Contents, places.values()), strict=True):
                assert [text for text in gone if text in shown] == [], place
        for sheet in down.values():
            assert not (sheet and fetched(self.host.fetch, sheet))
            assert not (sheet and key and fetched(self.table.call, "read_summary_sheet", key, sheet))

    def check_agreement(self, summary, rows):
        view = self.views[self.host]
        assert {key: view.game[key] for key in summary.game} == summary.game
        removed = {seat.id for seat in view.room.removed if not self.was_dismissed(seat.id, summary)}
        ranked = {seat.id: seat for seat in summary.seats if seat.id not in removed}
        for seat in view.room.seats:
            if seat.playing:
                assert [seat[key] for key in ("name", "score", "place")] == [
                    ranked[seat.id][key] for key in ("name", "score", "place")
                ]
        for seat in ranked.values():
            assert seat.place in {None, 1 + sum(other.score > seat.score for other in ranked.values())}
        best = max((seat.score for seat in ranked.values()), default=0)
        winners = {seat.name for seat in ranked.values() if 0 < seat.score == best}
        assert set(view.room.history[-1].winners) == winners
        assert all(seat.wins == (seat.name in winners) for seat in view.room.seats)
        assert all(set(given.seats) <= ranked.keys() for given in summary.game.awards)
        assert all(removed.isdisjoint(given.seats) for given in summary.game.hearts)

        assert {row[0] for row in rows} <= {seat.name for seat in ranked.values()}
        if teams := summary.game.settings.get("sides", "solo") != "solo" and summary.game.teams:
            assert {seat for team in teams for seat in team.seats} <= ranked.keys()
            assert [team.place for team in teams] == [1 + sum(b.score > a.score for b in teams) for a in teams]
        else:
            for seat in ranked.values():
                assert sum(row[-1] or 0 for row in rows if row[0] == seat.name) == seat.score, seat.name

    def was_dismissed(self, seat, summary):
        """A computer that goes after the end keeps its place."""
        kept = "SELECT NOT erased AND id <> ALL (dropped) FROM seats JOIN summaries USING (room_id)"
        return self.table.value(f"{kept} WHERE id = %s AND key = %s", seat, summary.game.summary)

    def play_on(self, steps):
        for _ in range(steps):
            if not self.is_over:
                if not self.sensible_move():
                    self.host_skips()
                self.check()

    def go_on_after_the_end(self):
        for doing in [*self.crossings(), self.take_down, self.remove]:
            doing()
            self.check()


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 6))])
@pytest.mark.parametrize(("kind", "variant"), VARIANTS)
def test_all_agree_and_nothing_taken_down_is_anywhere(table, kind, variant, seed):
    random = Random(f"{kind} {variant} {seed}")
    played = CrossedEvening(table, kind, player_of(kind).SETTINGS[variant], random, 5)
    played.play_on(random.randrange(30))
    played.play_at_random(40)
    played.play_on(random.randrange(30))
    if not played.is_over:
        played.host.send("end")
    played.check()
    played.go_on_after_the_end()
