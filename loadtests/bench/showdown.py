"""A crowd plays a round of Showdown on two workers: how soon each phase turns over, and how a small room fares."""

import heapq
import itertools
import json
import re
import socket
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from random import Random
from typing import Any
from urllib.parse import urlsplit

import jsonpatch

from loadtests.bench.drawing import percentile_ms
from loadtests.bench.parlour_side import Player, SketchRoom
from loadtests.bench.rooms import Room
from loadtests.bench.swarm import BINARY, Link, Swarm
from loadtests.stack import parlour_stack

TURNOVER_MS, NEIGHBOUR_MS = 1000, 100
PHASES = ("drawing", "judging", "final", "result", "finished")
CHUNKS_DRAWN, GUESS_SECONDS = 40, 0.05
# The seconds over which a drawing is made, and that a person looks at a pair or at the finalists.
DRAWING, LOOKING = (10, 30), {"judging": (1.5, 3.5), "final": (3, 10)}
# Parsing every change on every socket would cost the load more than the server.
FOLLOWED = re.compile(r'\{"op":"\w+","path":"/game(/(phase|step|deadline|offered)\b[^"]*)?"')


class Fetcher(Link):
    """A device's HTTP connection, which fetches one sheet after another."""

    def __init__(self, swarm: Swarm, url: str, ticket: dict[str, Any]) -> None:
        super().__init__(swarm)
        self.wanted: list[int] = []
        self.delays: list[float] = []
        self._address, self._ticket, self._unread = urlsplit(url), ticket, b""
        self._is_open = False

    def fetch(self, sheets: list[int]) -> None:
        was_idle = not self.wanted
        self.wanted += sheets
        if was_idle and sheets:
            self._ask()

    def read(self, now: float) -> None:
        data = self.socket.recv(65536)
        if not data:
            self._is_open = False
            self.close()
            return
        self._unread += data
        head, whole, body = self._unread.partition(b"\r\n\r\n")
        if whole and len(body) == int(re.findall(rb"content-length: (\d+)", head.lower())[0]):
            if not head.startswith(b"HTTP/1.1 200"):
                raise SystemExit(f"A sheet was refused: {body!r}")
            self.delays.append(now - self._asked_at)
            self._unread, self.wanted = b"", self.wanted[1:]
            if self.wanted:
                self._ask()

    def _ask(self) -> None:
        if not self._is_open:
            self.socket = socket.create_connection((self._address.hostname, self._address.port))
            self.swarm.add(self)
            self._is_open = True
        self._asked_at = time.perf_counter()
        self.socket.sendall(
            f"GET /api/rooms/{self._ticket['code']}/sheets/{self.wanted[0]} HTTP/1.1\r\n"
            f"Host: {self._address.netloc}\r\nAuthorization: Bearer {self._ticket['token']}\r\n\r\n".encode()
        )


class Entrant(Player):
    """Draws if it plays, fetches what it is offered, and picks."""

    def __init__(self, crowd: "Crowd", url: str, ticket: dict[str, Any]) -> None:
        super().__init__(crowd.swarm, crowd, ticket, takes_changes=True)
        self.crowd = crowd
        self.fetcher = Fetcher(crowd.swarm, url, ticket)
        self.seen: Any = {"game": None}
        self.connect(url)

    def on_message(self, opcode: int, payload: bytes, now: float) -> None:
        if payload.startswith(b'{"type":"changes"'):
            text = payload.decode()
            if patch := [json.JSONDecoder().raw_decode(text, found.start())[0] for found in FOLLOWED.finditer(text)]:
                self._follow(patch, now)
        elif payload.startswith(b'{"type":"sheet"'):
            self.sheet = json.loads(payload)["sheet"]
            self._draw()
        elif payload.startswith(b'{"type":"refused"') and json.loads(payload)["code"] == "too_late":
            self.crowd.too_late += 1
        elif opcode != BINARY:
            super().on_message(opcode, payload, now)

    def _follow(self, patch: list[Any], now: float) -> None:
        offered = str((self.seen["game"] or {}).get("offered"))
        self.seen = jsonpatch.apply_patch(self.seen, patch, in_place=True)
        game = self.seen["game"]
        self.crowd.seen_at.setdefault(game["phase"], {}).setdefault(self, now)
        if game["deadline"]:
            self.crowd.deadlines.setdefault(game["phase"], game["deadline"] / 1000 - time.time() + time.perf_counter())
        if game["offered"] and str(game["offered"]) != offered:
            self.fetcher.fetch([each["sheet"] for each in game["offered"]])
            piece = self.crowd.random.choice(game["offered"])["piece"]
            self.crowd.later(self.crowd.random.uniform(*LOOKING[game["phase"]]), self._move("pick", piece=piece))

    def _draw(self) -> None:
        seconds = self.crowd.random.uniform(*DRAWING)
        for index in range(CHUNKS_DRAWN):
            self.crowd.later(seconds * index / CHUNKS_DRAWN, partial(self.send_chunk, index))
        self.crowd.later(seconds, self._move("done"))

    def _move(self, move: str, **fields: int) -> Callable[[], None]:
        phase, step = self.seen["game"]["phase"], self.seen["game"]["step"]

        def send() -> None:
            if self.seen["game"]["step"] == step:
                self.crowd.acted_at[phase] = time.perf_counter()
                self.command(type="move", move=move, step=step, **fields)

        return send


class Crowd(Room):
    def __init__(self, swarm: Swarm, urls: list[str], size: int) -> None:
        super().__init__()
        self.swarm, self.random, self.too_late = swarm, Random(1), 0
        # By phase: when each socket first saw it, when its last move was sent, and its deadline.
        self.seen_at: dict[str, dict[Entrant, float]] = {}
        self.acted_at: dict[str, float] = {}
        self.deadlines: dict[str, float] = {}
        self.everyone: list[Entrant] = []
        self._plan: list[tuple[float, int, Callable[[], None]]] = []
        self._numbers = itertools.count()
        path = "/api/rooms"
        with closing(HTTPConnection(urlsplit(urls[0]).netloc)) as http:
            for number, url in zip(range(2 * size), itertools.cycle(urls)):
                role = {"role": "spectator"} if number >= size else {}
                http.request("POST", path, json.dumps({"name": f"Player {number}", **role}).encode())
                self.everyone.append(Entrant(self, url, json.load(http.getresponse())))
                path = f"/api/rooms/{self.everyone[0].ticket['code']}/seats"
                swarm.pump(0)
                swarm.require(lambda: all(each.is_ready for each in self.everyone[:-50]), "a view")
        swarm.require(lambda: all(each.is_ready for each in self.everyone), "a view")
        swarm.run_until(lambda: False, 2)

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._plan, (time.perf_counter() + seconds, next(self._numbers), action))

    def is_over(self) -> bool:
        """Does what is due meanwhile."""
        while self._plan and self._plan[0][0] <= time.perf_counter():
            heapq.heappop(self._plan)[2]()
        return len(self.seen_at.get("finished", ())) == len(self.everyone)


def play(swarm: Swarm, crowd: Crowd, neighbours: SketchRoom) -> dict[str, float]:
    """Returns when each phase was due: at the last move of the one before, or at its deadline if it ran out."""
    guessers = itertools.cycle(player for player in neighbours.players if player is not neighbours.drawer)
    host = crowd.everyone[0]

    def guess() -> None:
        next(guessers).command(type="say", text="a windmill")
        crowd.later(GUESS_SECONDS, guess)

    guess()
    due_at = {"drawing": time.perf_counter()}
    host.command(type="start", game="showdown", settings={"rounds": 1})
    if not swarm.run_until(crowd.is_over, 200):
        raise SystemExit("The round did not end.")
    for before, phase in itertools.pairwise(PHASES):
        deadline = crowd.deadlines[before]
        has_run_out = min(crowd.seen_at[phase].values()) > deadline
        due_at[phase] = deadline if has_run_out else crowd.acted_at[before]
    return due_at


def measure_showdown(size: int) -> None:
    settings = {"PARLOUR_MAX_PLAYERS": str(max(size, 15)), "PARLOUR_MAX_SPECTATORS": str(size)}
    with parlour_stack(servers=2, environment=settings) as stack, closing(Swarm()) as swarm:
        crowd = Crowd(swarm, stack.urls, size)
        neighbours = SketchRoom(swarm, stack.urls)
        neighbours.begin_round(swarm)
        due_at = play(swarm, crowd, neighbours)
    turnovers = {phase: 1000 * (max(crowd.seen_at[phase].values()) - due_at[phase]) for phase in PHASES}
    for phase, taken in turnovers.items():
        print(f"{phase:9} reaches all {2 * size} in {taken:.0f} ms")
    fetches = [delay for each in crowd.everyone for delay in each.fetcher.delays]
    for what, times in (("A sheet", fetches), ("A verdict next door", neighbours.tally.verdict_delays)):
        p50, p99, worst = (percentile_ms(times, share) for share in (0.5, 0.99, 1))
        print(f"{what}: p50 {p50:.0f} ms  p99 {p99:.0f} ms  worst {worst:.0f} ms  of {len(times)}")
    print(f"Picks too late {crowd.too_late}; sockets dropped {swarm.dropped}")
    if max(turnovers.values()) >= TURNOVER_MS or p99 >= NEIGHBOUR_MS or swarm.dropped:
        raise SystemExit(f"Missed: every phase in under {TURNOVER_MS} ms, and a p99 next door under {NEIGHBOUR_MS} ms.")
