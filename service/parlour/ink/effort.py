"""How much of a worker one picture may take."""

import time
from contextvars import ContextVar

from parlour.basics.refusal import Refusal

# Of the processor. A sheet that a person has filled takes a small part of this.
MOST_SECONDS = ContextVar("most_seconds", default=60.0)
STEPS_BETWEEN_BREATHS = 20


class TooMuchInkError(Refusal):
    def __init__(self) -> None:
        super().__init__("too_much_ink", "That picture has too much ink to be painted.")


class Effort:
    def __init__(self) -> None:
        self._until = time.thread_time() + MOST_SECONDS.get()
        self._steps = 0

    def step(self) -> None:
        self._steps += 1
        if self._steps % STEPS_BETWEEN_BREATHS == 0:
            self.breathe()

    def breathe(self) -> None:
        """Hands the interpreter to the event loop, which would otherwise wait 5 ms for it after each socket call."""
        time.sleep(0)
        if time.thread_time() > self._until:
            raise TooMuchInkError
