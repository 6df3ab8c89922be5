import psutil
import pytest
from playwright.async_api import expect

from tests.browser.easel import Easel, line
from tests.browser.test_sketch import all_see_the_same, choose_word
from tests.browser.visitor import eventually


@pytest.mark.long
async def test_a_stroke_survives_the_death_of_the_drawers_worker(visit, serve):
    servers = {"Ann": serve(), "Bob": serve()}
    players = [await visit(name, server=server) for name, server in servers.items()]
    code = await players[0].create_room()
    await players[1].join(code)
    await players[0].choose("Sketch")
    await players[0].press("Start Sketch")
    drawer, (guesser,), word = await choose_word(players)
    server, banner = servers[drawer.name], drawer.page.get_by_role("status").filter(has_text="Reconnecting")

    async def draw_on(start, end):
        for point in await Easel(drawer).on_screen(line(start, end)):
            await drawer.page.mouse.move(**point)

    async with Easel(drawer).pen_down(line((100, 400), (600, 400))):
        await eventually(lambda: Easel(guesser).is_inked(300, 400), True)
        # The supervisor is held, so that no new worker comes until the outage has been seen.
        supervisor, (worker,) = psutil.Process(server.process.pid), server.workers
        supervisor.suspend()
        try:
            worker.kill()
            await expect(banner).to_be_visible()
            await draw_on((600, 400), (1100, 400))
            await guesser.say("said while the drawer is cut off")
            assert not await Easel(guesser).is_inked(1000, 400)
        finally:
            supervisor.resume()
        await expect(banner).to_be_hidden()
        await draw_on((1100, 400), (1100, 700))

    for place in ((300, 400), (850, 400), (1100, 600)):
        await eventually(lambda place=place: Easel(guesser).is_inked(*place), True)
    await all_see_the_same(drawer, [guesser])
    await expect(drawer.chat.get_by_text("said while the drawer is cut off")).to_have_count(1)
    await expect(drawer.page.get_by_test_id("word")).to_have_text(word)

    latecomer = await visit("Cat", server=server)
    await latecomer.join(code, watch=True)
    await all_see_the_same(drawer, [latecomer])
