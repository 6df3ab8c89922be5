"""How long one room's guesses and ink take while another process misbehaves on the same worker."""

import asyncio
import multiprocessing
import time
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

import uvloop

from loadtests.bench.cliffs import CLIFFS
from loadtests.bench.drawing import percentile_ms
from loadtests.bench.ground import Ground, Missed
from loadtests.bench.pests import PESTS, Seat, begin_drawing, room
from loadtests.bench.swarm import Swarm
from loadtests.stack import Stack, parlour_stack
from tests.support.ink import END, ink_message

TARGET_MS = 100
GUESS_SECONDS = 0.01
# The guesser goes faster than a person may, and the neighbour meets the shipped limit on codes.
SETTINGS = {"PARLOUR_CHAT_PER_SECOND": "1000", "PARLOUR_UNKNOWN_CODES_PER_MINUTE": "30", "PARLOUR_MAX_PLAYERS": "500"}


class Trouble(NamedTuple):
    """On the clock that all processes share."""

    began_at: float
    ended_at: float
    outcome: str = ""
    is_missed: bool = False


class Sample(NamedTuple):
    asked_at: float
    answered_at: float
    verdict_seconds: float
    ink_seconds: float
    memory: int


def misbehave(pest: Callable[[str], Awaitable[None]], url: str, seconds: int) -> Trouble:
    async def repeat() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    await pest(urlsplit(url).netloc)

    began_at = time.monotonic()
    uvloop.run(repeat())
    return Trouble(began_at, time.monotonic())


def go_over(cliff: Callable[[Ground], Callable[[], str]], url: str, database: str, size: int, seconds: int) -> Trouble:
    """What follows from the strike counts too, for a second."""
    with closing(Swarm()) as swarm:
        strike = cliff(Ground(url, database, swarm, size, seconds))
        swarm.run_until(lambda: False, 1)
        began_at = time.monotonic()
        try:
            outcome = strike()
        except Missed as missed:
            return Trouble(began_at, time.monotonic(), str(missed), is_missed=True)
        outcome = f"{outcome}; took {time.monotonic() - began_at:.1f} s"
        swarm.run_until(lambda: False, 1)
        return Trouble(began_at, time.monotonic(), outcome)


async def sample(drawer: Seat, guesser: Seat, index: int) -> tuple[float, float]:
    """How long a guess takes to be judged, and then a chunk to reach the guesser."""
    asked_at = time.monotonic()
    if "verdict" not in (answer := await guesser.ask("say", text="a windmill")):
        raise SystemExit(f"A guess was not judged: {answer}")
    drawn_at = time.monotonic()
    await drawer.socket.send(ink_message(drawer.game["sheet"], index, [END]))
    while await guesser.hear():
        pass
    return drawn_at - asked_at, time.monotonic() - drawn_at


async def watch(name: str, stack: Stack, cause: Callable[[], Trouble]) -> bool:
    """Prints the row, and returns whether all was well."""
    samples: list[Sample] = []
    (worker,) = stack.workers
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as neighbour:
        async with room(urlsplit(stack.urls[0]).netloc) as seats:
            drawer, guesser = await begin_drawing(seats)
            coming = asyncio.get_running_loop().run_in_executor(neighbour, cause)
            while not coming.done():
                asked_at, delays = time.monotonic(), await sample(drawer, guesser, len(samples))
                samples.append(Sample(asked_at, time.monotonic(), *delays, worker.memory_info().rss))
                await asyncio.sleep(GUESS_SECONDS)
    trouble = await coming
    during = [each for each in samples if trouble.began_at < each.answered_at and each.asked_at < trouble.ended_at]
    p50, p99, worst = (percentile_ms([each.verdict_seconds for each in during], share) for share in (0.5, 0.99, 1))
    ink = percentile_ms([each.ink_seconds for each in during], 0.99)
    grown = max(each.memory for each in during) - during[0].memory
    print(
        f"{name:17} p50 {p50:5.1f} ms  p99 {p99:5.1f} ms  worst {worst:5.1f} ms  ink p99 {ink:5.1f} ms  "
        f"guesses {len(during)}  worker +{grown / 2**20:.0f} MiB  {trouble.outcome}",
        flush=True,
    )
    return max(p99, ink) < TARGET_MS and not trouble.is_missed


def require_all(results: dict[str, bool]) -> None:
    if missed := [name for name, is_well in results.items() if not is_well]:
        raise SystemExit(f"Over {TARGET_MS} ms, or not served: {', '.join(missed)}")


def measure_neighbours(seconds: int, only: Collection[str]) -> None:
    results = {}
    with parlour_stack(environment=SETTINGS) as stack:
        for pest in PESTS:
            if (name := pest.__name__) in only or not only:
                results[name] = uvloop.run(watch(name, stack, partial(misbehave, pest, stack.urls[0], seconds)))
    require_all(results)


def measure_cliffs(seconds: int, size: int, only: Collection[str]) -> None:
    """Each has a new server, so that none pays for what the one before left behind."""
    results = {}
    for cliff in CLIFFS:
        if (name := cliff.__name__) in only or not only:
            with parlour_stack(environment=SETTINGS) as stack:
                cause = partial(go_over, cliff, stack.urls[0], stack.database_url, size, seconds)
                results[name] = uvloop.run(watch(name, stack, cause))
    require_all(results)
