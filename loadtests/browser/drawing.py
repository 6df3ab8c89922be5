"""Drawing and undo on a crowded sheet, on a slowed CPU."""

import asyncio
from random import Random
from statistics import median

import click

from loadtests.browser.scene import Scene, milliseconds_to_paint
from loadtests.scribbles import HEIGHT, WIDTH, stroke_chunks, wander
from tests.browser.easel import Easel
from tests.browser.visitor import Visitor
from tests.support.clients import Client
from tests.support.ink import fill

STROKES, FILLS, SLOWDOWN = 2000, 50, 4
NEW_STROKES, POINTS_PER_STROKE = 6, 60
# Enough to go back past the new strokes and through the last fill.
UNDOS = NEW_STROKES + STROKES // FILLS + 1
SECONDS_BETWEEN_UNDOS = 0.1
LONGEST_FRAME_MS = 50
RECORD_FRAMES = """() => {
    window.frameTimes = [];
    requestAnimationFrame(function note(time) { frameTimes.push(time); requestAnimationFrame(note) });
}"""
FRAME_GAPS = "frameTimes.slice(1).map((time, index) => time - frameTimes[index])"


def crowded_sheet(pen_size: int) -> list[bytes]:
    random = Random(0)
    chunks: list[bytes] = []
    for number in range(STROKES):
        if number % (STROKES // FILLS) == 0:
            chunks.append(fill(random.randrange(WIDTH), random.randrange(HEIGHT), random.randbytes(3)))
        chunks += stroke_chunks(random, pen_size)
    return chunks


async def take_over(scene: Scene, bot: Client) -> Visitor:
    await bot.close()
    visitor = await scene.holder_of({"code": bot.code, "seat": bot.id, "token": bot.token, "name": "Drawer"})
    await visitor.page.goto(f"./r/{bot.code}")
    return visitor


async def frames_while_drawing(visitor: Visitor) -> list[float]:
    easel, random, mouse = Easel(visitor), Random(1), visitor.page.mouse
    lines = [wander(random, POINTS_PER_STROKE) for _ in range(NEW_STROKES)]
    strokes = [await easel.on_screen(line) for line in lines]
    await visitor.page.evaluate(RECORD_FRAMES)
    for first, *rest in strokes:
        await mouse.move(**first)
        await mouse.down()
        for point in rest:
            await mouse.move(**point)
        await mouse.up()
    return list(await visitor.page.evaluate(FRAME_GAPS))


async def undo_times(visitor: Visitor) -> list[float]:
    await asyncio.sleep(0.5)
    chunks = int(await visitor.page.locator("[data-chunks]").get_attribute("data-chunks"))
    times = []
    for undos in range(1, UNDOS + 1):
        await visitor.page.keyboard.press("Control+z")
        times.append(await milliseconds_to_paint(visitor, chunks + undos))
        await asyncio.sleep(SECONDS_BETWEEN_UNDOS)
    return times


async def measure_drawing(scene: Scene, pen_size: int) -> None:
    chunks = crowded_sheet(pen_size)
    drawer, guesser = await scene.drawn_sheet(chunks, players=2)
    visitor = await take_over(scene, drawer)
    await visitor.page.locator(f"[data-chunks='{len(chunks)}']").wait_for()
    device = await visitor.page.context.new_cdp_session(visitor.page)
    await device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    frames = await frames_while_drawing(visitor)
    # Frames in which nothing was drawn would prove nothing.
    await guesser.until(lambda: len(guesser.chunks) > len(chunks) + NEW_STROKES)
    undos = await undo_times(visitor)
    await visitor.page.context.close()
    slow = sum(round(frame) > LONGEST_FRAME_MS for frame in frames)
    click.echo(f"A sheet of {STROKES:,} strokes and {FILLS} fills, pen {pen_size}, CPU slowed {SLOWDOWN} times")
    click.echo(f"  frames while drawing:      median {median(frames):.0f} ms, slowest {max(frames):.0f}")
    click.echo(f"  frames over {LONGEST_FRAME_MS} ms:         {slow} of {len(frames)}")
    click.echo(f"  undo, {UNDOS} in a row:         median {median(undos):.0f} ms, slowest {max(undos):.0f}")
