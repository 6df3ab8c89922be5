"""Runs the program in front, learns the public address from it, and starts it again when it ends."""

import logging
import os
import re
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import click

from parlour.basics.errors import OperatorError

# A whole word with no path, which a link to a service's terms is not.
ADDRESS = re.compile(r"(?<!\S)(https://[\w.-]+(?::\d+)?)/?(?!\S)", re.ASCII)
# An address counts once the program has run on for this long without printing another.
SETTLE_SECONDS = 1.0
START_SECONDS = 60
STOP_SECONDS = 2
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 30.0
# Its input ends when the supervisor and the workers are gone, however they went. It must not outlive them: it would
# publish whatever took the port next.
TIED_TO_INPUT = ["sh", "-c", 'exec 3<&0; (read -r _ <&3; kill 0) >/dev/null 2>&1 & exec "$@"', "parlour"]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Program:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    # None if the program prints it.
    address: str | None = None
    # Whether it prints only what needs attention, and nothing of its visitors.
    is_worth_logging: bool = False
    # Added when it does not start.
    advice: str = ""


class Front:
    """It never waits and has no thread, since the supervisor forks."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._process: subprocess.Popen[bytes] | None = None
        self._pause = self._starts_at = self._started_at = self._offered_at = 0.0
        self._offered: str | None = None
        self._is_settled = self._has_served = False
        self._unread = b""
        self._last_line = ""

    def poll(self) -> str | None:
        """The public address, once for each start of the program. Raises if the very first start fails."""
        now = time.monotonic()
        if not self._process:
            if now >= self._starts_at:
                self._start()
            return None
        has_ended = self._process.poll() is not None
        for line in self._new_lines(has_ended=has_ended):
            self._hear(line)
        if has_ended:
            self._give_up("ended")
        elif self._is_settled:
            return None
        elif self._offered and now - self._offered_at >= SETTLE_SECONDS:
            self._is_settled = self._has_served = True
            return self._offered
        elif now - self._started_at > START_SECONDS:
            self._give_up(f"printed no https address in {START_SECONDS} seconds")
        return None

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with process:
                signal_group(process, signal.SIGTERM)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(STOP_SECONDS)
                signal_group(process, signal.SIGKILL)

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [*TIED_TO_INPUT, *self._program.command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, **self._program.environment},
            start_new_session=True,
        )
        self._started_at = self._offered_at = time.monotonic()
        self._offered, self._is_settled, self._unread, self._last_line = self._program.address, False, b"", ""

    def _new_lines(self, *, has_ended: bool) -> Iterator[str]:
        if self._process and (output := self._process.stdout):
            os.set_blocking(output.fileno(), False)
            self._unread += (output.read() or b"") + b"\n" * has_ended
        *lines, self._unread = self._unread.split(b"\n")
        return filter(None, (click.unstyle(line.decode(errors="replace")).strip() for line in lines))

    def _hear(self, line: str) -> None:
        """Once visitors can come, a line may quote them. So it is then neither believed nor kept."""
        if self._is_settled:
            self._last_line = ""
            if self._program.is_worth_logging:
                log.warning("%s reports", self._program.name, extra={"line": line})
            return
        self._last_line = line
        if not self._program.address and (addresses := ADDRESS.findall(line)):
            self._offered, self._offered_at = addresses[-1], time.monotonic()

    def _give_up(self, why: str) -> None:
        self.stop()
        what, said = f"{self._program.name} {why}", self._last_line
        if not self._has_served:
            raise OperatorError(" ".join(filter(None, [f"{what}.", said and f"It said: {said}", self._program.advice])))
        if self._is_settled and time.monotonic() - self._started_at > LONGEST_PAUSE_SECONDS:
            self._pause = 0.0
        self._pause = min(max(self._pause * 2, FIRST_PAUSE_SECONDS), LONGEST_PAUSE_SECONDS)
        self._starts_at = time.monotonic() + self._pause
        log.warning("%s, and will be started again", what, extra={"line": said, "retry_seconds": self._pause})


def signal_group(leader: subprocess.Popen[bytes], number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader.pid, number)
