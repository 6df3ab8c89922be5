"""A queue for each room, seat or address, so that whoever asks for much waits behind nobody but themselves."""

import asyncio
import math
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field


class QueueFullError(Exception):
    """As many are in the queue, and waiting for it, as may be."""

    def __init__(self, limit: float) -> None:
        self.limit = limit


@dataclass(slots=True)
class Queue:
    places: asyncio.Semaphore
    users: int = 0
    emptied: asyncio.Event = field(default_factory=asyncio.Event)


class KeyedSemaphore:
    """Each queue lets `width` in at once, and holds `length` with those who wait. An empty queue takes no memory."""

    def __init__(self, width: int, length: float = math.inf) -> None:
        self._width = width
        self._length = length
        self._queues: dict[Hashable, Queue] = {}

    @asynccontextmanager
    async def entered(self, owner: Hashable) -> AsyncIterator[None]:
        queue = self._queues.get(owner) or self._queues.setdefault(owner, Queue(asyncio.Semaphore(self._width)))
        if queue.users >= self._length:
            raise QueueFullError(self._length)
        queue.users += 1
        try:
            async with queue.places:
                yield
        finally:
            queue.users -= 1
            if not queue.users:
                del self._queues[owner]
                queue.emptied.set()

    async def emptied(self, owner: Hashable) -> None:
        if queue := self._queues.get(owner):
            await queue.emptied.wait()
