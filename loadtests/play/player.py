"""One seat's socket. Like a browser, it comes back when it is cut off, and sends again what was not acknowledged."""

import itertools
import json
import random
import time
from contextlib import suppress

import gevent
from gevent.event import AsyncResult
from websocket import WebSocket, WebSocketException, create_connection

from loadtests.play.report import Report
from tests.support.changes import with_changes
from tests.support.ink import ink_message, read_ink_message
from tests.support.strategies import Json

BROKEN_LINK = (OSError, WebSocketException)
CHUNKS_PER_MESSAGE = 500
LONGEST_DELAY = 4


class Player:
    def __init__(self, host: str, ticket: Json, report: Report, drawn_at: dict[tuple[int, int], float]) -> None:
        """`drawn_at` is the party's note of when each chunk of each sheet left the pen."""
        self.seat: int = ticket["seat"]
        self.token: str = ticket["token"]
        self.view: Json = {}
        self.lines: list[Json] = []
        self.sheet: int | None = None
        # The chunks that the server has sent, and those that this seat has drawn.
        self.chunks: list[bytes] = []
        self.drawn: list[bytes] = []
        self._url = f"{host.replace('http', 'ws', 1)}/api/rooms/{ticket['code']}/socket"
        self._report = report
        self._drawn_at = drawn_at
        self._numbers = itertools.count()
        self._unanswered: dict[str, tuple[str, AsyncResult[Json]]] = {}
        self._socket: WebSocket | None = None
        self._stored = 0
        self._absence: tuple[str, float] | None = ("join", time.perf_counter())
        self._greeted_at = self._following_since = 0.0
        self._has_fresh_view = self._has_fresh_sheet = False
        self._reader = gevent.spawn(self._stay_connected)

    @property
    def is_caught_up(self) -> bool:
        return self._absence is None

    def ask(self, command: Json) -> Json:
        """Returns the `done` or the `refused`."""
        command_id = str(next(self._numbers))
        message = json.dumps({**command, "id": command_id})
        answer: AsyncResult[Json] = AsyncResult()
        self._unanswered[command_id] = message, answer
        self._send(message)
        try:
            return dict(answer.get(timeout=self._report.patience))
        except gevent.Timeout:
            raise self._report.lost("answer", f"a {command['type']} was never answered") from None

    def draw(self, chunk: bytes) -> None:
        self.drawn.append(chunk)
        if self._has_fresh_sheet:
            self._send(ink_message(self.sheet, len(self.drawn) - 1, [chunk]))

    def drop(self) -> None:
        """Cuts the link without a goodbye."""
        if self._socket:
            self._absence = self._absence or ("reconnect", time.perf_counter())
            with suppress(OSError):
                self._socket.abort()

    def close(self) -> None:
        self._reader.kill()

    def _send(self, message: str | bytes) -> None:
        if self._socket:
            with suppress(*BROKEN_LINK):
                self._socket.send_bytes(message) if isinstance(message, bytes) else self._socket.send(message)

    def _stay_connected(self) -> None:
        delay = 0.0
        while True:
            with suppress(*BROKEN_LINK):
                self._converse(create_connection(self._url, suppress_origin=True, skip_utf8_validation=True))
            self._absence = self._absence or ("closed by the server", time.perf_counter())
            delay = 0 if self._has_fresh_view else min(LONGEST_DELAY, 2 * delay + 0.25)
            self._has_fresh_view = False
            gevent.sleep(random.uniform(0, delay))

    def _converse(self, socket: WebSocket) -> None:
        try:
            held = {"sheet": self.sheet, "count": len(self.chunks)} if self.sheet else None
            last_line = self.lines[-1]["seq"] if self.lines else None
            hello = {"type": "hello", "token": self.token, "chat": last_line, "ink": held, "changes": True}
            socket.send(json.dumps(hello))
            self._socket, self._greeted_at = socket, time.perf_counter()
            for message, _answer in list(self._unanswered.values()):
                socket.send(message)
            while received := socket.recv():
                if isinstance(received, bytes):
                    self._take_ink(*read_ink_message(received))
                else:
                    self._take(json.loads(received))
                self._note_arrival()
        finally:
            self._socket, self._has_fresh_sheet = None, False
            socket.shutdown()

    def _take(self, message: Json) -> None:
        match message["type"]:
            case "view":
                self.view, self._has_fresh_view = message, True
            case "changes":
                self.view = with_changes(self.view, message)
            case "chat":
                self._take_lines(message["lines"])
            case "sheet":
                self._take_count(message["sheet"], message["count"])
            case "done" | "refused" if message["id"] in self._unanswered:
                self._unanswered.pop(message["id"])[1].set(message)

    def _take_lines(self, lines: list[Json]) -> None:
        if lines and self.lines and lines[0]["seq"] <= self.lines[-1]["seq"]:
            self._report.lost("order", "a line came twice or out of order")
        self.lines += lines

    def _take_count(self, sheet: int, count: int) -> None:
        if sheet != self.sheet:
            self.sheet, self.chunks, self.drawn = sheet, [], []
        del self.chunks[count:]
        self._stored, self._has_fresh_sheet, self._following_since = count, True, time.perf_counter()
        for first in range(count, len(self.drawn), CHUNKS_PER_MESSAGE):
            self._send(ink_message(sheet, first, self.drawn[first : first + CHUNKS_PER_MESSAGE]))

    def _take_ink(self, sheet: int, first: int, chunks: list[bytes]) -> None:
        if (sheet, first) != (self.sheet, len(self.chunks)):
            self._report.lost("order", "ink came twice or out of order")
            return
        self.chunks += chunks
        for index in range(first, len(self.chunks)):
            # What was drawn while this seat was away, or before the sheet was shown to it, was not on its way here.
            if not self.drawn and (since := self._drawn_at.get((sheet, index), 0)) > self._following_since:
                self._report.timed("ink", "pen to screen", since)

    def _note_arrival(self) -> None:
        if not self._absence or not self._has_fresh_view or self._absence[1] > self._greeted_at:
            return
        has_no_sheet = (self.view["game"] or {}).get("sheet") is None
        if has_no_sheet or (self._has_fresh_sheet and len(self.chunks) >= self._stored):
            self._report.timed("socket", *self._absence)
            self._absence = None
