"""A room of Parlour, whose sockets take changes as browsers do."""

import itertools
import json
import time
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from loadtests.bench.evening.script import WORD, Delays, Guest, Party
from loadtests.bench.parlour_side import INK_HEAD, post
from loadtests.bench.rooms import CHUNKS, ROOM_SIZE
from loadtests.bench.swarm import BINARY, TEXT, Swarm

SETTINGS = {"words_from": "drawer", "turns_each": None}
# The generator would take the servers' cores if it kept whole views, and the script needs only these.
FOLLOWED = {f"/game/{name}": name for name in ("phase", "step", "drawer")}
numbers = itertools.count()


class ParlourGuest(Guest):
    def __init__(self, swarm: Swarm, party: "ParlourParty", ticket: dict[str, Any], url: str) -> None:
        super().__init__(swarm, party)
        self.sheet = 0
        self._game = party.game
        self._is_host = not party.guests
        self._token = ticket["token"]
        self.open(url, f"/api/rooms/{ticket['code']}/socket")

    def command(self, **fields: object) -> int:
        self.send(TEXT, json.dumps({"id": str(number := next(numbers)), **fields}).encode())
        return number

    def choose(self) -> None:
        self.sheet = 0
        self.command(type="move", move="choose", step=self._game["step"], word=WORD)

    def draw(self, index: int) -> None:
        self.send(BINARY, INK_HEAD.pack(self.sheet, index, len(CHUNKS[index])) + CHUNKS[index])

    def start_typing(self) -> None:
        self.send(TEXT, b'{"type":"typing"}')

    def say(self, text: str) -> None:
        self.unanswered[self.command(type="say", text=text)] = time.perf_counter()

    def on_open(self) -> None:
        self.send(TEXT, json.dumps({"type": "hello", "token": self._token, "changes": True}).encode())

    def on_message(self, opcode: int, payload: bytes, now: float) -> None:
        if opcode == BINARY:
            offset = 8
            while offset < len(payload):
                offset += 2 + len(CHUNKS[self.held])
                self.chunk_arrived(now)
        elif payload.startswith(b'{"type":"changes"'):
            if self._is_host:
                self._follow(json.loads(payload)["patch"])
        elif payload.startswith(b'{"type":"view"'):
            self.is_ready = True
        elif payload.startswith((b'{"type":"done"', b'{"type":"sheet"', b'{"type":"refused"')):
            self._take_reply(json.loads(payload), now)

    def _follow(self, patch: list[dict[str, Any]]) -> None:
        for change in patch:
            if change["path"] == "/game":
                self._game.update(change["value"])
            elif change["path"] in FOLLOWED:
                self._game[FOLLOWED[change["path"]]] = change.get("value")

    def _take_reply(self, message: dict[str, Any], now: float) -> None:
        if message["type"] == "refused":
            raise SystemExit(f"Refused: {message['message']}")
        if message["type"] == "sheet":
            self.sheet = message["sheet"] if message["open"] else 0
        elif "verdict" in message:
            self.verdict_arrived(int(message["id"]), now)


class ParlourParty(Party):
    def __init__(self, swarm: Swarm, urls: list[str], delays: Delays) -> None:
        super().__init__(delays)
        self.game: dict[str, Any] = {}
        self._seats: dict[int, ParlourGuest] = {}
        with closing(HTTPConnection(urlsplit(urls[0]).netloc)) as http:
            tickets = [post(http, "/api/rooms", "Player 0")]
            tickets += [
                post(http, f"/api/rooms/{tickets[0]['code']}/seats", f"Player {n}") for n in range(1, ROOM_SIZE)
            ]
        for ticket, url in zip(tickets, itertools.cycle(urls), strict=False):
            self._seats[ticket["seat"]] = ParlourGuest(swarm, self, ticket, url)
            self.guests.append(self._seats[ticket["seat"]])

    def start(self) -> None:
        self._seats[1].command(type="start", game="sketch", settings=SETTINGS)

    def next_drawer(self) -> Guest | None:
        return self._seats[self.game["drawer"]] if self.game.get("phase") == "choosing" else None

    def is_drawing(self, drawer: Guest) -> bool:
        return isinstance(drawer, ParlourGuest) and bool(drawer.sheet)
