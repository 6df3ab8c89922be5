"""A worker's lease. Its sockets hold their seats only for as long as it is renewed."""

import asyncio
import math
import uuid
from collections.abc import Callable
from contextlib import suppress

from parlour.database.calls import Database, UnavailableError
from parlour.fanout.hub import Hub
from parlour.sockets.closing import Closing
from parlour.worker.chores import wait_until

RENEWAL_SECONDS = 1.0


class Lease:
    def __init__(self, database_url: str, pool: Database, hub: Hub, close_all: Callable[[Closing], None]) -> None:
        self.id: uuid.UUID | None = None
        self.is_held = False
        self.is_ending = False
        # A connection of its own, so that a busy pool cannot cost the lease.
        self._database = Database(database_url, pool.schema, 1)
        self._pool = pool
        self._hub = hub
        self._close_all = close_all
        self._clock_offset: int | None = None

    async def open(self) -> None:
        await self._database.open()

    async def close(self) -> None:
        await self._database.close()

    async def end(self) -> None:
        if self.id:
            with suppress(UnavailableError):
                await self._database.call("end_lease", self.id)

    async def rest(self) -> None:
        """Gives the lease up until the worker wakes. Nothing may be renewing it."""
        held, self.id, self.is_held = self.id, None, False
        with suppress(UnavailableError):
            await self._database.call("rest_lease", held)

    async def renew(self) -> None:
        if not self._hub.is_listening:
            # Renewing winds the games' clock, which must stand still if no worker can show a game.
            self.is_held = False
            await wait_until(lambda: self._hub.is_listening, math.inf)
            if self.id:
                await asyncio.gather(self._pool.reconnect(), self._database.reconnect())
        if self.is_ending:
            return
        try:
            offset = await self._database.call("renew_lease", self.id) if self.id else None
            if offset is None:
                self.is_held = False
                self._close_all(Closing.COME_BACK)
                fresh = uuid.uuid4()
                offset = await self._database.call("open_lease", fresh)
                self.id = fresh
        except Exception:
            self.is_held = False
            raise
        self.is_held = True
        if offset != self._clock_offset:
            # An outage has moved every deadline.
            self._clock_offset = offset
            self._hub.resync()
