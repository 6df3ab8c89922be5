"""Shares a worker's pool, so that no room and no crowd of strangers holds all of it.

A call's first argument says what it is about. A room's id comes from a seated socket. Anything else (a code, a
summary's key, a counter) comes from outside, and all such calls together get half of the pool.
"""

import asyncio
from collections.abc import Hashable
from contextlib import AbstractAsyncContextManager

from parlour.limits.caller import CALLER
from parlour.limits.keyed_semaphore import KeyedSemaphore


class PoolShares:
    def __init__(self, pool_size: int) -> None:
        half = max(1, pool_size // 2)
        # Calls that change a room queue at its lock, so more connections would only wait.
        self._subjects = KeyedSemaphore(max(1, pool_size // 4))
        self._callers = KeyedSemaphore(half)
        self._outside = asyncio.Semaphore(half)

    async def lull(self, subject: Hashable) -> None:
        """Waits until no call about this subject is running or queueing."""
        await self._subjects.emptied(subject)

    def queues_for(self, subject: Hashable) -> list[AbstractAsyncContextManager[None]]:
        """To be entered in this order. An address has few places in the last, so it cannot fill it with waiters."""
        own = self._subjects.entered(subject)
        return [own] if isinstance(subject, int) else [own, self._callers.entered(CALLER.get()), self._outside]
