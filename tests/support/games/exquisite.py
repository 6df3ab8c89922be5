import io
from contextlib import suppress
from functools import cache

from PIL import Image

from parlour.basics.refusal import Refusal
from parlour.games.exquisite.pictures import HEIGHT, WIDTH, read_part

SETTINGS = [{"seconds": 60}, {"seconds": None}]
# Each part that has been given out, and whoever has the one below it in hand.
PARTS = """
    SELECT sheet_id, png, peep, held.artist_id, below.artist_id, phase = 'finished'
    FROM games
    JOIN exquisite_parts AS held USING (room_id)
    JOIN pieces ON (pieces.room_id, pieces.id) = (held.room_id, held.piece)
    LEFT JOIN uploads ON (uploads.room_id, uploads.piece) = (held.room_id, held.piece)
    LEFT JOIN (SELECT exquisite_parts.* FROM exquisite_parts JOIN tasks USING (room_id, piece)) AS below
        ON (below.room_id, below.figure, below.part) = (held.room_id, held.figure, held.part + 1)
    WHERE games.room_id = %s
"""


@cache
def small_png(colour="red", size=(WIDTH, HEIGHT)):
    file = io.BytesIO()
    Image.new("RGBA", size, colour).save(file, "PNG")
    return file.getvalue()


def draws(view):
    return view["game"]["sheet"] is not None and view["you"]["seat"] in view["game"]["drawing"]


def act(view, views, random):
    """Most parts are drawn on their sheet. Every third seat uploads its parts, each in a colour of its own."""
    game, seat = view["game"], view["you"]["seat"]
    if seat not in game["drawing"]:
        return None
    is_ready = seat % 3 != 0 if game["sheet"] else game["draft"]
    if is_ready:
        return {"type": "move", "move": "done"}
    path = f"/api/rooms/{view['room']['code']}/picture?step={game['step']}"
    return {"type": "upload", "path": path, "body": small_png((seat % 32 * 8, game["step"] % 16 * 16, 99))}


cached_part = cache(read_part)


def upload(seat, body, step=None, ink=None):
    part = cached_part(body)
    seat.table.call(
        "exquisite_save_draft", seat.code, seat.token, step or seat.step, part.png, part.peep, part.blank, ink
    )


def secrets(table, room):
    for _, png, peep, artist, next_artist, is_over in table.sql(PARTS, room):
        if png and not is_over:
            yield png, {artist}
            yield peep, {next_artist}


def readers(table, room):
    rows = table.sql(PARTS, room)
    return {sheet: None if is_over and not png else {artist} for sheet, png, _, artist, _, is_over in rows if sheet}


def downloads(seat):
    for wanted in ("picture", "ink", "peep"):
        with suppress(Refusal):
            yield seat.table.call("exquisite_read_draft", seat.code, seat.token, seat.step, wanted)
