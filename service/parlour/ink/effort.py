"""How much of a worker one picture may take."""

import time

MOST_SECONDS = 3
STEPS_BETWEEN_BREATHS = 20


class ExhaustedError(Exception):
    """The picture has had its share of the processor."""


class Effort:
    def __init__(self) -> None:
        self._until = time.thread_time() + MOST_SECONDS
        self._steps = 0

    def step(self) -> None:
        self._steps += 1
        if self._steps % STEPS_BETWEEN_BREATHS == 0:
            self.breathe()

    def breathe(self) -> None:
        """Hands the interpreter to the event loop, which would otherwise wait 5 ms for it after each socket call."""
        time.sleep(0)
        if time.thread_time() > self._until:
            raise ExhaustedError
