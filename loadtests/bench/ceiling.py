"""What PostgreSQL alone can take: the workers' own calls, as fast as they are answered, with no sockets behind them."""

import asyncio
import itertools
import time
import uuid
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import psycopg

from loadtests.bench.rooms import CHUNKS
from loadtests.bench.side import cpu_seconds
from loadtests.stack import throwaway_cluster
from parlour.database.calls import Database
from parlour.database.cluster import Cluster
from parlour.database.command_batcher import CommandBatcher, apply_alone
from parlour.database.install import install
from parlour.database.listener import Chunk, Listener
from parlour.database.release import Release
from parlour.fanout.window import INK_SECONDS
from parlour.settings import RULE_LIMITS

RELEASE = Release()
ROOMS_PER_CALLER = 64
CALLERS = 4
Caller = Callable[[], Awaitable[int]]


class Drawer(NamedTuple):
    room: int
    connection: int


async def open_rooms(database: Database, count: int) -> list[Drawer]:
    """Each has its first sheet open. The lease is not renewed, so the game clock stands still and nothing falls due."""
    worker, drawers = uuid.uuid4(), []
    await database.call("open_lease", worker)
    for number in range(count):
        await database.call("renew_lease", worker)
        code = (await database.call("create_room", "Ann", b"1"))["code"]
        await database.call("join_room", code, "Bob", "player", b"2")
        for seat in (1, 2):
            room = (await database.call("connect", code, b"%d" % seat, worker, 2 * number + seat))["room"]
        settings = {"words_from": "drawer", "hints": False, "seconds": 300}
        start = {"type": "start", "id": "start", "game": "sketch", "kinds": ["sketch"], "settings": settings}
        await apply_alone(database, room, 2 * number + 1, start)
        views = await database.call("room_views", room, [2 * number + 1], [1])
        drawer = Drawer(room, 2 * number + (1 if '"drawer": 1' in views["game"] else 2))
        choose = {"type": "move", "id": "choose", "move": "choose", "step": 1, "word": "owl", "kinds": ["sketch"]}
        await apply_alone(database, *drawer, choose)
        drawers.append(drawer)
    return drawers


def ink_caller(line: Listener, drawers: list[Drawer], counts: dict[Drawer, int], batch: int) -> Caller:
    turns = itertools.cycle(drawers)

    async def call() -> int:
        chunks = []
        for drawer in itertools.islice(turns, batch):
            chunks.append(Chunk(drawer.room, 1, drawer.connection, counts[drawer], CHUNKS[1]))
            counts[drawer] += 1
        if failures := await line.store_ink(chunks):
            raise SystemExit(f"Ink was not stored: {failures[0]}")
        return batch

    return call


def guess_caller(batcher: CommandBatcher, drawer: Drawer) -> Caller:
    guesser = drawer.connection + (1 if drawer.connection % 2 else -1)

    async def call() -> int:
        await batcher.apply(drawer.room, guesser, {"type": "say", "id": uuid.uuid4().hex, "text": "a teapot"})
        return 1

    return call


async def race(what: str, cluster: Cluster, callers: list[Caller], seconds: int) -> None:
    postmaster = cluster.postmaster()
    if postmaster is None:
        raise SystemExit("PostgreSQL has stopped.")
    cpu_before, started = cpu_seconds(postmaster), time.perf_counter()

    async def keep_calling(call: Caller) -> int:
        done = 0
        while time.perf_counter() - started < seconds:
            done += await call()
        return done

    done = sum(await asyncio.gather(*map(keep_calling, callers)))
    each = (cpu_seconds(postmaster) - cpu_before) / done * 1e6
    print(f"{what}: {done / (time.perf_counter() - started):,.0f} a second, {each:.0f} µs of PostgreSQL's CPU each")


async def keep_ringing(line: Listener, to_ring: set[int]) -> None:
    """As a busy worker does."""
    while True:
        await asyncio.sleep(INK_SECONDS)
        rooms = to_ring.copy()
        to_ring.clear()
        await line.store_ink([], rooms)


def time_commit_lock(url: str, seconds: int) -> None:
    """A notifying commit holds one cluster-wide lock, so more connections would add little to this."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE TABLE flushes (number integer)")
        connection.execute("SET synchronous_commit = off")
        started, done = time.perf_counter(), 0
        while time.perf_counter() - started < seconds:
            connection.execute("WITH stored AS (INSERT INTO flushes VALUES (1)) SELECT pg_notify('flushes', '')")
            done += 1
    print(f"Bare notifying commits that wait for no disk, one after another: {done / seconds:,.0f} a second")


async def measure_ceiling(seconds: int) -> None:
    with throwaway_cluster() as cluster:
        url = cluster.conninfo()
        install(url, RELEASE, RULE_LIMITS)
        database = Database(url, RELEASE.schema, 2 * CALLERS)
        await database.open()
        drawers = await open_rooms(database, CALLERS * ROOMS_PER_CALLER)
        shares = [drawers[number::CALLERS] for number in range(CALLERS)]
        lines = [await Listener.open(url, RELEASE.schema, lambda *_: None, lambda: None) for _ in shares]
        for number, line in enumerate(lines):
            await line.listen([drawer.room for drawer in shares[number] + shares[number - 1]], [])
        counts = dict.fromkeys(drawers, 0)
        for batch in (1, 8, 64):
            callers = [ink_caller(line, share, counts, batch) for line, share in zip(lines, shares, strict=True)]
            await race(f"Chunks in batches of {batch}", cluster, callers, seconds)
        # Each room guesses again as soon as it is answered.
        batcher = CommandBatcher(database, 2 * CALLERS, lambda: 0)
        guessers = [guess_caller(batcher, drawer) for drawer in drawers]
        to_ring: set[int] = set()
        database.ringer = to_ring.update
        ringing = asyncio.create_task(keep_ringing(lines[0], to_ring))
        await race("Guesses", cluster, guessers, seconds)
        ringing.cancel()
        for line in lines:
            line.close()
        await database.close()
        await asyncio.to_thread(time_commit_lock, url, seconds)
