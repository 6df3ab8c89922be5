"""`make bench-browser`."""

import asyncio
import shutil

import click
from playwright.async_api import async_playwright

from loadtests.bench.crowds import SETTINGS
from loadtests.browser.crowd import measure_crowd
from loadtests.browser.drawing import measure_drawing
from loadtests.browser.features import FEATURES, PLAYERS, measure_features
from loadtests.browser.late_join import measure_late_join
from loadtests.browser.scene import Scene
from loadtests.stack import Stack, parlour_stack
from tests.support.clients import Party

PARTS = ("join", "draw", "crowd")


async def measure(stack: Stack, parts: tuple[str, ...], pen: int, joins: int, only: tuple[str, ...]) -> None:
    async with async_playwright() as playwright, Party() as bots:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        scene = Scene(stack.urls[0], browser, bots)
        if "join" in parts:
            await measure_late_join(scene, pen, joins)
        if "draw" in parts:
            await measure_drawing(scene, pen)
        if "crowd" in parts:
            await measure_crowd(scene)
        if "features" in parts:
            await measure_features(scene, stack.database_url, only)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS, "features"]))
@click.option("--pen", type=click.IntRange(1, 120), default=9, show_default=True, help="The width of the stored ink.")
@click.option("--joins", type=click.IntRange(1, 10), default=5, show_default=True)
@click.option("--only", type=click.Choice(list(FEATURES)), multiple=True, help="Which of the features to time.")
def main(parts: tuple[str, ...], pen: int, joins: int, only: tuple[str, ...]) -> None:
    """Time the real app in Chromium, against a throwaway server of one worker."""
    with parlour_stack(environment={**SETTINGS, "PARLOUR_MAX_PLAYERS": str(10 * PLAYERS)}) as stack:
        asyncio.run(measure(stack, parts or PARTS, pen, joins, only))


main()
