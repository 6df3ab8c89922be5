"""Ties sockets to seats as they come, and unties them as they go."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from parlour.database.calls import Database, UnavailableError
from parlour.limits.keyed_semaphore import KeyedSemaphore
from parlour.worker.health import PATIENCE_SECONDS, Health
from parlour.worker.lease import Lease

JOINERS_SECONDS = 2


class Seating:
    def __init__(self, database: Database, lease: Lease, health: Health, pool_size: int) -> None:
        self._database = database
        self._lease = lease
        self._health = health
        self._departures: list[tuple[int, int]] = []
        # Sockets go through half of the pool, one of a room at a time, so that a crowd never starves those who stay.
        self._way_out = asyncio.Semaphore(max(1, pool_size // 2))
        self._leavers = KeyedSemaphore(1)

    @asynccontextmanager
    async def connected(
        self, function: str, *arguments: object, is_wanted: Callable[[], bool] = lambda: True
    ) -> AsyncIterator[tuple[int, int, int]]:
        """Ties a socket to a seat, and yields its room, seat and connection.

        The SQL function takes the arguments, then the worker and the connection, as `connect` does. A socket that
        gave up while it queued is no longer wanted: seating it would displace the one that its client opened since.
        """
        lease, connection = self._lease.id, secrets.randbits(62)
        was_asked = False

        def check_wanted() -> None:
            nonlocal was_asked
            was_asked = self._health.is_ready and is_wanted() and lease == self._lease.id
            if not was_asked:
                raise UnavailableError("it is too late to seat this socket")

        try:
            seated: dict[str, Any] = await self._database.call(
                function, *arguments, lease, connection, last_check=check_wanted
            )
        except UnavailableError:
            if was_asked:
                self._departures.append((0, connection))
            raise
        try:
            yield seated["room"], seated["seat"], connection
        finally:
            # A draining worker's connections all go with its lease.
            if not self._lease.is_ending:
                has_failed = time.monotonic() - self._database.failed_at < PATIENCE_SECONDS
                await self._depart(seated["room"], connection, stranded=has_failed or not self._health.is_ready)

    async def wait_for_other_joiners(self, code: str) -> None:
        """Sockets that queue for one room, as a dead worker's do, go in together and share one fetch of views.

        If more keep coming, all who wait give up at the same beat.
        """
        beat = asyncio.get_running_loop().time() // JOINERS_SECONDS + 1
        with suppress(TimeoutError):
            async with asyncio.timeout_at(beat * JOINERS_SECONDS):
                await self._database.shares.lull(code)

    async def retry_departures(self) -> None:
        departures, self._departures = self._departures, []
        for departure in departures:
            await self._depart(*departure)

    async def _depart(self, room: int, connection: int, *, stranded: bool = True) -> None:
        """Room 0 is a connection that may or may not have been made. A stranded one ended by no fault of its own."""
        worker = self._lease.id
        call = ("disconnect", room, connection, stranded) if room else ("disconnect_unknown", worker, connection)
        async with self._leavers.entered(room), self._way_out:
            if self._health.is_ready:
                with suppress(UnavailableError):
                    await self._database.call(*call)
                    return
        self._departures.append((room, connection))
