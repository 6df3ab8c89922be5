"""A worker's line to the database: one connection that listens, stores ink and rings bells.

PostgreSQL wakes every listening connection at every notifying commit. With one connection for all, the worker that
stores ink hears it in the same read as the answer. This is the hot path, so it uses libpq directly.
"""

import asyncio
import json
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

import psycopg
from psycopg import pq

from parlour.database.arrays import bytea_array, number_array
from parlour.database.calls import UnavailableError, connection_options, translated_errors

CHANNEL_PREFIX = "parlour_"
WAIT_SECONDS = 3.0
STORE_INK = b"store_ink"


class Chunk(NamedTuple):
    room: int
    sheet: int
    connection: int
    number: int
    data: bytes


class Signal(NamedTuple):
    room: int
    connection: int
    message: dict[str, Any]


def columns_of(chunks: Sequence[Chunk]) -> Sequence[bytes | None]:
    """With no chunks they are null, and a strict function is not called."""
    if not chunks:
        return [None] * len(Chunk._fields)
    *numbers, data = zip(*chunks, strict=True)
    return [array.encode() for array in (*map(number_array, numbers), bytea_array(data))]


class Listener:
    """Takes one request at a time. After an `UnavailableError` it is of no more use."""

    def __init__(
        self, connection: psycopg.AsyncConnection[Any], hear: Callable[[int, bytes], None], lost: Callable[[], None]
    ) -> None:
        self._connection = connection
        self._link = connection.pgconn
        self._socket = self._link.socket
        self._hear = hear
        self._lost = lost
        self._loop = asyncio.get_running_loop()
        self._answer: asyncio.Future[list[pq.abc.PGresult]] | None = None
        self._results: list[pq.abc.PGresult] = []
        self.is_open = True
        self._loop.add_reader(self._socket, self._read)

    @classmethod
    async def open(cls, url: str, schema: str, hear: Callable[[int, bytes], None], lost: Callable[[], None]) -> Self:
        """`hear` gets each notification's room and payload; `lost` is called when the link ends."""
        with translated_errors():
            line = cls(await psycopg.AsyncConnection.connect(url, **connection_options(url)), hear, lost)
        # The line is never pooled, so it may keep a setting. A batch must not outlive the worker's wait for it.
        await line._ask(lambda: line._link.send_query(f"SET statement_timeout = '{WAIT_SECONDS}s'".encode()))
        statement = f"SELECT {schema}.ring_bells($1), {schema}.store_ink($2, $3, $4, $5, $6)"
        statement += f", {schema}.send_signals($7)"
        await line._ask(lambda: line._link.send_prepare(STORE_INK, statement.encode()))
        return line

    async def listen(self, start: Iterable[int], stop: Iterable[int]) -> None:
        """With no rooms at all, this is a heartbeat."""
        statements = [
            *(f"LISTEN {CHANNEL_PREFIX}{room}" for room in start),
            *(f"UNLISTEN {CHANNEL_PREFIX}{room}" for room in stop),
        ]
        await self._ask(lambda: self._link.send_query(";".join(statements or ["SELECT"]).encode()))

    async def store_ink(
        self, chunks: Sequence[Chunk], to_ring: Collection[int] = (), signals: Sequence[Signal] = ()
    ) -> list[tuple[int, str]]:
        """Also rings these rooms' bells, and sends the signals. Returns where and why each chunk was not stored."""
        columns = [number_array(to_ring).encode() if to_ring else None, *columns_of(chunks)]
        columns.append(json.dumps(signals).encode() if signals else None)
        result = await self._ask(lambda: self._link.send_query_prepared(STORE_INK, columns))
        failures: list[tuple[int, str]] = json.loads(result.get_value(0, 1) or b"[]")
        return failures

    def close(self, cause: str = "closed") -> None:
        if not self.is_open:
            return
        self.is_open = False
        self._loop.remove_reader(self._socket)
        self._loop.remove_writer(self._socket)
        self._link.finish()
        if self._answer and not self._answer.done():
            self._answer.set_exception(UnavailableError(cause))
        self._lost()

    async def _ask(self, send: Callable[[], None]) -> pq.abc.PGresult:
        if not self.is_open:
            raise UnavailableError("the link was lost")
        self._answer = self._loop.create_future()
        watchdog = self._loop.call_later(WAIT_SECONDS, self.close, "no answer in time")
        try:
            # A link that cannot be written to cannot be read either, and is closed there.
            with suppress(psycopg.OperationalError):
                send()
                if self._link.flush():
                    self._loop.add_writer(self._socket, self._write)
            result = (await self._answer)[-1]
        finally:
            watchdog.cancel()
        if result.status == pq.ExecStatus.FATAL_ERROR:
            self.close()
            raise UnavailableError(result.get_error_message().partition("\n")[0])
        return result

    def _write(self) -> None:
        try:
            if not self._link.flush():
                self._loop.remove_writer(self._socket)
        except psycopg.OperationalError:
            self.close("the link was lost")

    def _read(self) -> None:
        link = self._link
        try:
            link.consume_input()
        except psycopg.OperationalError:
            self.close("the link was lost")
            return
        while self._answer and not self._answer.done() and not link.is_busy():
            if (result := link.get_result()) is not None:
                self._results.append(result)
            else:
                self._answer.set_result(self._results)
                self._results = []
        while notification := link.notifies():
            self._hear(int(notification.relname[len(CHANNEL_PREFIX) :]), notification.extra)
