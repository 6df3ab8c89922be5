"""Logs: one JSON object a line, on standard error.

A message is a constant, and its facts go in `extra`. An exception is logged by its type and place alone: its text can
quote a row or a key, and so a token, a chat line or a secret word.
"""

import json
import logging
import traceback
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from parlour.database.calls import failure_facts

WINDOW_SECONDS = 60
LINES_PER_WINDOW = 3
RECORD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
# The pool warns of every attempt to connect; the worker says once that the database is out of reach.
LIBRARY_LEVELS = {"psycopg": logging.ERROR, "hypercorn": logging.WARNING}


def exception_facts(error: BaseException) -> dict[str, object]:
    if isinstance(error, BaseExceptionGroup):
        return exception_facts(error.exceptions[0])
    stack = [
        f"{'/'.join(Path(frame.f_code.co_filename).parts[-2:])}:{line} {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return {"error": type(error).__name__, **failure_facts(error), "stack": stack}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "severity": record.levelname,
            # asyncio goes on to quote the exception.
            "message": record.getMessage().partition("\n")[0],
            "logger": record.name,
            "pid": record.process,
            **{name: value for name, value in vars(record).items() if name not in RECORD_FIELDS},
        }
        if record.exc_info and record.exc_info[1]:
            entry |= exception_facts(record.exc_info[1])
        return json.dumps(entry, default=str)


@dataclass
class Window:
    ends_at: float = 0.0
    lines: int = 0


class NoFloods(logging.Filter):
    """Lets through a few lines a minute from each place in the code. The next one says how many were left out."""

    def __init__(self) -> None:
        super().__init__()
        self._windows: dict[object, Window] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        window = self._windows.setdefault((record.pathname, record.lineno, (record.exc_info or [None])[0]), Window())
        if monotonic() >= window.ends_at:
            if window.lines > LINES_PER_WINDOW:
                record.left_out = window.lines - LINES_PER_WINDOW
            window.ends_at, window.lines = monotonic() + WINDOW_SECONDS, 0
        window.lines += 1
        return window.lines <= LINES_PER_WINDOW


def start_logging(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.addFilter(NoFloods())
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("parlour").setLevel(level)
    logging.captureWarnings(capture=True)
    for name, quietest in LIBRARY_LEVELS.items():
        logging.getLogger(name).setLevel(max(level, quietest))
