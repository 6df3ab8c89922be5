"""Holds what the bots were told against what the database has. Each check yields a sentence for each difference."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass

from parlour.fanout.snapshot import ViewSnapshot
from tests.faults.stack import PATIENCE
from tests.support.records import parse

# A worker starts at about 70 MiB.
MEMORY_MIB = 150


@dataclass
class Books:
    """One room's rows."""

    events: list
    lines: list
    sheets: dict
    scores: dict
    views: dict


def read_books(connection, code):
    def rows(statement):
        return connection.execute(statement, {"room": room}).fetchall()

    (room,) = connection.execute("SELECT id FROM rooms WHERE code = %s", [code]).fetchone()
    ((seats, views),) = rows(
        "SELECT array_agg(seat_id), room_views(%(room)s, array_agg(id), array_agg(seat_id)) "
        "FROM connections WHERE room_id = %(room)s"
    )
    # After a fault, all of a room's bots may be between sockets.
    seats, snapshot = seats or [], ViewSnapshot(views)
    games = [parse(snapshot.whole(seat)).game for seat in seats]
    return Books(
        events=rows("SELECT kind, seat_id, details FROM events WHERE room_id = %(room)s"),
        lines=rows("SELECT seq, seat_id, text, audience FROM chat_lines WHERE room_id = %(room)s ORDER BY seq"),
        sheets=dict(
            rows("SELECT sheet_id, array_agg(chunk ORDER BY index) FROM ink WHERE room_id = %(room)s GROUP BY 1")
        ),
        scores=dict(rows("SELECT seat_id, score FROM game_players WHERE room_id = %(room)s")),
        views=dict(zip(seats, games, strict=True)),
    )


def differences(what, promised, stored):
    yield from (f"{what} {item} is missing" for item in promised - stored)
    yield from (f"{what} {item} is doubled, or was never acknowledged" for item in stored - promised)


def done(bot):
    return [(command, answer) for command, answer in bot.answered if answer.type == "done"]


def check_moves(bot, books):
    """Every command but a line is logged as an event, with its id."""
    promised = Counter((command["type"], command["id"]) for command, _ in done(bot) if command["type"] != "say")
    stored = Counter((kind, facts["id"]) for kind, seat, facts in books.events if seat == bot.seat and "id" in facts)
    yield from differences("move", promised, stored)


def check_lines(bot, books):
    """A right guess is stored as an event, and not as a line."""
    said = [(command["text"], answer.get("verdict")) for command, answer in done(bot) if command["type"] == "say"]
    promised = Counter("(a right guess)" if verdict == "right" else text for text, verdict in said)
    stored = Counter(text for _, seat, text, _ in books.lines if seat == bot.seat)
    stored.update("(a right guess)" for kind, seat, _ in books.events if (kind, seat) == ("guessed", bot.seat))
    yield from differences("line", promised, stored)


def check_screen(bot, books):
    if [line.seq for line in bot.lines] != [seq for seq, *_, to in books.lines if to is None or bot.seat in to]:
        yield "its chat is not the database's"
    if {seat.id: seat.score for seat in bot.view.room.seats if seat.playing} != books.scores:
        yield "its scores are not the database's"
    stored = books.views.get(bot.seat) or {}
    if unlike := {key for key in {*bot.game, *stored} if bot.game.get(key) != stored.get(key)}:
        yield f"its view is not the database's, in {sorted(unlike)}"
    if (sheet := bot.game.sheet) and (bot.pad.sheet, bot.pad.chunks) != (sheet, books.sheets.get(sheet, [])):
        yield "its picture is not the database's"


def check_seat(bot, books):
    """Every game passes over a seat that is away, and over no other."""
    if any(kind in {"away", "gone"} and seat == bot.seat for kind, seat, _ in books.events):
        yield "it was counted as away"
    if bot.unanswered or not bot.is_live:
        yield "it is waiting for the server"


def fired(books):
    return Counter((facts["timer"], facts["step"]) for kind, _, facts in books.events if kind == "deadline")


class Ledger:
    def __init__(self, crowd):
        self.crowd, self.stack = crowd, crowd.stack
        self.totals = Counter()
        self.memory = 0

    async def audit(self, patience=PATIENCE):
        """Rests the bots, and gives what is on its way time to arrive. Returns the differences that remain."""
        deadline = time.monotonic() + patience
        async with self.crowd.resting():
            while (found := await self._compare()) and time.monotonic() < deadline:
                await self.crowd.until(lambda: True)
                await asyncio.sleep(0.1)
        return found

    async def _compare(self):
        found, all_books = [], await asyncio.to_thread(self._read)
        self.totals.clear()
        for room, books in zip(self.crowd.rooms, all_books, strict=True):
            found += [f"{room[0].code}: deadline {key} fired twice" for key, n in fired(books).items() if n > 1]
            self.totals["deadlines"] += fired(books).total()
            for bot in room:
                for check in (check_moves, check_lines, self._check_ink, check_screen, check_seat):
                    found += [f"{bot}: {problem}" for problem in check(bot, books)]
                self.totals.update("lines" if command["type"] == "say" else "moves" for command, _ in done(bot))
                self.totals["reconnects"] += bot.reconnects
        self.memory = max(self.memory, self.stack.largest_worker())
        if self.memory > MEMORY_MIB:
            found.append(f"a worker grew to {self.memory} MiB")
        return found + [f"logged: {line}" for line in self.stack.logged_errors()]

    def _read(self):
        with self.stack.connect() as connection:
            return [read_books(connection, room[0].code) for room in self.crowd.rooms]

    def _check_ink(self, bot, books):
        """All that was drawn must arrive, even without a socket or after its round. Only an upload replaces it."""
        for sheet, drawing in bot.pad.drawings.items():
            stored = books.sheets.get(sheet, [])
            self.totals["ink chunks"] += len(drawing.chunks)
            if stored != drawing.chunks[: len(stored)]:
                yield f"sheet {sheet} holds ink that is doubled, or skips some"
            elif (missing := len(drawing.chunks) - len(stored)) and not drawing.is_replaced:
                yield f"ink is missing from sheet {sheet}: {missing} chunks"
