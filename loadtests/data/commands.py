"""One round of Sketch, with a stopwatch on each call that a worker would make."""

import itertools
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from parlour.database.command_batcher import answer_in
from tests.support.evenings import chat, draw, store_chunks
from tests.support.table import Seat, Table

PLAYERS = 8
MISSED = 20
CHUNKS_AT_ONCE = 5
FIRST_SHEET = 1


class Round:
    """Two live rooms, each with `backlog` lines said. One stays on a sheet of as many chunks; the other plays on."""

    def __init__(self, table: Table, backlog: int) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self._table = table
        self._ids = itertools.count()
        self._lingering, self._playing = self._sketch_room(backlog), self._sketch_room(backlog)
        self._artist = self._drawer(self._lingering)
        self._artist.move("choose", word="lighthouse")
        draw(table, self._artist, backlog)
        self._chunks = backlog

    def play(self) -> None:
        guesser = next(seat for seat in self._lingering if seat is not self._artist)
        self._command("say", guesser, type="say", text="is it a teapot")
        with self._timing("storing ink"):
            store_chunks(self._table, self._artist, FIRST_SHEET, range(self._chunks, self._chunks + CHUNKS_AT_ONCE))
        self._chunks += CHUNKS_AT_ONCE
        with self._timing("the views"):
            self._fetch_views(self._lingering)
        self._hello(guesser)
        with self._timing("an idle tick"):
            self._table.call("tick")

        drawer, host = self._drawer(self._playing), self._playing[0]
        self._command("a move", drawer, type="move", move="choose", step=drawer.step, word="lighthouse")
        guesser = next(seat for seat in self._playing if seat is not drawer)
        if self._command("a right guess", guesser, type="say", text="lighthouse")["verdict"] != "right":
            raise RuntimeError("The right guess was not taken for one.")
        host.send("end")
        host.start("sketch")

    def _sketch_room(self, lines: int) -> list[Seat]:
        seats: list[Seat] = self._table.room(PLAYERS)
        chat(self._table, seats[0], lines)
        seats[0].start("sketch", words_from="drawer")
        return seats

    def _drawer(self, seats: list[Seat]) -> Seat:
        drawer = seats[0].game.drawer
        return next(seat for seat in seats if seat.id == drawer)

    @contextmanager
    def _timing(self, name: str) -> Iterator[None]:
        began_at = time.perf_counter()
        yield
        self.seconds[name].append(time.perf_counter() - began_at)

    def _command(self, name: str, seat: Seat, **command: object) -> Any:
        with self._timing(name):
            message = {"id": str(next(self._ids)), **command}
            return answer_in(self._table.call("command", seat.room, seat.connection, message))

    def _fetch_views(self, seats: list[Seat]) -> None:
        self._table.call("room_views", seats[0].room, [seat.connection for seat in seats], [seat.id for seat in seats])

    def _hello(self, seat: Seat) -> None:
        """A return after missing a few lines and chunks."""
        last_line = self._table.value("SELECT last_line FROM rooms WHERE id = %s", seat.room)
        with self._timing("hello"):
            seat.connect()
            self._fetch_views([seat])
            self._table.call("lines_after", seat.room, last_line - MISSED)
            self._table.call("ink_page", seat.room, FIRST_SHEET, self._chunks - MISSED)
