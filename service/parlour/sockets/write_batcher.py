"""Writes to a crowd's sockets in rounds."""

import asyncio
import time
from collections.abc import Callable

REST_SECONDS = 0.06
SOCKETS_PER_TURN = 64


class WriteBatcher:
    """A write costs about the same whatever it carries, so all that gathers for a socket between rounds goes in one.

    The first round starts at once. Other rooms get a turn many times in each.
    """

    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []
        self._rounds: asyncio.Task[None] | None = None
        self._rests_until = 0.0

    def expect(self, flush: Callable[[], None]) -> None:
        self._waiting.append(flush)
        if not self._rounds:
            self._rounds = asyncio.create_task(self._keep_going())

    async def flush_all(self) -> None:
        """Makes a round now, rested or not."""
        waiting, self._waiting = self._waiting, []
        for count, flush in enumerate(waiting, 1):
            flush()
            self._rests_until = time.monotonic() + REST_SECONDS
            if count % SOCKETS_PER_TURN == 0:
                await asyncio.sleep(0)

    async def _keep_going(self) -> None:
        try:
            while self._waiting:
                if (rest := self._rests_until - time.monotonic()) > 0:
                    await asyncio.sleep(rest)
                else:
                    await self.flush_all()
        finally:
            self._rounds = None
