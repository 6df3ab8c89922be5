"""Each feature as people use it, at its usual size and at ten times that."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress

import click
import psutil

from loadtests.browser.played import play_step, telephone, token_for
from loadtests.browser.scene import Scene
from parlour.games.exquisite.pictures import HEIGHT, WIDTH
from tests.browser.visitor import Visitor
from tests.support.evenings import chat
from tests.support.table import Seat, Table

PLAYERS, FRIENDS, WORDS, LINES, FRAMES = 15, 3, 1000, 300, 2
NOTE_PRINT = "window.print = () => { document.body.dataset.printed = true }"


def cpu_seconds() -> dict[int, float]:
    """Of the browser and the server, by process."""
    seconds = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds[process.pid] = sum(process.cpu_times()[:2])
    return seconds


@asynccontextmanager
async def timed(what: str) -> AsyncIterator[None]:
    before, began = cpu_seconds(), time.perf_counter()
    yield
    seconds = time.perf_counter() - began
    cpu = sum(used - before.get(process, 0) for process, used in cpu_seconds().items())
    click.echo(f"  {what:<58}{seconds:>7.2f}{cpu:>7.2f}")


async def save(visitor: Visitor, button: str, what: str) -> None:
    async with timed(what), visitor.page.expect_download() as saving:
        await visitor.page.locator("dialog button", has_text=button).click()
    await (await saving.value).delete()


async def seated(scene: Scene, seat: Seat) -> Visitor:
    return await scene.holder_of({"code": seat.code, "seat": seat.id, "token": token_for(seat), "name": seat.name})


async def summary(scene: Scene, table: Table, times: int) -> None:
    host, *_ = telephone(table, players := PLAYERS * times)
    key, visitor = host.game.summary, await seated(scene, host)
    page, of = visitor.page, f"Telephone, {players} players"
    async with timed(f"{of}: the summary's first picture"):
        await page.goto(f"./s/{key}")
        await page.locator("[data-piece]").nth(1).scroll_into_view_if_needed()
        await page.locator("[data-piece] img").first.wait_for()
    await page.locator("button[data-link]").click()
    await save(visitor, "Download CSV", f"{of}: CSV")
    await save(visitor, "Save poster", f"{of}: poster")
    async with timed(f"{of}: the results in the room"):
        await page.goto(f"./r/{host.code}")
        await page.locator("button[data-link]").wait_for()
    await page.context.close()


async def keepsakes(scene: Scene, table: Table, times: int) -> None:
    host, *_ = telephone(table, players := FRIENDS * times)
    visitor = await seated(scene, host)
    page, of = visitor.page, f"Telephone, {players} players"
    await page.add_init_script(NOTE_PRINT)
    await page.goto(f"./r/{host.code}")
    await page.locator("button[data-link]").click()
    await save(visitor, "Save the evening", f"{of}: the evening's file")
    async with timed(f"{of}: ready to print"):
        await page.locator("dialog button", has_text="Print").click()
        await page.locator("[data-printed]").wait_for()
    await page.context.close()


async def chains(scene: Scene, table: Table, times: int) -> None:
    steps = FRAMES * times
    for mode, what in (("classic", f"a chain of {steps}"), ("animation", f"a loop of {steps}")):
        host, *_ = telephone(table, 3, steps, mode)
        visitor = await scene.visitor("Reader")
        address, page = f"./s/{host.game.summary}", visitor.page
        pictures = page.locator("main img[src^='blob:']")
        async with timed(f"{what}: all of a gallery of three"):
            await page.goto(address)
            await pictures.nth(3 * steps // (2 if mode == "classic" else 1) - 1).wait_for(state="attached")
        await page.locator("main ol li").first.locator("button").first.click()
        await save(visitor, "Save PNG", f"{what}: PNG")
        await save(visitor, "Save GIF", f"{what}: GIF")
        await visitor.page.context.close()


async def peeps(scene: Scene, table: Table, times: int) -> None:
    """All ask at once, as their browsers do when a step begins."""
    seats = table.room(players := PLAYERS * times)
    seats[0].start("exquisite")
    play_step(seats, (WIDTH, HEIGHT))
    url = f"{scene.url}/api/rooms/{seats[0].code}/picture/peep?step={seats[0].step}"
    headers = [{"Authorization": f"Bearer {token_for(seat)}"} for seat in seats]
    async with timed(f"Exquisite Corpse, {players} players: the last peep"):
        for answer in await asyncio.gather(*(scene.bots.http.get(url, headers=each) for each in headers)):
            answer.raise_for_status()


async def lobby(scene: Scene, table: Table, times: int) -> None:
    host, guest = table.room(2)
    chat(table, guest, lines := LINES * times)
    guest.say("The last line")
    visitor = await seated(scene, host)
    async with timed(f"a room with {lines:,} lines of chat"):
        await visitor.page.goto(f"./r/{host.code}")
        await visitor.page.get_by_role("log").get_by_text("The last line").wait_for()
    await visitor.open("Words")
    words = "\n".join(f"teapot {number}" for number in range(WORDS * times)).encode()
    async with timed(f"a list of {WORDS * times:,} words: upload"):
        await visitor.page.locator("input[type=file]").set_input_files(
            {"name": "words.txt", "mimeType": "text/plain", "buffer": words}
        )
        await visitor.page.get_by_role("heading", name="Your own words (").wait_for()
    await visitor.page.context.close()


FEATURES: dict[str, Callable[[Scene, Table, int], Awaitable[None]]] = {
    feature.__name__: feature for feature in (summary, keepsakes, chains, peeps, lobby)
}


async def measure_features(scene: Scene, database_url: str, only: tuple[str, ...]) -> None:
    """A table stops the database's clock, so nothing else can be measured on it afterwards."""
    table = Table(database_url)
    click.echo(f"{'Features':<60}{'s':>7}{'CPU':>7}")
    with closing(table.connection):
        for name in only or FEATURES:
            for times in (1, 10):
                await FEATURES[name](scene, table, times)
