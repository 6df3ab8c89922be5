"""A rate that one worker keeps by itself."""

import time


class TokenBucket:
    """A burst, then a steady rate. `limits` counts in whole windows, which would make a fast guesser wait seconds."""

    __slots__ = ("_burst", "_counted_at", "_left", "_per_second")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._counted_at = time.monotonic()

    def spend(self, amount: int = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if self._left < amount:
            return False
        self._left -= amount
        return True
