"""How long a worker gathers work for one call. A wait saves CPU only if more comes during it."""

import math

# These keep the p99 of ink under 25 ms, and that of a verdict under 50.
INK_SECONDS, COMMAND_SECONDS = 0.017, 0.036
# Chunks and bells a second. A pen sends 20. The window opens from nothing to its full length between these.
QUIET_RATE, BUSY_RATE = 150, 400
MEMORY_SECONDS = 0.5


class Window:
    def __init__(self) -> None:
        self._rate = 0.0
        self._counted_at = 0.0

    def count(self, items: int, now: float) -> None:
        self._rate = self._rate_at(now) + items / MEMORY_SECONDS
        self._counted_at = now

    def opening(self, now: float) -> float:
        """From 0 to 1."""
        return min(1, max(0, (self._rate_at(now) - QUIET_RATE) / (BUSY_RATE - QUIET_RATE)))

    def _rate_at(self, now: float) -> float:
        return self._rate * math.exp((self._counted_at - now) / MEMORY_SECONDS)
