"""What one worker process holds. None of it matters: the database has the truth."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

from limits.aio.strategies import FixedWindowRateLimiter
from quart import current_app

from parlour.basics.metrics import time_call
from parlour.database.calls import Database
from parlour.database.rate_storage import RateStorage
from parlour.fanout.hub import Hub
from parlour.settings import Settings
from parlour.sockets.closing import Closing
from parlour.sockets.wire import Wire
from parlour.worker.chores import SWEEP_CHECK_SECONDS, TICK_SECONDS, apply_deadlines, repeat, sweep, wait_until
from parlour.worker.health import PATIENCE_SECONDS, Health
from parlour.worker.lease import RENEWAL_SECONDS, Lease
from parlour.worker.seating import Seating

DRAIN_SECONDS = 2.5
# After a fault in the hub itself. Long enough for its sockets to have been sent elsewhere.
HUB_RESTART_SECONDS = PATIENCE_SECONDS + 2


class Worker:
    def __init__(self, settings: Settings, database_url: str, schema: str) -> None:
        self.settings = settings
        self.database = Database(database_url, schema, settings.pool_size, time_call)
        self.hub = Hub(self.database, settings.listen_url or database_url)
        self.rates = FixedWindowRateLimiter(RateStorage(self.database))
        self.wires: set[Wire] = set()
        self._lease = Lease(database_url, self.database, self.hub, self.close_all)
        self.health = Health(self.database, self._lease, self.hub, self.wires, self.close_all)
        self._seating = Seating(self.database, self._lease, self.health, settings.pool_size)
        self.connected = self._seating.connected
        self.wait_for_other_joiners = self._seating.wait_for_other_joiners

    @property
    def is_ready(self) -> bool:
        return self.health.is_ready

    @property
    def is_draining(self) -> bool:
        return self._lease.is_ending

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.database.open()
        await self._lease.open()
        chores = [
            asyncio.create_task(repeat(self.hub.run, HUB_RESTART_SECONDS)),
            asyncio.create_task(repeat(self._lease.renew, RENEWAL_SECONDS)),
            asyncio.create_task(repeat(self._tick, TICK_SECONDS)),
            asyncio.create_task(repeat(self.health.check, TICK_SECONDS)),
            asyncio.create_task(repeat(self.health.look_for_takeover, RENEWAL_SECONDS)),
            asyncio.create_task(repeat(self._seating.retry_departures, TICK_SECONDS)),
            asyncio.create_task(repeat(self._sweep, SWEEP_CHECK_SECONDS)),
        ]
        try:
            await wait_until(lambda: not self.health.trouble, PATIENCE_SECONDS)
            chores.append(asyncio.create_task(repeat(self.health.look_into_trouble, RENEWAL_SECONDS)))
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores, timeout=0.5)
            await asyncio.gather(self.database.close(), self._lease.close())

    async def drain(self) -> None:
        """Sends every socket elsewhere. Each one's pending ink is stored before its handler ends."""
        self._lease.is_ending = True
        self.close_all(Closing.COME_BACK)
        await wait_until(lambda: not self.hub.feeds, DRAIN_SECONDS)
        await self._lease.end()

    def close_all(self, reason: Closing) -> None:
        for wire in self.wires:
            wire.close(reason)

    async def _tick(self) -> None:
        if self._lease.is_held and not self.is_draining:
            await apply_deadlines(self.database)

    async def _sweep(self) -> None:
        await sweep(self.database, lambda: self.is_draining)


def current_worker() -> Worker:
    return cast("Worker", current_app.extensions["parlour"])
