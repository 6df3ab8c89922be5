"""Paces a socket's input. Whoever sends too much is read more slowly, and loses nothing."""

from collections.abc import Callable

from parlour.limits.caller import CALLER
from parlour.limits.fair_queue import FAIR_QUEUE
from parlour.limits.token_bucket import TokenBucket

# What a seated socket may send without queueing. Steady drawing takes a quarter of it.
FREE_BURST_BYTES, FREE_BYTES_PER_SECOND = 1024, 8192
# A turn reads this much, or the rest of one frame.
TURN_BYTES = 512
# Past this, the transport is not read.
BACKLOG_BYTES = 4096
# The rate at which large frames are read, for all of an address's sockets together.
BULK_BYTES_PER_SECOND = 4 * 2**20


class InputPacer:
    """Hands bytes to `take`. `wanted` says how many of them the frame in hand still needs."""

    __slots__ = ("_backlog", "_free", "_is_queued", "_owner", "_take", "_wanted")

    def __init__(self, take: Callable[[bytes], None], wanted: Callable[[], int]) -> None:
        self._take = take
        self._wanted = wanted
        self._owner = ("sockets", CALLER.get())
        self._free: TokenBucket | None = None
        self._backlog = bytearray()
        self._is_queued = False

    @property
    def is_full(self) -> bool:
        return len(self._backlog) > BACKLOG_BYTES

    def seat(self) -> None:
        self._free = self._free or TokenBucket(FREE_BURST_BYTES, FREE_BYTES_PER_SECOND)

    def is_let_through(self, data: bytes) -> bool:
        """If not, the data is kept for a turn."""
        if not self._backlog and self._free and self._free.spend(len(data)):
            return True
        self._backlog += data
        return False

    def ask_for_turn(self) -> None:
        if self._backlog and not self._is_queued:
            self._is_queued = True
            FAIR_QUEUE.queue(self._owner, self._take_turn)

    def finish(self) -> None:
        """The link has ended. If it ended in good order it was being read, so no more than this is left."""
        last = bytes(self._backlog[:BACKLOG_BYTES])
        self._backlog.clear()
        self._take(last)

    def _take_turn(self) -> float:
        self._is_queued = False
        piece = bytes(self._backlog[: max(TURN_BYTES, self._wanted())])
        del self._backlog[: len(piece)]
        self._take(piece)
        return len(piece) / BULK_BYTES_PER_SECOND if len(piece) > 2 * BACKLOG_BYTES else 0
