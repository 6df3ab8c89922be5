"""A late join to a sheet at the ink limit, while the rest of the room chats."""

import asyncio
import itertools
import time
from collections.abc import Sequence
from random import Random
from statistics import median

import click

from loadtests.browser.scene import Scene, milliseconds_to_paint
from loadtests.scribbles import scribbles
from parlour.settings import RULE_LIMITS
from tests.browser.assets import record_assets, script_bytes
from tests.support.clients import Client

LINES_PER_SECOND = 10


def full_sheet(pen_size: int) -> list[bytes]:
    chunks, bytes_left = [], RULE_LIMITS["max_ink_bytes"]
    for chunk in scribbles(Random(0), pen_size):
        if (bytes_left := bytes_left - len(chunk)) < 0:
            break
        chunks.append(chunk)
    return chunks


async def keep_talking(talkers: Sequence[Client], listener: Client, delays: list[float]) -> None:
    """Notes the milliseconds that each line takes to reach the listener."""
    for talker in itertools.cycle(talkers):
        heard, said_at = len(listener.lines), time.perf_counter()
        await talker.do("say", text="is it a teapot")
        await listener.until(lambda heard=heard: any(line.seat for line in listener.lines[heard:]))
        delays.append((time.perf_counter() - said_at) * 1000)
        await asyncio.sleep(1 / LINES_PER_SECOND)


async def measure_late_join(scene: Scene, pen_size: int, joins: int) -> None:
    chunks = full_sheet(pen_size)
    drawer, *guessers = await scene.drawn_sheet(chunks, players=4)
    times: list[float] = []
    delays: list[float] = []
    for number in range(joins):
        visitor = await scene.visitor(f"Late {number}")
        assets = record_assets(visitor.page)
        await visitor.page.goto(f"./r/{drawer.code}", wait_until="networkidle")
        first_load = script_bytes(assets)
        await visitor.page.get_by_label("Your name").fill(visitor.name)
        talk = asyncio.create_task(keep_talking(guessers, drawer, delays))
        await visitor.press("Join")
        times.append(await milliseconds_to_paint(visitor, len(chunks)))
        if not talk.cancel():
            talk.result()
        await visitor.page.context.close()
    click.echo(f"First load of the join page: {first_load / 1000:.1f} KB of compressed script")
    click.echo(f"  with the room and Sketch:  {script_bytes(assets) / 1000:.1f} KB")
    click.echo(f"Late join to {sum(map(len, chunks)):,} bytes in {len(chunks):,} chunks, pen {pen_size}, {joins} times")
    click.echo(f"  Join to painted:           median {median(times):.0f} ms, {min(times):.0f} to {max(times):.0f}")
    click.echo(f"  the room's chat meanwhile: median {median(delays):.0f} ms, slowest {max(delays):.0f}")
