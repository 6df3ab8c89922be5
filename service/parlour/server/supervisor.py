"""Keeps a number of workers running on one shared listening socket."""

import gc
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

from parlour.server.child import OVERTAKEN, Child, Job

MAX_WORKERS = 256
POLL_SECONDS = 0.05
# A worker that dies younger than this failed to start, and each such death doubles the pause before the next try.
START_SECONDS = 3.0
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.2, 10.0
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)

log = logging.getLogger(__name__)


class Supervisor:
    """Answers signals from the moment that it is made."""

    def __init__(self, count: int) -> None:
        self._wanted = count
        self._changes: list[int] = []
        self._children: list[Child] = []
        self._is_running = False
        self._is_stopping = False
        self._pause = 0.0
        self._paused_until = 0.0
        for number in STOP_SIGNALS:
            signal.signal(number, self._stop)
        signal.signal(signal.SIGTTIN, lambda *_: self._changes.append(+1))
        signal.signal(signal.SIGTTOU, lambda *_: self._changes.append(-1))

    def run(self, listener: socket.socket, current_job: Callable[[], Job | None]) -> None:
        """`current_job` is asked at each round. Workers that were given another are replaced, and None starts none."""
        self._is_running = True
        with TemporaryDirectory(prefix="parlour-metrics-") as folder:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
            # Importing makes many objects and little garbage.
            gc.disable()
            # prometheus_client reads that as it is imported, and no other command needs the web's libraries.
            from parlour.basics.metrics import forget_worker  # noqa: PLC0415
            from parlour.server.process import work  # noqa: PLC0415

            # Workers share these pages for as long as their collectors leave them alone.
            gc.freeze()
            gc.enable()
            try:
                while not self._is_stopping:
                    self._bury(forget_worker)
                    self._take_changes()
                    if job := current_job():
                        self._match_count(work, job)
                    time.sleep(POLL_SECONDS)
            finally:
                listener.close()
                for child in self._children:
                    child.retire()
                while self._children:
                    time.sleep(POLL_SECONDS)
                    self._bury(forget_worker)

    def _stop(self, *_signal: object) -> None:
        if not self._is_running:
            # There is nothing to drain, and the database may never answer. An unfinished install rolls back.
            os._exit(0)
        self._is_stopping = True

    def _take_changes(self) -> None:
        while self._changes:
            self._wanted = min(max(self._wanted + self._changes.pop(0), 1), MAX_WORKERS)
            log.info("A signal set the number of workers", extra={"workers": self._wanted})

    def _match_count(self, work: Callable[[Job], None], job: Job) -> None:
        for child in self._children:
            if child.job is not job:
                child.retire()
        serving = [child for child in self._children if child.kill_at is None]
        if len(serving) > self._wanted:
            serving[0].retire()
        elif time.monotonic() >= self._paused_until:
            try:
                for _ in range(self._wanted - len(serving)):
                    self._children.append(Child(work, job))
            except OSError as error:
                self._back_off()
                log.error("Cannot start a worker", extra={"cause": error.strerror, "retry_seconds": self._pause})

    def _bury(self, forget: Callable[[int | None], None]) -> None:
        for child in [child for child in self._children if child.has_ended()]:
            self._children.remove(child)
            forget(child.process.pid)
            if child.kill_at is not None:
                continue
            if child.process.exitcode == OVERTAKEN:
                sys.exit(1)
            if time.monotonic() - child.started_at < START_SECONDS:
                self._back_off()
            else:
                self._pause = 0.0
            facts = {"worker": child.process.pid, "status": child.process.exitcode, "retry_seconds": self._pause}
            log.warning("A worker ended, and will be replaced", extra=facts)

    def _back_off(self) -> None:
        self._pause = min(max(self._pause * 2, FIRST_PAUSE_SECONDS), LONGEST_PAUSE_SECONDS)
        self._paused_until = time.monotonic() + self._pause
