"""When a worker is needed. In between it holds no connection, so that its database can suspend."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

# A timer does not count the hours for which a laptop's lid was shut, so the alarm looks at the wall clock this often.
GLANCE_SECONDS = 30.0


class Sleep:
    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._users = 0
        self._used_at = time.monotonic()
        self._wanted = asyncio.Event()
        self._awake = asyncio.Event()
        self._awake.set()

    @property
    def is_asleep(self) -> bool:
        """Or not yet fully awake."""
        return not self._awake.is_set()

    @property
    def is_idle(self) -> bool:
        return not self._users and time.monotonic() - self._used_at >= self._idle_seconds

    @asynccontextmanager
    async def kept_awake(self) -> AsyncIterator[None]:
        self._users += 1
        try:
            self._wanted.set()
            await self._awake.wait()
            yield
        finally:
            self._users -= 1
            self._used_at = time.monotonic()

    def begin(self) -> None:
        self._awake.clear()
        self._wanted.clear()

    async def until_wanted(self, alarm_seconds: float) -> None:
        alarm = time.time() + alarm_seconds
        while not self._wanted.is_set() and (left := alarm - time.time()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wanted.wait(), min(left, GLANCE_SECONDS))

    def end(self) -> None:
        self._used_at = time.monotonic()
        self._awake.set()
