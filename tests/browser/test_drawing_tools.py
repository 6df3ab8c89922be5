"""Shapes, the dropper and the pinch, on a phone, as another screen sees them."""

import base64
import io
import time
from functools import partial

import pytest
from PIL import Image, ImageChops
from PIL.ImageFilter import MinFilter
from playwright.async_api import expect

from parlour.ink.painter import paint_ink
from tests.browser.axe import audit
from tests.browser.easel import PIXEL, Easel, line
from tests.browser.visitor import eventually

MORE = "More tools and sizes"
RED, BLUE = [0xE5, 0x32, 0x2D], [0x20, 0x58, 0xD6]


async def type_briskly(visitor, text):
    """The page tells typing from shortcuts by the gaps between keys, so these all carry one time."""
    keyboard, now = await visitor.page.context.new_cdp_session(visitor.page), time.time()
    for key in text:
        await keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key, "timestamp": now})
        await keyboard.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key, "timestamp": now})


@pytest.mark.long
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
    await zoe.button("Pen").wait_for()
    whole = await easel.canvas.bounding_box()
    await easel.touch([(500, 400)], [(490, 400)], [(490, 400), (710, 400)], [(380, 400), (820, 400)])
    zoomed = await easel.canvas.bounding_box()
    assert round(zoomed["width"] / whole["width"], 1) == 2
    await easel.touch([(500, 400), (700, 400)], [(550, 400), (750, 400)])
    assert (await easel.canvas.bounding_box())["x"] > zoomed["x"] + 20
    await expect(zoe.button("Undo")).to_have_attribute("aria-disabled", "true")
    await audit(zoe)

    await easel.pick("Red", MORE, "Rectangle")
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
    await easel.pick("Colour", "Blue", MORE, "Ellipse")
    await easel.stroke(*line((100, 100), (400, 300), 2))
    await seen((100, 200), BLUE)
    await zoe.press("Undo")
    await seen((100, 200), [255] * 3)
    await seen((500, 300), RED)

    await zoe.page.keyboard.press("l")
    await easel.pick(MORE, "Colour dropper")
    await easel.stroke((600, 300))
    await easel.stroke((100, 700), (300, 100), (1100, 700))
    await seen((600, 700), RED)
    assert not await Easel(eve).is_inked(300, 100)

    # Every letter of "flop" is a tool's key.
    await type_briskly(zoe, "flop, next one")
    await expect(zoe.chat_box).to_have_value("flop, next one")
    await seen((600, 700), RED)

    # No socket carries this line until the page has been loaded again.
    await zoe.page.evaluate("void (WebSocket.prototype.send = () => {})")
    await easel.stroke((100, 600), (900, 650), (1100, 600))
    await zoe.chat_box.press("Enter")
    await zoe.chat_box.fill("and another")
    await zoe.page.reload()
    await seen((600, 600), RED)
    await expect(zoe.page.get_by_role("log")).to_contain_text("flop, next one")
    await expect(zoe.chat_box).to_have_value("and another")
    await easel.stroke((100, 50), (600, 200), (1100, 50))
    await seen((600, 50), RED)

    await easel.pick("Colour", "Yellow", MORE, "Colour behind lines", MORE, "Width 100")
    await easel.stroke(*line((400, 300), (800, 300), 3))
    await seen((600, 330), [0xFF, 0xD5, 0x2E])
    await seen((600, 300), RED)
    await easel.pick("Colour", "More colours")
    await zoe.page.get_by_label("Any colour").fill("#0000ff")
    await easel.pick(MORE, "See-through marker")
    await easel.stroke((100, 200), (600, 400), (900, 350), (600, 150), (300, 500))
    await seen((100, 200), [128, 128, 255])
    await easel.pick("Colour", "More colours", "Skin tone 5", MORE, "Filled ellipse", MORE, "Width 2")
    await easel.stroke(*line((850, 100), (1150, 500), 2))
    await seen((1000, 300), [0xB0, 0x75, 0x48])
    await easel.pick("Colour", "More colours", "Mixed colour 1", MORE, "Filled rectangle")
    await easel.stroke(*line((50, 720), (300, 790), 2))
    await seen((200, 760), [0, 0, 255])

    async def server_paints_alike():
        """Edges differ a little. No area does."""
        png = await Easel(eve).canvas.evaluate("canvas => canvas.toDataURL().split(',')[1]")
        shown = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
        difference = ImageChops.difference(shown, paint_ink(b"".join(guest.chunks), 1200, 800)).convert("L")
        return sum(difference.histogram()[128:]) < 100 and difference.filter(MinFilter(3)).getextrema()[1] < 4

    await eventually(server_paints_alike, True)


async def test_the_chat_gives_way_to_a_private_drawing(visit, party):
    guest, _ = await party.room(visit.servers, players=2)
    zoe = await visit("Zoe", phone=True, viewport={"width": 390, "height": 844})
    await zoe.join(guest.code)
    await guest.do("start", game="exquisite")
    easel = Easel(zoe)
    await zoe.button("Pen").wait_for()
    assert (await easel.canvas.bounding_box())["width"] == 390
    await expect(zoe.chat).to_be_hidden()

    await zoe.press("Enlarge the sheet")
    assert (await easel.canvas.bounding_box())["height"] > 844 / 2
    await easel.stroke(*line((300, 20), (400, 380)))
    await eventually(partial(easel.is_inked, 350, 200), True)
    await zoe.press("Show the whole sheet")

    await zoe.page.set_viewport_size({"width": 1180, "height": 820})
    await eventually(partial(easel.canvas.evaluate, "canvas => canvas.offsetWidth > 0.8 * 1180"), True)
    await guest.do("say", text="nearly done")
    await expect(zoe.button("Chat")).to_have_attribute("data-unread", "true")
    await audit(zoe)
    await zoe.press("Chat")
    await expect(zoe.chat).to_contain_text("nearly done")
