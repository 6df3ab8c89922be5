"""A player who keeps to docs/protocol.md as the browser does, and remembers all that it was promised."""

import asyncio
import itertools
from contextlib import suppress

import httpx

from tests.faults.link import Link
from tests.faults.pad import Pad
from tests.support.changes import with_changes
from tests.support.clients import socket_url
from tests.support.ink import ink_message, read_ink_message
from tests.support.records import parse

RETRY_SECONDS = 1


class Bot:
    def __init__(self, server, ticket, random, http):
        self.code, self.seat, self.token = ticket["code"], ticket["seat"], ticket["token"]
        self.view, self.is_live, self.reconnects = None, False, 0
        self.lines, self.answered, self.unanswered = [], [], {}
        self._link = Link(socket_url(server, self.code), self, random)
        self.pad = Pad(self._link.send, lambda *late: self._late.append(asyncio.create_task(self._hand_in(*late))))
        self._http, self._url, self._late = http, f"{server.url}/api/rooms/{self.code}", []
        self._numbers = itertools.count(1)

    def __str__(self):
        return f"seat {self.seat} of {self.code}"

    @property
    def game(self):
        return self.view and self.view.game

    async def stay_connected(self):
        try:
            code = await self._link.run()
        finally:
            for task in self._late:
                task.cancel()
        raise AssertionError(f"{self} lost its seat, with close code {code}")

    def ask(self, command):
        """Returns a future of the answer. The command is sent again after each reconnect until then."""
        command = {**command, "id": f"{self.seat}.{next(self._numbers)}"}
        answer = asyncio.get_running_loop().create_future()
        self.unanswered[command["id"]] = command, answer
        if self.is_live:
            self._link.send(command)
        return answer

    def chatter(self):
        """Says a line that has not been said before."""
        return self.ask({"type": "say", "text": f"line {self.seat}.{next(self._numbers)}"})

    def opened(self):
        last_line = self.lines[-1].seq if self.lines else 0
        self._link.send(
            {"type": "hello", "token": self.token, "chat": last_line, "ink": self.pad.cursor, "changes": True}
        )

    def lost(self):
        self.is_live = False
        self.pad.disconnected()

    def received(self, data):
        if isinstance(data, bytes):
            self.pad.received(*read_ink_message(data))
            return
        message = parse(data)
        match message.type:
            case "view":
                self._show(message)
            case "changes":
                self._show(with_changes(self.view, message))
            case "chat":
                for line in message.lines:
                    self._add_line(line)
            case "sheet":
                self.pad.counted(message.sheet, message["count"], message.open)
            # `sheet_closed` may be about the sheet before this one, and the count that follows it says all.
            case "refused" if message.code in {"bad_ink", "not_drawer", "sheet_full"}:
                self.pad.refused()
            case "done" | "refused" if message.id:
                command, answer = self.unanswered.pop(message.id)
                self.answered.append((command, message))
                if not answer.cancelled():
                    answer.set_result(message)

    async def _hand_in(self, sheet, first, chunks):
        """As frontend/src/net/lateInk.ts does. The ledger finds whatever is refused for good."""
        headers = {"Authorization": f"Bearer {self.token}"}
        while True:
            with suppress(httpx.TransportError):
                body = ink_message(sheet, first, chunks[first:])
                answer = await self._http.post(f"{self._url}/sheets/{sheet}", content=body, headers=headers, timeout=10)
                refusal = answer.json() if answer.is_client_error else {}
                if refusal.get("details", {}).get("count", first) < first:
                    first = refusal["details"]["count"]
                    continue
                if not answer.is_server_error and refusal.get("code") not in {"paused", "too_fast"}:
                    return
            await asyncio.sleep(RETRY_SECONDS)

    def _add_line(self, line):
        if line.get("notice") == "erased":
            seq, seat = line.details.get("line"), line.details.get("by", 0)
            self.lines = [
                held
                for held in self.lines
                if held.seq != seq and seat not in {held.seat, held.get("details", {}).get("seat")}
            ]
        self.lines.append(line)

    def _show(self, view):
        if not self.is_live:
            self.reconnects += self.view is not None
            self._link.succeeded()
            for command, _ in self.unanswered.values():
                self._link.send(command)
        self.view, self.is_live = view, True
        self.pad.named(view.game and view.game.sheet)
