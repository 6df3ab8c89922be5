"""What one worker process holds. None of it matters: the database has the truth."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import cast

from limits.aio.strategies import FixedWindowRateLimiter
from quart import current_app

from parlour.basics.metrics import time_call
from parlour.database.calls import Database, UnavailableError
from parlour.database.command_batcher import CommandBatcher
from parlour.database.rate_storage import RateStorage
from parlour.fanout.hub import Hub
from parlour.settings import Settings
from parlour.sockets.closing import Closing
from parlour.sockets.wire import Wire
from parlour.worker.chores import SWEEP_CHECK_SECONDS, TICK_SECONDS, apply_deadlines, repeat, sweep, wait_until
from parlour.worker.health import PATIENCE_SECONDS, Health
from parlour.worker.lease import RENEWAL_SECONDS, Lease
from parlour.worker.seating import Seating
from parlour.worker.sleep import Sleep

DRAIN_SECONDS = 2.5
# How long a request waits for a database that was suspended. A browser gives it 20.
WAKE_SECONDS = 15.0
# After a fault in the hub itself. Long enough for its sockets to have been sent elsewhere.
HUB_RESTART_SECONDS = PATIENCE_SECONDS + 2


class Worker:
    def __init__(self, settings: Settings, database_url: str, schema: str) -> None:
        self.settings = settings
        self.database = Database(database_url, schema, settings.pool_size, time_call)
        self.hub = Hub(self.database, settings.listen_url or database_url)
        self.commands = CommandBatcher(self.database, settings.pool_size, self.hub.command_window)
        self.rates = FixedWindowRateLimiter(RateStorage(self.database))
        self.wires: set[Wire] = set()
        self._lease = Lease(database_url, self.database, self.hub, self.close_all)
        self.health = Health(self.database, self._lease, self.hub, self.wires, self.close_all)
        self._seating = Seating(self.database, self._lease, self.health, settings.pool_size)
        self.connected = self._seating.connected
        self.wait_for_other_joiners = self._seating.wait_for_other_joiners
        self.sleep = Sleep(settings.sleep_seconds)
        # Each is repeated, with that pause, for as long as the worker is awake.
        self.chores: list[tuple[Callable[[], Awaitable[None]], float]] = [
            (self.hub.run, HUB_RESTART_SECONDS),
            (self._lease.renew, RENEWAL_SECONDS),
            (self._tick, TICK_SECONDS),
            (self.health.look_for_takeover, RENEWAL_SECONDS),
            (self._seating.retry_departures, TICK_SECONDS),
            (self._sweep, SWEEP_CHECK_SECONDS),
        ]

    @property
    def is_ready(self) -> bool:
        return self.health.is_ready

    @property
    def is_draining(self) -> bool:
        return self._lease.is_ending

    @property
    def trouble(self) -> str | None:
        """Why it should be sent no more traffic. Traffic is what wakes one that sleeps."""
        return None if self.sleep.is_asleep and not self.is_draining else self.health.trouble

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        living = asyncio.create_task(repeat(self._work_then_sleep, 0))
        try:
            await wait_until(lambda: not self.health.trouble, PATIENCE_SECONDS)
            yield
        finally:
            living.cancel()
            await asyncio.wait([living])

    async def drain(self) -> None:
        """Sends every socket elsewhere. Each one's pending ink is stored before its handler ends."""
        self._lease.is_ending = True
        self.close_all(Closing.COME_BACK)
        await wait_until(lambda: not self.hub.feeds, DRAIN_SECONDS)
        await self._lease.end()

    def close_all(self, reason: Closing) -> None:
        for wire in self.wires:
            wire.close(reason)

    async def _work_then_sleep(self) -> None:
        await self.database.open()
        await self._lease.open()
        try:
            alarm_seconds = await self._work()
            await self._lease.rest()
        finally:
            await asyncio.gather(self.database.close(), self._lease.close())
        await self.sleep.until_wanted(alarm_seconds)

    async def _work(self) -> float:
        """Until it falls asleep. Returns the seconds after which retention needs it again."""
        health = self.health
        tasks = [asyncio.create_task(repeat(*chore)) for chore in self.chores]
        try:
            patience = WAKE_SECONDS if self.sleep.is_asleep else PATIENCE_SECONDS
            await wait_until(lambda: not health.trouble or health.overtaken.is_set(), patience)
            self.sleep.end()
            tasks.append(asyncio.create_task(repeat(health.check, TICK_SECONDS)))
            tasks.append(asyncio.create_task(repeat(health.look_into_trouble, RENEWAL_SECONDS)))
            return await self._fall_asleep()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.5)

    async def _fall_asleep(self) -> float:
        while True:
            await asyncio.sleep(RENEWAL_SECONDS)
            if self.sleep.is_idle and not self.health.trouble:
                with suppress(UnavailableError):
                    alarm_seconds = await self.database.call_at_once("seconds_to_next_sweep")
                    if self.sleep.is_idle:
                        self.sleep.begin()
                        return float(alarm_seconds)

    async def _tick(self) -> None:
        if self._lease.is_held and not self.is_draining:
            await apply_deadlines(self.database)

    async def _sweep(self) -> None:
        await sweep(self.database, lambda: self.is_draining)


def current_worker() -> Worker:
    return cast("Worker", current_app.extensions["parlour"])
