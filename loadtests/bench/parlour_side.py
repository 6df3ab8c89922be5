"""Parlour over its real protocol: rooms in a round of Sketch."""

import itertools
import json
import struct
import time
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from loadtests.bench.rooms import CHUNKS, ROOM_SIZE, Member, Room
from loadtests.bench.side import Side
from loadtests.bench.swarm import BINARY, TEXT, Swarm

WORD = "lighthouse"
INK_HEAD = struct.Struct("<IIH")
command_ids = itertools.count()


class Player(Member):
    takes_pad = False

    def __init__(self, swarm: Swarm, room: Room, ticket: dict[str, Any], *, takes_changes: bool = False) -> None:
        super().__init__(swarm, room)
        self.takes_changes = takes_changes
        self.ticket = ticket
        self.sheet = 0
        self.unanswered: dict[str, float] = {}
        # Where to reconnect. With nowhere, a closed socket counts against the run.
        self.fallback: str | None = None
        self._view = b""

    @property
    def game(self) -> dict[str, Any]:
        return json.loads(self._view)["game"] or {}

    def connect(self, url: str) -> None:
        self.open(url, f"/api/rooms/{self.ticket['code']}/socket")

    def command(self, **fields: object) -> None:
        command_id = str(next(command_ids))
        self.unanswered[command_id] = time.perf_counter()
        self.send(TEXT, json.dumps({"id": command_id, **fields}).encode())

    def send_chunk(self, index: int) -> None:
        self.send(BINARY, INK_HEAD.pack(self.sheet, index, len(CHUNKS[index])) + CHUNKS[index])

    def on_open(self) -> None:
        held = {"sheet": self.sheet, "count": self.held}
        hello = {"type": "hello", "token": self.ticket["token"], "ink": held, "changes": self.takes_changes}
        self.send(TEXT, json.dumps({**hello, "pad": self.takes_pad}).encode())

    def on_close(self) -> None:
        if self.fallback:
            self.connect(self.fallback)
        else:
            super().on_close()

    def on_message(self, opcode: int, payload: bytes, now: float) -> None:
        if opcode == BINARY:
            self._take_ink(payload, now)
        elif payload.startswith(b'{"type":"view"'):
            self._view = payload
            self.is_ready = self.is_ready or not self.sheet
        elif not payload.startswith(b'{"type":"chat"'):
            self._take_reply(json.loads(payload), now)

    def _take_ink(self, payload: bytes, now: float) -> None:
        index, offset = int.from_bytes(payload[4:8], "little"), 8
        while offset < len(payload):
            end = offset + 2 + len(CHUNKS[index])
            if index != self.held or payload[offset + 2 : end] != CHUNKS[index]:
                raise SystemExit(f"Chunk {index} came out of order, or changed.")
            self.arrived(index, now)
            index, offset = index + 1, end

    def _take_reply(self, message: dict[str, Any], now: float) -> None:
        if message["type"] == "refused":
            raise SystemExit(f"Refused: {message['message']}")
        if message["type"] == "done":
            asked_at = self.unanswered.pop(message["id"])
            if "verdict" in message:
                self.room.tally.verdict_delays.append(now - asked_at)
        elif message["type"] == "sheet":
            self.sheet, self.held, self.is_ready = message["sheet"], min(self.held, message["count"]), True
            if self is self.room.drawer:
                for index in range(message["count"], len(self.room.sent_at)):
                    self.send_chunk(index)


class SketchRoom(Room):
    def __init__(self, swarm: Swarm, urls: list[str], *, takes_changes: bool = False) -> None:
        super().__init__()
        http = HTTPConnection(urlsplit(urls[0]).netloc)
        tickets = [post(http, "/api/rooms", "Player 0")]
        tickets += [post(http, f"/api/rooms/{tickets[0]['code']}/seats", f"Player {n}") for n in range(1, ROOM_SIZE)]
        http.close()
        self.players = [Player(swarm, self, ticket, takes_changes=takes_changes) for ticket in tickets]
        self.members = list(self.players)
        for player, url in zip(self.players, itertools.cycle(urls), strict=False):
            player.connect(url)
        swarm.require(lambda: all(player.is_ready for player in self.players), "the first views")

    def begin_round(self, swarm: Swarm) -> None:
        host = self.players[0]
        host.command(type="start", game="sketch", settings={"words_from": "drawer", "seconds": 300})
        swarm.require(lambda: host.game, "the game to start")
        drawer = self.drawer = self.players[host.game["drawer"] - 1]
        drawer.command(type="move", move="choose", step=host.game["step"], word=WORD)
        swarm.require(lambda: all(player.sheet for player in self.players), "the sheet")


def post(http: HTTPConnection, path: str, name: str) -> dict[str, Any]:
    http.request("POST", path, json.dumps({"name": name}).encode())
    return dict(json.load(http.getresponse()))


class ParlourSide(Side):
    name = "Parlour"

    def seat_rooms(self, count: int, urls: list[str] | None = None, *, takes_changes: bool = False) -> list[SketchRoom]:
        return [SketchRoom(self.swarm, urls or self.stack.urls, takes_changes=takes_changes) for _ in range(count)]

    def grow_to(self, count: int, urls: list[str] | None = None) -> None:
        for room in self.seat_rooms(count - len(self.rooms), urls):
            room.begin_round(self.swarm)
            self.rooms.append(room)

    @property
    def players(self) -> list[Player]:
        return [member for room in self.rooms for member in room.members if isinstance(member, Player)]
