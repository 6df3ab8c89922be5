"""A worker's process, as the supervisor sees it."""

import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from parlour.settings import Settings

# A worker that has not drained by then is killed.
STOP_SECONDS = 4.0
# The status of a worker that a newer build has overtaken. None that took its place could serve either.
OVERTAKEN = 78
SUPERVISOR_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGTTIN, signal.SIGTTOU)
# A forked worker imports nothing, so it is ready at once. macOS's own libraries do not survive a fork.
Process = multiprocessing.get_context("fork").Process if sys.platform == "linux" else multiprocessing.Process


@dataclass(frozen=True)
class Job:
    """All that a worker is given."""

    settings: Settings
    database_url: str = field(repr=False)
    schema: str
    listener: socket.socket
    # Nothing is sent down this pipe. Its end tells the workers that the supervisor is gone.
    lifeline: tuple[Connection, Connection] = field(default_factory=lambda: multiprocessing.Pipe(duplex=False))


class Child:
    def __init__(self, work: Callable[[Job], None], job: Job) -> None:
        self.job = job
        self.process = Process(target=begin, args=(work, job))
        self.started_at = time.monotonic()
        self.kill_at: float | None = None
        # Until the child has dropped the supervisor's handlers, they would swallow its signals.
        signal.pthread_sigmask(signal.SIG_BLOCK, SUPERVISOR_SIGNALS)
        try:
            self.process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, SUPERVISOR_SIGNALS)

    def retire(self) -> None:
        if self.kill_at is None:
            self.kill_at = time.monotonic() + STOP_SECONDS
            self.process.terminate()

    def has_ended(self) -> bool:
        if self.kill_at is not None and time.monotonic() > self.kill_at:
            self.process.kill()
        return not self.process.is_alive()


def begin(work: Callable[[Job], None], job: Job) -> None:
    """Ctrl-C and a hang-up reach the whole process group; the supervisor passes them on as SIGTERM."""
    for number in SUPERVISOR_SIGNALS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, SUPERVISOR_SIGNALS)
    job.lifeline[1].close()
    work(job)
