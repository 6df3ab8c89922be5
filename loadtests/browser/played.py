"""Games whose pictures look like a hand's, played straight against the procedures."""

from functools import cache
from random import Random

from loadtests.scribbles import HEIGHT, WIDTH, wander
from parlour.api.tokens import hash_token, new_token
from tests.support.ink import END, begin, fill, points
from tests.support.table import Seat, Table

STROKES, POINTS, PEN, PICTURES = 40, 60, 9, 16
OWN_SHEET = "SELECT max(id) FROM sheets WHERE room_id = %s AND drawer_id = %s"


@cache
def picture(seed: int, width: int, height: int) -> list[bytes]:
    """Twenty seconds of the pen. Every other picture has two fills halfway through."""
    random = Random(seed)
    marks = [
        begin(random.randbytes(3), PEN) + points(*wander(random, POINTS, width, height)) + END for _ in range(STROKES)
    ]
    for _ in range(seed % 2 * 2):
        marks.insert(STROKES // 2, fill(random.randrange(width), random.randrange(height), random.randbytes(3)))
    return marks


def token_for(seat: Seat) -> str:
    """A table's seat has only a hash, so it is given a token that a browser can show."""
    token = new_token()
    seat.table.sql("UPDATE seats SET token_hash = %s WHERE token_hash = %s", hash_token(token), seat.token)
    return token


def play_step(seats: list[Seat], size: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
    """Everyone draws or writes, and hands in."""
    game = seats[0].game
    for seat in seats:
        if game.phase not in {"writing", "describing"}:
            sheet = seat.table.value(OWN_SHEET, seat.room, seat.id)
            if failures := seat.draw(picture(sheet % PICTURES, *size), sheet, 0):
                raise RuntimeError(f"Ink was not stored: {failures[0]}")
        else:
            seat.move("write", text=f"{seat.name} takes a teapot to the lighthouse")
        seat.move("done")
    # A crowd's step ends a moment after its last move.
    seats[0].table.wait(1)


def telephone(table: Table, players: int, steps: int = 8, mode: str = "classic") -> list[Seat]:
    """The seats of a finished game."""
    seats: list[Seat] = table.room(players)
    seats[0].start("telephone", steps=steps, mode=mode)
    for _ in range(steps):
        play_step(seats)
    seats[0].send("end")
    pieces = table.call("read_summary", seats[0].game.summary).game.pieces
    if len(pieces) != players * steps:
        raise RuntimeError(f"{players} players made {len(pieces)} pieces in {steps} steps.")
    return seats
