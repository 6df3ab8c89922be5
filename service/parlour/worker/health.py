"""Whether a worker can serve, and what it does when it cannot."""

import asyncio
import logging
import time
from collections.abc import Callable, Sized
from contextlib import suppress

from parlour.basics.metrics import READY_WORKERS, SOCKETS
from parlour.database.calls import Database, OvertakenError, UnavailableError
from parlour.fanout.hub import Hub
from parlour.sockets.closing import Closing
from parlour.worker.lease import Lease

# Sockets are sent elsewhere once the worker has been cut off from the database for this long.
PATIENCE_SECONDS = 3.0
# A disk that is nearly full takes some writes. It counts as full for this long after it has refused one.
DISK_FULL_SECONDS = 5.0

log = logging.getLogger(__package__)


class Health:
    def __init__(
        self, database: Database, lease: Lease, hub: Hub, wires: Sized, close_all: Callable[[Closing], None]
    ) -> None:
        # Set once the worker can never serve again. Whoever runs it should then end it.
        self.overtaken = asyncio.Event()
        self._database = database
        self._lease = lease
        self._hub = hub
        self._wires = wires
        self._close_all = close_all
        self._healthy_at = time.monotonic()
        self._is_cut_off = False
        self._cannot_grow = False
        self._logged: str | None = None

    @property
    def is_ready(self) -> bool:
        """Whether it can hold sockets. On a full disk it keeps them: there is nowhere better for them to go."""
        return self._lease.is_held and self._hub.is_listening and not self._lease.is_ending

    @property
    def trouble(self) -> str | None:
        """Why it should be sent no more traffic."""
        is_full = self._cannot_grow or time.monotonic() - self._database.disk_full_at < DISK_FULL_SECONDS
        troubles = {
            "it is stopping": self._lease.is_ending,
            "the database has no space for its tables to grow": is_full,
            "it hears no notifications": not self._hub.is_listening,
            "it cannot renew its lease": not self._lease.is_held,
            "it has no connection to the database for calls": self._database.is_starved,
        }
        return next((trouble for trouble, holds in troubles.items() if holds), None)

    async def look_into_trouble(self) -> None:
        """Tries the disk after a failure, and logs each new trouble."""
        await self._try_disk()
        trouble = self.trouble
        if trouble == self._logged or self._lease.is_ending:
            return
        self._logged = trouble
        if trouble:
            log.warning("Not ready", extra={"why": trouble, "cause": await self._database.why_unreachable()})
        else:
            log.info("Ready again")

    async def look_for_takeover(self) -> None:
        if self.is_ready or self.overtaken.is_set():
            return
        with suppress(UnavailableError):
            try:
                await self._database.call_at_once("wall_now")
            except OvertakenError:
                log.error("A newer build has taken over the database, so this worker stops")
                self.overtaken.set()

    async def _try_disk(self) -> None:
        """Ink's failures close the listener. Nothing else would find out that space is back: no traffic comes."""
        has_failed = time.monotonic() - max(self._database.failed_at, self._hub.failed_at) < DISK_FULL_SECONDS
        if (has_failed or self._cannot_grow) and self._lease.is_held and not self._database.is_starved:
            with suppress(UnavailableError):
                self._cannot_grow = not await self._database.call_at_once("can_grow")

    async def check(self) -> None:
        READY_WORKERS.set(not self.trouble)
        SOCKETS.set(len(self._wires))
        if self.is_ready:
            if self._is_cut_off:
                log.info("The database is back", extra={"seconds": round(time.monotonic() - self._healthy_at, 1)})
            self._healthy_at, self._is_cut_off = time.monotonic(), False
        elif time.monotonic() - self._healthy_at > PATIENCE_SECONDS:
            self._is_cut_off = True
            self._close_all(Closing.UNAVAILABLE)
