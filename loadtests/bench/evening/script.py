"""What a room does, round after round. Both sides play the same script."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random

from loadtests.bench.drawing import CHUNKS_PER_SECOND
from loadtests.bench.rooms import CHUNKS_PER_STROKE
from loadtests.bench.swarm import Link, Swarm

WORD = "lighthouse"
MISSES = (
    "tower",
    "candle",
    "a rocket",
    "chimney",
    "is it a lamp",
    "castle",
    "Pencil",
    "ice cream",
    "lighthous",
    "pole",
)
CHOOSING_SECONDS, DRAWING_SECONDS, REVEAL_SECONDS = 3, 40, 5
ROUND_SECONDS = CHOOSING_SECONDS + DRAWING_SECONDS + REVEAL_SECONDS
# A stroke takes one second of these.
SECONDS_PER_STROKE = 2
SECONDS_PER_GUESS, TYPING_SECONDS, EARLIEST_RIGHT = 8, 1.5, 12
POLL_SECONDS = 0.05


@dataclass
class Delays:
    ink: list[float] = field(default_factory=list)
    verdicts: list[float] = field(default_factory=list)


class Guest(Link):
    def __init__(self, swarm: Swarm, party: "Party") -> None:
        super().__init__(swarm)
        self.party = party
        self.held = 0
        self.unanswered: dict[int, float] = {}

    def choose(self) -> None:
        raise NotImplementedError

    def draw(self, index: int) -> None:
        raise NotImplementedError

    def start_typing(self) -> None:
        raise NotImplementedError

    def say(self, text: str) -> None:
        raise NotImplementedError

    def chunk_arrived(self, now: float) -> None:
        self.party.delays.ink.append(now - self.party.sent_at[self.held])
        self.held += 1

    def verdict_arrived(self, number: int, now: float) -> None:
        self.party.delays.verdicts.append(now - self.unanswered.pop(number))


class Party:
    def __init__(self, delays: Delays) -> None:
        self.delays = delays
        self.guests: list[Guest] = []
        self.sent_at: list[float] = []
        self.rounds = 0

    def start(self) -> None:
        raise NotImplementedError

    def next_drawer(self) -> Guest | None:
        """None until the room is choosing."""
        raise NotImplementedError

    def is_drawing(self, drawer: Guest) -> bool:
        raise NotImplementedError

    def play(self, random: Random) -> Iterator[float]:
        """Yields the moment at which it wants to go on. It waits for the server only between phases."""
        self.start()
        while True:
            while not (drawer := self.next_drawer()):
                yield time.perf_counter() + POLL_SECONDS
            yield time.perf_counter() + CHOOSING_SECONDS
            self.sent_at = []
            for guest in self.guests:
                guest.held = 0
            drawer.choose()
            while not self.is_drawing(drawer):
                yield time.perf_counter() + POLL_SECONDS
            yield from self._play_round(drawer, random)
            self.rounds += 1
            yield time.perf_counter() + REVEAL_SECONDS

    def _play_round(self, drawer: Guest, random: Random) -> Iterator[float]:
        """The last to guess right does so once everything else has arrived, so a round that ends has lost nothing."""
        guessers = [guest for guest in self.guests if guest is not drawer]
        began_at = time.perf_counter()
        for moment, act in sorted(self._plan(drawer, guessers, random), key=lambda step: step[0]):
            yield began_at + moment
            act()
        yield began_at + DRAWING_SECONDS
        while any(guest.held != len(self.sent_at) or guest.unanswered for guest in guessers):
            if time.perf_counter() > began_at + 2 * DRAWING_SECONDS:
                raise SystemExit("Ink or a verdict was lost.")
            yield time.perf_counter() + POLL_SECONDS
        guessers[-1].say(WORD)

    def _plan(self, drawer: Guest, guessers: list[Guest], random: Random) -> Iterator[tuple[float, Callable[[], None]]]:
        for index in range(DRAWING_SECONDS // SECONDS_PER_STROKE * CHUNKS_PER_STROKE):
            stroke, place = divmod(index, CHUNKS_PER_STROKE)
            yield stroke * SECONDS_PER_STROKE + place / CHUNKS_PER_SECOND, partial(self._draw, drawer)
        for guest in guessers:
            right_at = DRAWING_SECONDS if guest is guessers[-1] else random.uniform(EARLIEST_RIGHT, DRAWING_SECONDS)
            moment = 0.0
            while (moment := moment + random.uniform(0.5, 1.5) * SECONDS_PER_GUESS) < right_at - TYPING_SECONDS:
                yield moment - TYPING_SECONDS, guest.start_typing
                yield moment, partial(guest.say, random.choice(MISSES))
            yield right_at - TYPING_SECONDS, guest.start_typing
            if guest is not guessers[-1]:
                yield right_at, partial(guest.say, WORD)

    def _draw(self, drawer: Guest) -> None:
        self.sent_at.append(time.perf_counter())
        drawer.draw(len(self.sent_at) - 1)
