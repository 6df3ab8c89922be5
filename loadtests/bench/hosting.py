"""What other ways of hosting cost: another ASGI server, and a worker that sleeps."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil

from loadtests.bench.drawing import Run, draw, spread
from loadtests.bench.parlour_side import ParlourSide, Player, post
from loadtests.bench.rooms import Room
from loadtests.bench.swarm import Swarm
from loadtests.stack import NO_ADDRESS_LIMITS, Stack, parlour_stack, throwaway_cluster
from tests.support.asgi import ASGI_SERVERS, running_asgi
from tests.support.servers import running_server, wait_for
from tests.support.suspending import suspending

SUSPENDED_SECONDS = (0, 2, 5)


@contextmanager
def asgi_stack(name: str) -> Iterator[Stack]:
    with throwaway_cluster() as cluster, running_asgi(name, cluster.conninfo(), **NO_ADDRESS_LIMITS) as server:
        yield Stack(cluster, [server.url], [psutil.Process(server.process.pid)])


def compare_servers(rooms: int, seconds: int, repeats: int) -> None:
    """One worker each. The others idle while one is measured."""
    with ExitStack() as running:
        stacks = {"parlour serve": parlour_stack(), **{name: asgi_stack(name) for name in ASGI_SERVERS}}
        started = {name: running.enter_context(stack) for name, stack in stacks.items()}
        swarm = running.enter_context(closing(Swarm()))
        sides = {name: ParlourSide(swarm, stack) for name, stack in started.items()}
        runs: dict[str, list[Run]] = {name: [] for name in sides}
        for side in sides.values():
            side.grow_to(rooms)
            draw(side, 1)
        for _ in range(repeats):
            for name, side in sides.items():
                runs[name].append(draw(side, seconds))
    for name, done in runs.items():
        print(f"{name:14} µs {spread([run.cpu_us for run in done])}  p99 ms {spread([run.p99_ms for run in done])}")
    if any(run.lost for done in runs.values() for run in done):
        raise SystemExit("Ink was lost.")


def time_to_first_view(url: str) -> float:
    """Makes a room, and opens its socket."""
    began = time.perf_counter()
    with closing(HTTPConnection(urlsplit(url).netloc)) as http, closing(Swarm()) as swarm:
        player = Player(swarm, Room(), post(http, "/api/rooms", "Player"))
        player.connect(url)
        swarm.require(lambda: player.is_ready, "the first view")
        return (time.perf_counter() - began) * 1000


def measure_waking(repeats: int) -> None:
    with (
        throwaway_cluster() as cluster,
        suspending(cluster.conninfo(), 0) as database,
        running_server(database.url, PARLOUR_SLEEP_SECONDS=1, **NO_ADDRESS_LIMITS) as server,
    ):
        time_to_first_view(server.url)
        print(f"awake: ms {spread([time_to_first_view(server.url) for _ in range(repeats)])}")
        for database.seconds in SUSPENDED_SECONDS:
            times = []
            for _ in range(repeats):
                wait_for(lambda: not database.links)
                database.suspend()
                times.append(time_to_first_view(server.url))
            print(f"asleep, and the database takes {database.seconds} s to wake: ms {spread(times)}")
