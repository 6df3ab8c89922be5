"""An evening at the table: rooms and seats played straight against the procedures, on a clock that the test moves."""

import itertools
import secrets
import uuid
from contextlib import contextmanager
from datetime import timedelta

import pytest
from psycopg.types.json import set_json_loads

from parlour.basics.refusal import Refusal
from parlour.database.calls import adapted, call_statement, translated_errors
from parlour.database.command_batcher import answer_in
from parlour.fanout.chat import Passage
from parlour.fanout.snapshot import ViewSnapshot
from parlour.protocol.parsing import check_message
from tests.support.databases import RELEASE, connect
from tests.support.records import checked, parse

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lee", "Max", "Ned", "Oli")
STOPPED_CLOCK = """
    CREATE TABLE test_clock AS SELECT date_trunc('second', now()) AS moment;
    CREATE OR REPLACE FUNCTION wall_now() RETURNS timestamptz LANGUAGE plpgsql STABLE
        AS 'BEGIN RETURN (SELECT moment FROM test_clock); END';
    UPDATE clock SET renewed_at = wall_now();
"""
numbers = itertools.count(1)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as raised:
        yield raised
    assert raised.value.code == code, raised.value.message


def awards_of(seat):
    """The finished game's awards, as {name: (seats, figure)}. Its summary must hold the same."""
    game = seat.game
    assert seat.table.call("read_summary", game.summary).game.awards == game.awards
    return {given.award: (given.seats, given.figure) for given in game.awards}


def feats_of(seat):
    """The same before the core picks a few of them."""
    rows = seat.table.sql(
        "SELECT best.* FROM games, best_feats(room_id, "
        "(SELECT jsonb_object_agg(id, 0) FROM players(games.room_id)), game_feats(games)) AS best WHERE room_id = %s",
        seat.room,
    )
    return {award: (holders, figure) for award, holders, figure in rows}


def snapshot_of(seats):
    """One fetch for several seats of a room, as a worker makes it."""
    connections, ids = [seat.connection for seat in seats], [seat.id for seat in seats]
    views = seats[0].table.call("room_views", seats[0].room, connections, ids)
    assert not views.closings, f"one of {seats} has no socket: {views.closings}"
    return ViewSnapshot(views)


def view_in(snapshot, seat):
    return checked(parse(snapshot.whole(seat.id)))


def lines_of(seats, after=0):
    """The chat that each may read, by seat."""
    heard = []
    while page := seats[0].table.call("lines_after", seats[0].room, after):
        heard += page
        after = page[-1].seq
    checked({"type": "chat", "lines": [each.line for each in heard]})
    return {seat: Passage(heard).lines_for(seat.id) if heard else [] for seat in seats}


class Table:
    def __init__(self, url):
        self.url = url
        self.connection = self.connect()
        self.connection.execute(STOPPED_CLOCK)
        self.worker = uuid.uuid4()
        self.call("open_lease", self.worker)

    def connect(self):
        connection = connect(self.url)
        set_json_loads(parse, connection)
        connection.execute("SET synchronous_commit = off; SELECT setseed(0.25)")
        return connection

    def sql(self, statement, *parameters):
        with translated_errors():
            cursor = self.connection.execute(statement, adapted(parameters) or None)
        return cursor.fetchall() if cursor.description is not None else None

    def value(self, statement, *parameters):
        return self.sql(statement, *parameters)[0][0]

    def call(self, function, *arguments, on=None):
        with translated_errors():
            statement = call_statement(RELEASE.schema, function, len(arguments))
            return (on or self.connection).execute(statement, adapted(arguments)).fetchone()[0]

    def set_limit(self, name, value):
        self.sql("UPDATE settings SET value = %s WHERE name = %s", value, name)

    def move_clock(self, span):
        """Time passes with the worker alive, but nothing is applied yet."""
        self.sql("UPDATE test_clock SET moment = moment + %s", span)
        self.sql("UPDATE clock SET renewed_at = wall_now()")
        self.sql("UPDATE workers SET lease_until = lease_end() WHERE id = %s", self.worker)

    def tick(self):
        while served := self.call("tick"):
            assert "failure" not in served, served.failure

    def wait(self, seconds):
        """Time passes, and each deadline is applied at its own moment."""
        left = timedelta(seconds=seconds)
        while left:
            due_in = self.value("SELECT min(due_at) - game_now() FROM rooms")
            span = left if due_in is None else min(left, max(due_in, timedelta()))
            self.move_clock(span)
            self.tick()
            left -= span

    def outage(self, seconds):
        """No worker reaches the database for a while, and then this one does."""
        self.sql("UPDATE test_clock SET moment = moment + %s", timedelta(seconds=seconds))
        self.call("renew_lease", self.worker)
        self.tick()

    def room(self, players=1, spectators=0):
        """Returns the connected seats of a new room, its owner first."""
        token = secrets.token_bytes(32)
        owner = Seat(self, NAMES[0], token, self.call("create_room", NAMES[0], token)).connect()
        names = itertools.chain(NAMES[1:], (f"Guest {number}" for number in itertools.count()))
        roles = ["player"] * (players - 1) + ["spectator"] * spectators
        return [owner, *(owner.invite(name, role) for role, name in zip(roles, names, strict=False))]


class Seat:
    def __init__(self, table, name, token, ticket):
        self.table, self.name, self.token = table, name, token
        self.code, self.id = ticket.code, ticket.seat
        self.room = table.value("SELECT id FROM rooms WHERE code = %s", self.code)
        self.connection = None

    def __repr__(self):
        return str(self.name)

    def invite(self, name, role="player"):
        """Someone else joins this seat's room. A screen's name is None."""
        token = secrets.token_bytes(32)
        return Seat(self.table, name, token, self.table.call("join_room", self.code, name, role, token)).connect()

    def lend(self, host):
        """The owner makes another the host and goes away, and a stranger borrows their seat."""
        self.send("hand_over", seat=host.id)
        self.drop()
        self.table.wait(3)
        token = secrets.token_bytes(32)
        borrower = Seat(self.table, self.name, token, self.table.call("claim_seat", self.code, self.name, token))
        host.send("admit", claim=host.sees(self).claim, allow=True)
        return borrower.connect()

    def connect(self, worker=None):
        connection = next(numbers)
        self.table.call("connect", self.code, self.token, worker or self.table.worker, connection)
        self.connection = connection
        return self

    def drop(self):
        """The socket closes. The seat is away 3 seconds later."""
        self.table.call("disconnect", self.room, self.connection)

    def leave(self):
        self.send("leave")

    def send(self, kind, /, *, on=None, **fields):
        command = check_message({"type": kind, "id": f"command {next(numbers)}", **fields})
        return answer_in(self.table.call("command", self.room, self.connection, command, on=on))

    def say(self, text, **fields):
        """Returns the verdict, if there is one."""
        return self.send("say", text=text, **fields).get("verdict")

    def start(self, game, **settings):
        self.send("start", game=game, settings=settings)

    def move(self, move, /, **fields):
        return self.send("move", move=move, **{"step": self.step, **fields})

    def draw(self, chunks, sheet=None, first=None):
        """Adds to the sheet that this seat follows. Returns why each chunk that was not stored was not."""
        sheet = sheet or self.game.sheet
        if first is None:
            first = self.table.value("SELECT count FROM sheets WHERE room_id = %s AND id = %s", self.room, sheet)
        sender = ([each] * len(chunks) for each in (self.room, sheet, self.connection))
        failures = self.table.call("store_ink", *sender, list(range(first, first + len(chunks))), chunks)
        return [reason for _, reason in failures]

    def fetch(self, sheet):
        """A stored sheet's ink, by the route."""
        return self.table.call("read_sheet", self.code, self.token, sheet, self.token.hex(), 1_000_000)

    @property
    def follows(self):
        """The count of the sheet whose ink this seat's socket is sent, or None."""
        return ViewSnapshot(self._views()).sheet_of(self.id)

    def put_words(self, *words):
        return self.table.call("put_room_words", self.code, self.token, list(words))

    @property
    def step(self):
        return self.table.value("SELECT last_step FROM rooms WHERE id = %s", self.room)

    @property
    def closing(self):
        """Why this seat's socket would be closed; None while it holds the seat."""
        return self._views().closings.get(str(self.connection))

    def view(self):
        return view_in(snapshot_of([self]), self)

    @property
    def game(self):
        return self.view().game

    @property
    def seconds_left(self):
        view = self.view()
        return (view.game.deadline - view.now) / 1000

    def sees(self, other):
        """The other seat's entry in this one's view, or None."""
        return next((seat for seat in self.view().room.seats if seat.id == other.id), None)

    def lines(self):
        return lines_of([self])[self]

    def heard(self):
        """What people said in this seat's hearing."""
        return [line.text for line in self.lines() if line.seat]

    def notices(self):
        return [line.notice for line in self.lines() if not line.seat]

    def told(self):
        """The notices of what was decided for this seat."""
        return [line.notice for line in self.lines() if line.to == "you"]

    def _views(self):
        return self.table.call("room_views", self.room, [self.connection], [self.id])
