"""Shapes, the dropper and the pinch, on a phone, as another screen sees them."""

from functools import partial

from playwright.async_api import expect

from parlour.ink.painter import paint_ink
from tests.browser.axe import audit
from tests.browser.easel import PIXEL, Easel, line
from tests.browser.visitor import eventually

RED, BLUE = [0xE5, 0x32, 0x2D], [0x20, 0x58, 0xD6]


async def test_shapes_the_dropper_and_a_pinch_that_draws_nothing(visit, party):
    (guest,) = await party.room(visit.servers, players=1)
    zoe, code = await visit("Zoe", phone=True), guest.code
    await zoe.join(code)
    await guest.do("start", game="sketch", settings={"words_from": "drawer", "seconds": 300})
    if (await guest.phase("choosing")).drawer == guest.id:
        await guest.do("skip", step=guest.game.step)
    await zoe.page.locator("[data-phase=choosing] input:not([name=say])").fill("house")
    await zoe.page.keyboard.press("Enter")
    eve = await visit("Eve", worker=1)
    await eve.join(code, watch=True)
    easel = Easel(zoe)

    async def seen(place, colour):
        await eventually(partial(Easel(eve).canvas.evaluate, PIXEL, list(place)), colour)

    # The first finger has begun to slide before the second lands.
    whole = await easel.canvas.bounding_box()
    await easel.touch([(500, 400)], [(490, 400)], [(490, 400), (710, 400)], [(380, 400), (820, 400)])
    zoomed = await easel.canvas.bounding_box()
    assert round(zoomed["width"] / whole["width"], 1) == 2
    await easel.touch([(500, 400), (700, 400)], [(550, 400), (750, 400)])
    assert (await easel.canvas.bounding_box())["x"] > zoomed["x"] + 20
    await expect(zoe.button("Undo")).to_have_attribute("aria-disabled", "true")
    await audit(zoe)

    await easel.pick("Red", "Shapes and dropper", "Rectangle")
    await easel.stroke((500, 300), (550, 420), (700, 500))
    assert len(await guest.until(lambda: guest.chunks)) == 1
    on_the_server = paint_ink(b"".join(guest.chunks), 1200, 800)
    for corner in (500, 300), (700, 300), (700, 500), (500, 500):
        await seen(corner, RED)
        assert list(on_the_server.getpixel(corner)) == RED
    await zoe.press("Show the whole sheet")
    assert await easel.canvas.bounding_box() == whole

    # On its side, the colours are in a tray too.
    await zoe.page.set_viewport_size({"width": 844, "height": 390})
    await easel.pick("Colour", "Blue", "Shapes and dropper", "Ellipse")
    await easel.stroke(*line((100, 100), (400, 300), 2))
    await seen((100, 200), BLUE)
    await zoe.press("Undo")
    await seen((100, 200), [255] * 3)
    await seen((500, 300), RED)

    await zoe.page.keyboard.press("l")
    await easel.pick("Shapes and dropper", "Colour dropper")
    await easel.stroke((600, 300))
    await easel.stroke((100, 700), (300, 100), (1100, 700))
    await seen((600, 700), RED)
    assert not await Easel(eve).is_inked(300, 100)

    # Every letter of "flop" is a tool's key.
    await zoe.page.keyboard.type("flop, next one")
    await expect(zoe.chat_box).to_have_value("flop, next one")
    await seen((600, 700), RED)

    # No socket carries this line until the page has been loaded again.
    await zoe.page.evaluate("void (WebSocket.prototype.send = () => {})")
    await easel.stroke((100, 600), (900, 650), (1100, 600))
    await zoe.page.reload()
    await seen((600, 600), RED)
    await expect(zoe.chat_box).to_have_value("flop, next one")
    await easel.stroke((100, 50), (600, 200), (1100, 50))
    await seen((600, 50), RED)
