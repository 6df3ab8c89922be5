"""Shares the event loop among addresses.

A guess needs a dozen rounds of the loop, and a round lasts until all that is ready has run. So only a little new work
from strangers, and from sockets that send much, is let into each round, one address after another.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable

TURNS_PER_ROUND = 4

# Returns the seconds for which its queue must then rest.
Work = Callable[[], float]


class FairQueue:
    def __init__(self) -> None:
        self._queues: dict[Hashable, deque[Work]] = {}
        # The owners of the queues that are not resting.
        self._order: deque[Hashable] = deque()
        self._is_turning = False

    def queue(self, owner: Hashable, work: Work) -> None:
        if owner not in self._queues:
            self._queues[owner] = deque()
            self._line_up(owner)
        self._queues[owner].append(work)

    async def wait(self, owner: Hashable) -> None:
        turn = asyncio.Event()

        def let_in() -> float:
            turn.set()
            return 0

        self.queue(owner, let_in)
        await turn.wait()

    def _line_up(self, owner: Hashable) -> None:
        self._order.append(owner)
        self._keep_turning()

    def _keep_turning(self) -> None:
        if self._order and not self._is_turning:
            self._is_turning = True
            asyncio.get_running_loop().call_soon(self._turn)

    def _turn(self) -> None:
        try:
            for _ in range(TURNS_PER_ROUND):
                if self._order:
                    self._serve(self._order.popleft())
        finally:
            self._is_turning = False
            self._keep_turning()

    def _serve(self, owner: Hashable) -> None:
        waiting, rest = self._queues[owner], 0.0
        try:
            if waiting:
                rest = waiting.popleft()()
        finally:
            if rest:
                asyncio.get_running_loop().call_later(rest, self._line_up, owner)
            elif waiting:
                self._order.append(owner)
            else:
                del self._queues[owner]


# A process has one loop.
FAIR_QUEUE = FairQueue()
