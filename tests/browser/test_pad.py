"""People doodle together in the lobby."""

import io

import pytest
from PIL import Image
from playwright.async_api import Error, expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.screen import big_screen
from tests.browser.visitor import eventually

# On Ann's line, on Bob's, and where a line that joined one to the other would pass.
PLACES = (300, 100), (300, 380), (360, 240)


async def shows(visitor, *wanted):
    """Waits until just the wanted places are inked, in the picture that the layers make on screen."""

    async def inked():
        try:
            shot = await visitor.page.get_by_role("img", name="Doodle pad").screenshot()
        except Error as error:
            # Taking up the pen replaces the element.
            return error.message
        picture = Image.open(io.BytesIO(shot)).convert("L").resize((720, 480))
        return tuple(picture.getpixel(place) < 128 for place in PLACES)

    await eventually(inked, wanted)


@pytest.mark.long
async def test_two_doodle_at_once_and_a_late_screen_sees_it_until_the_host_wipes_it(visit, party):
    ann, bob = await visit("Ann"), await visit("Bob", worker=1, phone=True)
    code = await ann.create_room()
    await bob.join(code)
    released = await party.seat(visit.servers[0], f"/{code}/seats", name="Cat")
    for each in ann, bob:
        await each.press("Doodle")
        await each.button("Pen").wait_for()
        await each.page.keyboard.press("3")
    await expect(bob.button("Start Sketch")).to_be_in_viewport()
    await audit(bob)

    async with Easel(ann).pen_down(line((100, 100), (360, 100))):
        await Easel(bob).stroke(*line((360, 380), (100, 380)))
        await ann.page.mouse.move(**(await Easel(ann).on_screen([(600, 100)]))[0])
    screen = await big_screen(visit, code)
    for each in ann, bob, screen:
        await shows(each, True, True, False)

    # Undo takes back only one's own line, and still does after a reload.
    await bob.page.reload()
    await bob.press("Doodle")
    await shows(bob, True, True, False)
    await bob.press("Undo")
    await shows(screen, True, False, False)
    await bob.press("Redo")
    await shows(screen, True, True, False)

    await ann.press("Pick out the doodle by Bob")
    await ann.press("Wipe the drawing")
    await ann.page.get_by_role("dialog").get_by_role("button", name="Wipe the drawing").click()
    await shows(screen, True, False, False)
    await expect(bob.button("Doodle")).to_be_visible()

    await ann.open("More settings", "Room options")
    await ann.page.get_by_role("switch", name="Doodle pad").click()
    for each in bob, screen:
        await expect(each.page.get_by_role("img", name="Doodle pad")).to_have_count(0)
    await released.until(lambda: not released.view.room.pad)
    assert (released.received("sheet"), released.inked) == ([], set())
