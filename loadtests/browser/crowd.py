"""A slowed phone in a room of 100 players and 900 spectators."""

import asyncio
from collections.abc import Awaitable
from contextlib import closing

import click
from playwright.async_api import Page

from loadtests.bench.crowds import SIZES, Crowd, Watcher
from loadtests.bench.drawing import percentile_ms
from loadtests.bench.parlour_side import WORD
from loadtests.bench.swarm import TEXT, Swarm
from loadtests.browser.drawing import FRAME_GAPS, LONGEST_FRAME_MS, RECORD_FRAMES, SLOWDOWN
from loadtests.browser.scene import Scene

TURN_SECONDS = 0.2
TURNS = 40


async def phone_of(scene: Scene, bot: Watcher) -> Page:
    bot.close()
    bot.crowd.everyone.remove(bot)
    page: Page = (await scene.holder_of({**bot.ticket, "name": "Phone"})).page
    await page.set_viewport_size({"width": 360, "height": 740})
    await page.goto(f"./r/{bot.ticket['code']}")
    await page.get_by_role("list", name="People").wait_for()
    device = await page.context.new_cdp_session(page)
    await device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


async def report_frames(page: Page, what: str, happening: Awaitable[None]) -> None:
    await page.evaluate("frameTimes.length = 0")
    await happening
    frames = [gap / 1000 for gap in await page.evaluate(FRAME_GAPS)]
    p50, p99, worst = (percentile_ms(frames, share) for share in (0.5, 0.99, 1))
    slow = sum(round(frame * 1000) > LONGEST_FRAME_MS for frame in frames)
    click.echo(f"  {what}: median {p50:.0f} ms, p99 {p99:.0f}, slowest {worst:.0f}; {slow} of {len(frames)} over 50")


def come_and_go(crowd: Crowd, url: str) -> None:
    for fan in crowd.everyone[-TURNS:]:
        fan.command(type="leave")
        crowd.swarm.run_until(lambda: False, TURN_SECONDS / 2)
        fan.close()
        fan.connect(url)
        crowd.swarm.run_until(lambda: False, TURN_SECONDS / 2)


def guess(crowd: Crowd, guessers: list[Watcher]) -> None:
    """Five right guesses a second, and as many wrong ones, while the picture is drawn."""
    for right, wrong in zip(guessers[:TURNS], guessers[TURNS:], strict=False):
        wrong.send(TEXT, b'{"type":"typing"}')
        wrong.command(type="say", text="a windmill")
        right.command(type="say", text=WORD)
        for _ in range(4):
            crowd.draw()
            crowd.swarm.run_until(lambda: False, TURN_SECONDS / 4)


async def measure_crowd(scene: Scene) -> None:
    with closing(Swarm()) as swarm:
        crowd = await asyncio.to_thread(Crowd, swarm, scene.url, *SIZES[-1], at_once=20)
        page = await phone_of(scene, own := crowd.players[-1])
        await page.evaluate(RECORD_FRAMES)
        click.echo(f"Frames on a phone among {sum(SIZES[-1]):,}, CPU slowed {SLOWDOWN} times")
        await report_frames(page, "the lobby, as people come and go", asyncio.to_thread(come_and_go, crowd, scene.url))
        guessers = [each for each in await asyncio.to_thread(crowd.begin_round) if each is not own]
        await page.locator("[data-chunks]").wait_for()
        await asyncio.to_thread(crowd.settle)
        await report_frames(page, "a round, as guesses come", asyncio.to_thread(guess, crowd, guessers))
        # Frames of a page that showed nothing would prove nothing.
        await page.get_by_role("button", name=f"{SIZES[-1][0]} players").click()
        await page.get_by_role("region", name="Players").get_by_label("Got it").nth(TURNS - 1).wait_for()
        await page.context.close()
