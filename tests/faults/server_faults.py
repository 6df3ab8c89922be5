"""Faults of workers, links and databases. Recovery is timed from each one's `yield`."""

import asyncio
from contextlib import asynccontextmanager

from tests.faults.stack import PATIENCE
from tests.support.servers import wait_for


@asynccontextmanager
async def in_background(work):
    """Runs the work beside the block, and waits for it even if the block fails."""
    task = asyncio.ensure_future(work)
    try:
        yield
    finally:
        await task


async def after(seconds, action):
    await asyncio.sleep(seconds)
    action()


@asynccontextmanager
async def worker_killed(trial):
    (worker,) = (await trial.drawers_node()).workers
    async with trial.moving_the_drawer():
        worker.kill()
        yield


@asynccontextmanager
async def worker_killed_before_its_bell(trial):
    """The drawer's line waits at the room's lock while the worker dies, and then commits with nobody to ring for it.

    The room is silent meanwhile, since any later line would show the gap.
    """
    crowd = trial.crowd
    drawer, (worker,) = crowd.drawer, (await trial.drawers_node()).workers
    async with crowd.resting(), trial.moving_the_drawer():
        await crowd.until(lambda: not any(bot.unanswered for bot in crowd.studio))
        async with trial.holding_up(drawer.code) as is_held_up:
            drawer.chatter()
            await asyncio.to_thread(wait_for, is_held_up)
            worker.kill()
        await crowd.until(lambda: all(bot.is_live for bot in crowd.studio) and not drawer.unanswered)
        await asyncio.to_thread(trial.stack.wait_until_ready)
        assert not (problems := await trial.ledger.audit()), problems
    yield


@asynccontextmanager
async def worker_frozen(trial, seconds=30):
    """Its port goes on accepting, so nginx goes on sending it a third of those who come back."""
    (worker,) = (await trial.drawers_node()).workers
    async with trial.moving_the_drawer():
        worker.suspend()
        async with in_background(after(seconds, worker.resume)):
            yield


@asynccontextmanager
async def all_workers_stopped(trial, seconds=60):
    drawer = trial.crowd.drawer
    deadline = drawer.game.deadline
    async with trial.moving_the_drawer():
        await asyncio.to_thread(trial.stack.stop_workers)
        await after(seconds, trial.stack.start_workers)
        yield
    assert drawer.game.deadline - deadline >= seconds * 1000, "the outage took time from the round"


@asynccontextmanager
async def listener_cut(trial):
    assert (await trial.drawers_node()).relay.cut()
    yield


@asynccontextmanager
async def silencing(trial, nodes, seconds):
    def mend():
        for node in nodes:
            node.relay.mend()

    async def mend_once_noticed():
        try:
            await trial.crowd.until(lambda: not trial.crowd.drawer.is_live)
        finally:
            await after(seconds, mend)

    for node in nodes:
        node.relay.black_hole()
    async with in_background(mend_once_noticed()):
        yield


@asynccontextmanager
async def listener_black_holed(trial):
    """New links vanish too, so the worker cannot mend it and must send its sockets elsewhere."""
    async with silencing(trial, [await trial.drawers_node()], 0):
        yield


@asynccontextmanager
async def all_listeners_black_holed(trial, seconds=8):
    """The workers' other connections still work, but nobody can play: that is an outage too."""
    drawer = trial.crowd.drawer
    deadline = drawer.game.deadline
    async with silencing(trial, trial.stack.nodes, seconds):
        yield
    assert drawer.game.deadline - deadline >= seconds * 1000, "the outage took time from the round"


@asynccontextmanager
async def database_crashed(trial):
    """The standby stays up and is named in DATABASE_URL, so workers must not settle on it."""
    primary = trial.stack.pair.primary
    await asyncio.to_thread(primary.crash)
    async with in_background(asyncio.to_thread(primary.start)):
        yield


@asynccontextmanager
async def standby_promoted(trial):
    pair = trial.stack.pair
    await asyncio.to_thread(pair.primary.crash)
    async with in_background(asyncio.to_thread(pair.promote)):
        yield
    await asyncio.to_thread(pair.build_standby)


@asynccontextmanager
async def workers_upgraded(trial):
    """Between the steps, old and new functions serve the same rooms."""
    build = await asyncio.to_thread(trial.stack.new_build)

    def replace(node):
        node.stop()
        node.build = build
        node.start()
        wait_for(node.is_ready, PATIENCE)

    async def replace_each():
        for node in trial.stack.nodes:
            await asyncio.to_thread(replace, node)
            await trial.crowd.roll_call()

    async with trial.moving_the_drawer(), in_background(replace_each()):
        await trial.crowd.until(lambda: not all(bot.is_live for bot in trial.crowd.bots))
        yield
    await trial.crowd.studio[0].ask({"type": "options", "locked": False})
    assert await trial.sql("SELECT 1 FROM events WHERE details ->> 'build' = %s LIMIT 1", build.name)
