"""Calls stored procedures, and translates the driver's errors."""

import asyncio
import json
import math
import os
import re
import socket
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, AsyncExitStack, contextmanager, nullcontext, suppress
from functools import cache, partial
from typing import Any

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.json import Jsonb
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from parlour.basics.refusal import Refusal
from parlour.database.pool_shares import PoolShares

REFUSED = "PR001"
DISK_FULL = "53100"
# The classes of error after which a connection is of no use: a broken link, a shutdown, too many connections.
OUTAGES = ("08", "57P", "53300")
# For a connection, and then for an answer. The database gives up on a call a little sooner, and says so.
WAIT_SECONDS = 5.0
SOONER_SECONDS = 1.0
# No prepared statements and no session settings, so that a pooler in transaction mode can sit in between.
CONNECTION_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "prepare_threshold": None,
    "connect_timeout": 3,
    # Of several hosts, a standby is never the one: a connection made while the primary restarts would stay there.
    "target_session_attrs": "read-write",
    "client_encoding": "utf8",
    "fallback_application_name": "parlour",
}
# Given a function's name, it is held for the length of the call.
Timer = Callable[[str], AbstractContextManager[object]]


class UnavailableError(Exception):
    """The database did not answer. The call may or may not have been applied."""


def connection_options(url: str) -> dict[str, Any]:
    """The operator's own `connect_timeout` stands: some databases sleep, and take a while to wake."""
    timeout = conninfo_to_dict(url).get("connect_timeout", os.environ.get("PGCONNECT_TIMEOUT"))
    return CONNECTION_OPTIONS | ({"connect_timeout": timeout} if timeout else {})


class AbortedError(UnavailableError):
    """The database gave up on the call, as for lack of time or space. Nothing was applied."""

    def __init__(self, name: str, sqlstate: str) -> None:
        super().__init__(f"{name} ({sqlstate})")
        self.sqlstate = sqlstate


class OvertakenError(UnavailableError):
    """This build's functions are gone, and will not be back."""


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction) as error:
        if isinstance(error, psycopg.OperationalError) and error.sqlstate and not error.sqlstate.startswith(OUTAGES):
            raise AbortedError(type(error).__name__, error.sqlstate) from error
        raise UnavailableError(str(error).partition("\n")[0]) from error
    except psycopg.errors.InvalidSchemaName as error:
        raise OvertakenError("a newer build has taken over") from error
    except psycopg.Error as error:
        if error.sqlstate != REFUSED:
            raise
        said = error.diag
        raise Refusal(str(said.message_hint), str(said.message_primary), json.loads(str(said.message_detail))) from None


def functions_in(context: str) -> list[str]:
    """The places that an error's CONTEXT names. The rest of it can quote values."""
    return [f"{name}:{line}" for name, line in re.findall(r"(?m)^PL/pgSQL function ([\w.]+)\(.*\) line (\d+)", context)]


def failure_facts(error: BaseException) -> dict[str, object]:
    """What may be logged of a database's error. Its message and DETAIL can quote values."""
    if not isinstance(error, psycopg.Error):
        return {}
    said = error.diag
    return {"sqlstate": error.sqlstate, "constraint": said.constraint_name, "sql": functions_in(said.context or "")}


@cache
def call_statement(schema: str, function: str, count: int) -> bytes:
    arguments = sql.SQL(", ").join([sql.Placeholder()] * count)
    return sql.SQL("SELECT {}({})").format(sql.Identifier(schema, function), arguments).as_bytes()


@cache
def timed_statement(schema: str, function: str, count: int) -> bytes:
    """Takes two more arguments: the milliseconds that the call may run, and the start of `ring_each`'s list of rooms.

    Its second column is that list as the call left it.
    """
    rest = sql.SQL(
        ", current_setting('parlour.rooms_to_ring') "
        "WHERE {}(%s) AND set_config('parlour.rooms_to_ring', %s, true) IS NOT NULL"
    )
    return call_statement(schema, function, count) + rest.format(sql.Identifier(schema, "within_time")).as_bytes()


def adapted(arguments: tuple[object, ...]) -> list[object]:
    return [Jsonb(argument) if isinstance(argument, dict) else argument for argument in arguments]


def call_once(url: str, schema: str, function: str, *arguments: object) -> Any:
    """For commands that ask one thing and exit."""
    with translated_errors(), psycopg.connect(url, **connection_options(url)) as connection:
        return connection.execute(call_statement(schema, function, len(arguments)), adapted(arguments)).fetchall()[0][0]


def cut(connection: psycopg.AsyncConnection[Any]) -> None:
    """Fails a call on a dead link. Cancelling it would not: psycopg then waits for the server to confirm."""
    with suppress(OSError, psycopg.Error), socket.socket(fileno=os.dup(connection.fileno())) as link:
        link.shutdown(socket.SHUT_RDWR)


class Database:
    """Each call is one statement in autocommit, so a frozen worker holds no lock."""

    def __init__(self, url: str, schema: str, size: int, timer: Timer = nullcontext) -> None:
        self.schema = schema
        self.failed_at = -math.inf
        self.disk_full_at = -math.inf
        # Until the pool has given out a connection, and whenever it has given none for the length of a wait.
        self.is_starved = True
        # Given the rooms for which a call has left bells. With nobody to ring them, calls notify as they commit.
        self.ringer: Callable[[Iterable[int]], None] | None = None
        self._connected_at = -math.inf
        self._url = url
        self.shares = PoolShares(size)
        self._timer = timer
        self._new_pool = partial(
            AsyncConnectionPool,
            url,
            min_size=1,
            max_size=size,
            kwargs=connection_options(url),
            timeout=WAIT_SECONDS,
            # The pool's delay between attempts doubles. Giving up early makes it start afresh at the next call.
            reconnect_timeout=1,
            open=False,
        )
        self._pool = self._new_pool()

    async def open(self) -> None:
        """It may be opened again after `close`, which a pool may not."""
        self._pool = self._new_pool()
        await self._pool.open()

    async def close(self) -> None:
        await self._pool.close(timeout=0.5)

    async def reconnect(self) -> None:
        """Replaces every connection. What broke one has most likely broken the idle ones too."""
        await self._pool.drain()

    async def why_unreachable(self) -> str | None:
        """What a new connection is told, which the pool keeps to itself."""
        try:
            await (await psycopg.AsyncConnection.connect(self._url, **CONNECTION_OPTIONS)).close()
        except psycopg.OperationalError as error:
            return str(error).partition("\n")[0]
        return None

    async def call(
        self,
        function: str,
        *arguments: object,
        seconds: float = WAIT_SECONDS,
        last_check: Callable[[], None] | None = None,
    ) -> Any:
        """Returns the function's value. Raises `Refusal` or `UnavailableError`.

        It queues by its first argument: see `PoolShares`. `last_check` runs when its turn has come, and may raise.
        """
        subject = arguments[0] if arguments and isinstance(arguments[0], Hashable) else function
        with self._timer(function):
            async with AsyncExitStack() as turn:
                await self._wait_for_turn(subject, turn)
                if last_check:
                    last_check()
                return await self._call(function, arguments, seconds)

    async def _wait_for_turn(self, subject: Hashable, turn: AsyncExitStack) -> None:
        """A long queue is no outage. A call gives up only if it has waited long and others have failed meanwhile."""
        asked_at = time.monotonic()
        for queue in self.shares.queues_for(subject):
            await turn.enter_async_context(queue)
        if self.failed_at > asked_at and time.monotonic() - asked_at > WAIT_SECONDS:
            raise UnavailableError("the calls before this one were not answered")

    async def call_at_once(self, function: str, *arguments: object, seconds: float = WAIT_SECONDS) -> Any:
        """Queues behind no room and no stranger. It is for calls that the worker makes itself, one after another."""
        with self._timer(function):
            return await self._call(function, arguments, seconds)

    async def _call(self, function: str, arguments: tuple[object, ...], seconds: float) -> Any:
        statement = timed_statement(self.schema, function, len(arguments))
        milliseconds = round((seconds - SOONER_SECONDS) * 1000)
        try:
            with translated_errors():
                values = [*adapted(arguments), milliseconds, "{}" if self.ringer else ""]
                return await self._execute(statement, values, seconds)
        except UnavailableError as error:
            self.failed_at = time.monotonic()
            if isinstance(error, AbortedError) and error.sqlstate == DISK_FULL:
                self.disk_full_at = self.failed_at
            raise

    async def _take_connection(self) -> psycopg.AsyncConnection[Any]:
        try:
            connection = await self._pool.getconn()
        except PoolTimeout:
            self.is_starved = time.monotonic() - self._connected_at > WAIT_SECONDS
            raise
        self.is_starved, self._connected_at = False, time.monotonic()
        return connection

    async def _execute(self, statement: bytes, arguments: list[object], seconds: float) -> Any:
        connection = await self._take_connection()
        watchdog = asyncio.get_running_loop().call_later(seconds, cut, connection)
        try:
            cursor = await connection.execute(statement, arguments)
            [(value, to_ring)] = await cursor.fetchall()
            if self.ringer and to_ring != "{}":
                self.ringer(map(int, to_ring[1:-1].split(",")))
            return value
        finally:
            watchdog.cancel()
            lost = connection.broken
            await self._pool.putconn(connection)
            if lost:
                await self.reconnect()
