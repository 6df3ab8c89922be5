"""One big room of Sketch whose sockets take changes: the bytes that it is sent, and how soon."""

import json
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from http.client import HTTPConnection
from random import Random
from typing import Any
from urllib.parse import urlsplit

from loadtests.bench.drawing import draw, percentile_ms
from loadtests.bench.parlour_side import WORD, ParlourSide, Player, SketchRoom
from loadtests.bench.rooms import Room, Tally
from loadtests.bench.swarm import TEXT, Swarm
from loadtests.stack import parlour_stack
from tests.support.changes import with_changes

SETTINGS = {"PARLOUR_MAX_PLAYERS": "100", "PARLOUR_MAX_SPECTATORS": "900"}
SIZES = ((12, 0), (50, 200), (100, 900))
NEIGHBOUR_GUESSES_PER_SECOND = 20


@lru_cache(maxsize=64)
def right_guessers(changes: bytes) -> list[int]:
    patch = json.loads(changes)["patch"]
    return [each["value"] for each in patch if each["op"] == "add" and each["path"].startswith("/game/guessed/")]


class Watcher(Player):
    """Counts what it is sent. Only one that is asked for its game applies the changes."""

    def __init__(self, swarm: Swarm, room: "Crowd", ticket: dict[str, Any]) -> None:
        super().__init__(swarm, room, ticket, takes_changes=True)
        self.crowd = room
        self.text_bytes = self.guesses_seen = 0
        self._held: Any = None
        self._changes: list[bytes] = []

    @property
    def view(self) -> Any:
        self._held = self._held or json.loads(self._view)
        for changes in self._changes:
            self._held = with_changes(self._held, json.loads(changes))
        self._changes.clear()
        return self._held

    @property
    def game(self) -> dict[str, Any]:
        return self.view["game"] or {}

    def on_message(self, opcode: int, payload: bytes, now: float) -> None:
        if opcode == TEXT:
            self.text_bytes += len(payload) + (2 if len(payload) < 126 else 4)
        if payload.startswith(b'{"type":"changes"'):
            if self is self.crowd.players[0]:
                self._changes.append(payload)
            for seat in right_guessers(payload):
                self.guesses_seen += 1
                self.crowd.last_seen_at[seat] = now
        else:
            super().on_message(opcode, payload, now)


class Crowd(Room):
    def __init__(
        self, swarm: Swarm, url: str, players: int, spectators: int, at_once: int = 1, member: type[Watcher] = Watcher
    ) -> None:
        super().__init__()
        self.swarm = swarm
        self.everyone: list[Watcher] = []
        self.players: list[Watcher] = []
        self.last_seen_at: dict[int, float] = {}
        path = "/api/rooms"
        with closing(HTTPConnection(urlsplit(url).netloc)) as http:
            for number in range(players + spectators):
                role = {"role": "spectator"} if number >= players else {}
                http.request("POST", path, json.dumps({"name": f"Player {number}", **role}).encode())
                newcomer = member(swarm, self, json.load(http.getresponse()))
                path = f"/api/rooms/{newcomer.ticket['code']}/seats"
                self.everyone.append(newcomer)
                self.players += [] if role else [newcomer]
                newcomer.connect(url)
                swarm.pump(0)
                swarm.require(lambda: all(each.is_ready for each in self.everyone[: 1 - at_once or None]), "a view")
        swarm.require(lambda: all(each.is_ready for each in self.everyone), "the last views")
        self.code: str = self.everyone[0].ticket["code"]
        self.members = list(self.everyone)
        self.settle()

    def settle(self) -> None:
        """Until nothing more comes."""
        seen = -1
        while seen != (seen := self.text_bytes):
            self.swarm.run_until(lambda: False, 0.3)

    @property
    def text_bytes(self) -> int:
        return sum(each.text_bytes for each in self.everyone)

    def begin_round(self) -> list[Watcher]:
        """Returns the guessers, in no order."""
        host = self.players[0]
        host.command(type="start", game="sketch", settings={"words_from": "drawer", "seconds": 300, "hints": False})
        self.swarm.require(lambda: host.game, "the game to start")
        drawer = self.drawer = self.players[host.game["drawer"] - 1]
        drawer.command(type="move", move="choose", step=host.game["step"], word=WORD)
        self.swarm.require(lambda: all(each.sheet for each in self.everyone), "the sheet")
        return Random(1).sample([each for each in self.players if each is not drawer], len(self.players) - 1)

    def wait_for_guesses(self, count: int) -> None:
        self.swarm.require(lambda: all(each.guesses_seen >= count for each in self.everyone), "a guess to show")


@contextmanager
def one_worker() -> Iterator[ParlourSide]:
    with parlour_stack(environment=SETTINGS) as stack, closing(Swarm()) as swarm:
        yield ParlourSide(swarm, stack)


def measure_guess_bytes(crowd: Crowd, guessers: list[Watcher]) -> None:
    """One at a time, so that none shares a message. The first puts all who have no points down a place."""
    sizes = []
    for count, guesser in enumerate(guessers, 1):
        onlooker = crowd.players[0] if guesser is not crowd.players[0] else crowd.players[1]
        before = onlooker.text_bytes
        guesser.command(type="say", text=WORD)
        crowd.wait_for_guesses(count)
        crowd.swarm.run_until(lambda: False, 0.1)
        sizes.append(onlooker.text_bytes - before)
    print(f"A right guess at {len(crowd.everyone)} seats: {min(sizes)} to {max(sizes)} bytes a seat, with its notice")


def measure_round_bytes(side: ParlourSide, players: int, spectators: int) -> None:
    """People come one by one. Each guesser types, misses once, and then has it."""
    crowd = Crowd(side.swarm, side.stack.urls[0], players, spectators)
    joined = crowd.text_bytes
    for count, guesser in enumerate(crowd.begin_round(), 1):
        guesser.send(TEXT, b'{"type":"typing"}')
        guesser.command(type="say", text="a windmill")
        guesser.command(type="say", text=WORD)
        crowd.wait_for_guesses(count)
    crowd.settle()
    played = crowd.text_bytes - joined
    print(f"{players} and {spectators}: all join {joined / 1e6:.1f} MB; one round {played / 1e6:.1f} MB, ink aside")


def measure_delays(side: ParlourSide, crowd: Crowd, guessers: list[Watcher], seconds: int) -> float:
    """Both rooms draw. In the crowd, each guesser types, misses once and has it, at moments taken at random."""
    neighbours = SketchRoom(side.swarm, side.stack.urls)
    neighbours.begin_round(side.swarm)
    others = [player for player in neighbours.players if player is not neighbours.drawer]
    random, already = Random(2), crowd.players[0].guesses_seen
    plan: list[tuple[float, Player, str | None]] = [
        (number / NEIGHBOUR_GUESSES_PER_SECOND, others[number % len(others)], "a windmill")
        for number in range(seconds * NEIGHBOUR_GUESSES_PER_SECOND)
    ]
    for guesser in guessers:
        moments = sorted(random.uniform(0, seconds - 0.1) for _ in range(3))
        plan += [(moment, guesser, text) for moment, text in zip(moments, (None, "a windmill", WORD), strict=True)]
    plan.sort(key=lambda step: -step[0])
    guessed_at: dict[int, float] = {}
    verdicts: list[float] = []

    def guess(elapsed: float) -> None:
        # `draw` gives every room one tally, and only the small room's verdicts are wanted.
        if neighbours.tally.verdict_delays is not verdicts:
            neighbours.tally = Tally(verdict_delays=verdicts)
        while plan and plan[-1][0] <= elapsed:
            _, player, text = plan.pop()
            if text is None:
                player.send(TEXT, b'{"type":"typing"}')
            else:
                if text == WORD:
                    guessed_at[player.ticket["seat"]] = time.perf_counter()
                player.command(type="say", text=text)

    side.rooms = [crowd, neighbours]
    run = draw(side, seconds, guess)
    crowd.wait_for_guesses(already + len(guessers))
    side.swarm.require(lambda: not any(player.unanswered for player in others), "the verdicts")
    delays = [crowd.last_seen_at[seat] - moment for seat, moment in guessed_at.items()]
    for what, times in (
        (f"A right guess reaches all {len(crowd.everyone)}", delays),
        ("A verdict next door", verdicts),
    ):
        p50, p99, worst = (percentile_ms(times, share) for share in (0.5, 0.99, 1))
        print(f"{what}: p50 {p50:.0f} ms  p99 {p99:.0f} ms  worst {worst:.0f} ms  of {len(times)}")
    print(f"The crowd's ink meanwhile: {run}; dropped {side.swarm.dropped}")
    return percentile_ms(delays, 0.99)


def measure_crowd_bytes() -> None:
    with one_worker() as side:
        measure_round_bytes(side, *SIZES[1])
        for players, spectators in SIZES[:2]:
            crowd = Crowd(side.swarm, side.stack.urls[0], players, spectators, at_once=50)
            measure_guess_bytes(crowd, crowd.begin_round()[:9])


def measure_thousand(seconds: int) -> float:
    with one_worker() as side:
        started = time.perf_counter()
        crowd = Crowd(side.swarm, side.stack.urls[0], *SIZES[2], at_once=50)
        print(f"{len(crowd.everyone)} joined in {time.perf_counter() - started:.0f} s", flush=True)
        guessers = crowd.begin_round()
        measure_guess_bytes(crowd, guessers[:5])
        # One never has it, so that the round outlasts the drawing.
        return measure_delays(side, crowd, guessers[5:-1], seconds)
