"""The evening on each side in turn: its CPU, and how many players it holds."""

import gc
import heapq
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from random import Random
from typing import NamedTuple

from loadtests.bench.comparisons import HELD_MS
from loadtests.bench.drawing import percentile_ms
from loadtests.bench.evening.parlour_party import ParlourParty
from loadtests.bench.evening.peer_party import PeerParty
from loadtests.bench.evening.script import ROUND_SECONDS, Delays, Party
from loadtests.bench.peer_side import peer_stack
from loadtests.bench.rooms import ROOM_SIZE
from loadtests.bench.side import Side
from loadtests.bench.swarm import Swarm
from loadtests.stack import Stack, parlour_stack

Seater = Callable[[Swarm, list[str], Delays], Party]
SIDES: dict[str, tuple[Callable[[], AbstractContextManager[Stack]], Seater]] = {
    "Socket.IO": (lambda: peer_stack("game.js"), PeerParty),
    "Parlour": (lambda: parlour_stack(servers=2), ParlourParty),
}
STEP_SECONDS = 10


class Stretch(NamedTuple):
    servers_ms: float
    database_ms: float
    ink_ms: float
    verdict_ms: float
    lag_ms: float

    def __str__(self) -> str:
        return (
            f"CPU {self.servers_ms + self.database_ms:.0f} ms a second (servers {self.servers_ms:.0f}, PostgreSQL "
            f"{self.database_ms:.0f})  p99 ink {self.ink_ms:.1f} ms, verdicts {self.verdict_ms:.1f} ms  "
            f"generator p99 {self.lag_ms:.1f} ms late"
        )


class Evening:
    """Every room is seated first. They then begin to play one after another, `gap` seconds apart."""

    def __init__(self, side: Side, seat: Seater, rooms: int, gap: float) -> None:
        self._side = side
        self._delays = Delays()
        self.parties: list[Party] = []
        for _ in range(rooms):
            self.parties.append(seat(side.swarm, side.stack.urls, self._delays))
            side.swarm.require(lambda: all(guest.is_ready for guest in self.parties[-1].guests), "a room's sockets")
        gc.collect()
        gc.freeze()
        now = time.perf_counter()
        self._due = [(now + place * gap, place, party.play(Random(place))) for place, party in enumerate(self.parties)]

    def play(self, seconds: float) -> Stretch:
        swarm, delays = self._side.swarm, self._delays
        lags: list[float] = []
        delays.ink, delays.verdicts = [], []
        before, ends_at = self._side.cpu(), time.perf_counter() + seconds
        while (now := time.perf_counter()) < ends_at:
            due, place, script = self._due[0]
            if due > now or len(lags) % 16 == 0:
                swarm.pump(due - now)
            if due <= now:
                lags.append(now - due)
                heapq.heapreplace(self._due, (next(script), place, script))
        if swarm.dropped:
            raise SystemExit(f"{swarm.dropped} sockets were closed.")
        servers, database = ((now - then) * 1000 / seconds for then, now in zip(before, self._side.cpu(), strict=True))
        return Stretch(servers, database, *(percentile_ms(each, 0.99) for each in (delays.ink, delays.verdicts, lags)))


@contextmanager
def evening_on(name: str, rooms: int, gap: float) -> Iterator[Evening]:
    start, seat = SIDES[name]
    with start() as stack, closing(Swarm()) as swarm:
        yield Evening(Side(swarm, stack), seat, rooms, gap)


def cpu_of(name: str, rooms: int) -> float:
    """The rooms begin during one round's length, and the next is measured, so it holds every phase of every room."""
    with evening_on(name, rooms, ROUND_SECONDS / rooms) as evening:
        evening.play(ROUND_SECONDS)
        stretch = evening.play(ROUND_SECONDS)
    print(f"{name:10} {rooms} rooms, {sum(party.rounds for party in evening.parties)} rounds ended: {stretch}")
    return stretch.servers_ms + stretch.database_ms


def compare_evenings(rooms: int) -> float:
    theirs, ours = (cpu_of(name, rooms) for name in SIDES)
    print(f"evening_ratio={ours / theirs:.3f}")
    return ours / theirs


def players_held(name: str, step: int, most: int) -> int:
    """Until a p99, with the generator's lateness, has passed the mark in two steps running."""
    held = 0
    with evening_on(name, most, STEP_SECONDS / step) as evening:
        evening.play(STEP_SECONDS)
        for rooms in range(step, most + 1, step):
            stretch = evening.play(STEP_SECONDS)
            print(f"{name:10} {rooms} rooms and more: {stretch}", flush=True)
            if max(stretch.ink_ms, stretch.verdict_ms) + stretch.lag_ms < HELD_MS:
                held = rooms
            elif rooms > held + step:
                break
    return held * ROOM_SIZE


def compare_players_held(step: int, most: int) -> float:
    theirs, ours = (players_held(name, step, most) for name in SIDES)
    print(f"Players held with p99 under {HELD_MS} ms, of {most * ROOM_SIZE} seated: Parlour {ours}, Socket.IO {theirs}")
    return ours
