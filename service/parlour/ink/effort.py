"""How much of a worker one picture may take."""

import time
from contextvars import ContextVar

from parlour.basics.refusal import Refusal

# Of the processor. A sheet that a person has filled takes a small part of this.
MOST_SECONDS = ContextVar("most_seconds", default=60.0)
# A breath itself takes a tenth of a millisecond.
SECONDS_BETWEEN_BREATHS = 0.0005


class TooMuchInkError(Refusal):
    def __init__(self) -> None:
        super().__init__("too_much_ink", "That picture has too much ink to be painted.")


class Effort:
    def __init__(self) -> None:
        self._until = time.thread_time() + MOST_SECONDS.get()
        self._next_breath = 0.0

    def step(self) -> None:
        """Now and then hands the interpreter to the event loop, which would wait 5 ms for it after each socket call."""
        if time.perf_counter() < self._next_breath:
            return
        time.sleep(0)
        if time.thread_time() > self._until:
            raise TooMuchInkError
        self._next_breath = time.perf_counter() + SECONDS_BETWEEN_BREATHS
