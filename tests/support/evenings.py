"""Games played straight against the procedures, with no worker in between."""

from contextlib import suppress
from random import Random
from typing import Any

from parlour.basics.refusal import Refusal
from parlour.database.command_batcher import answer_in
from tests.support.ink import stroke
from tests.support.strategies import OWN_WORDS, is_drawing, strategy_of
from tests.support.table import Seat, Table

CHUNK = stroke((100, 100), (110, 104), (120, 110), (130, 118), (140, 128))
# A transaction slows down as it changes one row over and over.
BATCH = 50
SAY_MANY = """
    SELECT command(%s, %s, jsonb_build_object('type', 'say', 'text', 'Hello again', 'id', gen_random_uuid()))
    FROM generate_series(1, %s)
"""


def draw(table: Table, drawer: Seat, count: int) -> None:
    """Adds to the sheet that the drawer follows."""
    sheet, first = drawer.follows["sheet"], drawer.follows["count"]
    for start in range(first, first + count, BATCH):
        store_chunks(table, drawer, sheet, range(start, min(start + BATCH, first + count)))


def store_chunks(table: Table, drawer: Seat, sheet: int, numbers: range) -> None:
    rooms, sheets, writers, chunks = (
        [value] * len(numbers) for value in (drawer.room, sheet, drawer.connection, CHUNK)
    )
    if failures := table.call("store_ink", rooms, sheets, writers, list(numbers), chunks):
        raise RuntimeError(f"Ink was not stored: {failures[0]}")


def chat(table: Table, seat: Seat, lines: int) -> None:
    for said in range(0, lines, BATCH):
        for (outcome,) in table.sql(SAY_MANY, seat.room, seat.connection, min(BATCH, lines - said)):
            answer_in(outcome)


def start_game(table: Table, kind: str, players: int) -> list[Seat]:
    seats: list[Seat] = table.room(players)
    seats[0].put_words(*OWN_WORDS[:20])
    seats[0].start(kind, **strategy_of(kind).SETTINGS[0])
    return seats


def play(table: Table, seats: list[Seat], random: Random, most_moves: int, chunks: int = 4) -> None:
    """Plays on until the game is over or the moves are used up. Time passes when nobody has anything to do."""
    for _ in range(most_moves):
        views = [seat.view() for seat in seats]
        game = views[0].game
        if game.phase == "finished":
            return
        for seat, view in zip(seats, views, strict=True):
            if is_drawing(view):
                draw(table, seat, chunks)
        strategy: Any = strategy_of(game.kind)
        for seat, view in random.sample(list(zip(seats, views, strict=True)), len(seats)):
            if command := strategy.act(view, views, random):
                with suppress(Refusal):
                    if (kind := command.pop("type")) == "upload":
                        strategy.upload(seat, command["body"])
                    else:
                        seat.send(kind, **command, **({"step": game.step} if kind == "move" else {}))
                break
        else:
            table.wait(10)
