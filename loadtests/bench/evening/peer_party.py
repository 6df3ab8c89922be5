"""A room of `peer/game.js`."""

import base64
import itertools
import json
import time
from typing import Any

from loadtests.bench.evening.script import WORD, Delays, Guest, Party
from loadtests.bench.rooms import CHUNKS, CHUNKS_PER_STROKE, ROOM_SIZE
from loadtests.bench.swarm import TEXT, Swarm

numbers = itertools.count()


class PeerGuest(Guest):
    def __init__(self, swarm: Swarm, party: "PeerParty", url: str) -> None:
        super().__init__(swarm, party)
        self.phase: dict[str, Any] = {}
        self._place = {"room": party.name, "seat": len(party.guests)}
        self.open(url, "/socket.io/?EIO=4&transport=websocket")

    def emit(self, *event: object, answer_to: int | str = "") -> None:
        self.send(TEXT, f"42{answer_to}{json.dumps(event, separators=(',', ':'))}".encode())

    def choose(self) -> None:
        self.emit("choose", WORD)

    def draw(self, index: int) -> None:
        self.emit("ink", base64.b64encode(CHUNKS[index]).decode(), index % CHUNKS_PER_STROKE == CHUNKS_PER_STROKE - 1)

    def start_typing(self) -> None:
        self.emit("typing")

    def say(self, text: str) -> None:
        self.unanswered[number := next(numbers)] = time.perf_counter()
        self.emit("say", text, answer_to=number)

    def on_message(self, _opcode: int, payload: bytes, now: float) -> None:
        if payload.startswith(b'42["ink"'):
            self.chunk_arrived(now)
        elif payload.startswith(b'42["phase"'):
            self.phase = json.loads(payload[2:])[1]
        elif payload.startswith(b"43") and b"verdict" in payload:
            self.verdict_arrived(int(payload[2 : payload.index(b"[")]), now)
        elif payload == b"2":
            self.send(TEXT, b"3")
        elif payload.startswith(b"40"):
            self.is_ready = True
        elif payload.startswith(b"0"):
            self.send(TEXT, f"40{json.dumps(self._place)}".encode())


class PeerParty(Party):
    def __init__(self, swarm: Swarm, urls: list[str], delays: Delays) -> None:
        super().__init__(delays)
        self.name = f"room {next(numbers)}"
        for url in itertools.islice(itertools.cycle(urls), ROOM_SIZE):
            self.guests.append(guest := PeerGuest(swarm, self, url))
        self._onlooker = guest

    def start(self) -> None:
        self._onlooker.emit("start")

    def next_drawer(self) -> Guest | None:
        phase = self._onlooker.phase
        drawer: Guest | None = self.guests[phase["drawer"]] if phase.get("phase") == "choosing" else None
        return drawer

    def is_drawing(self, drawer: Guest) -> bool:
        return isinstance(drawer, PeerGuest) and drawer.phase["phase"] == "drawing"
