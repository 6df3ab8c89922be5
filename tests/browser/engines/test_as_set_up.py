"""Browsers as people set them up: translating, darkening, or forcing their own colours."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.engines import tour as made_up
from tests.browser.engines.drivers import Chromium
from tests.browser.engines.guest import Guest
from tests.browser.engines.tour import Tour
from tests.browser.visitor import eventually

TRANSLATOR = Path(__file__).with_name("translator.js")
DARK_READER = Path(__file__).parents[3] / "frontend/node_modules/darkreader/darkreader.js"
# The stand-in keeps the wording, so an element that React fills with text alone must still read as React meant it.
NOTE_STALE_TEXT = """
    window.stale = new Set();
    new MutationObserver(() => {
        for (const element of document.querySelectorAll('#root *')) {
            const props = Object.keys(element).find(key => key.startsWith('__reactProps'));
            const meant = [element[props]?.children].flat();
            const isText = meant.every(part => ['string', 'number'].includes(typeof part));
            if (isText && meant.join('') !== element.textContent) stale.add(element.textContent);
        }
    }).observe(document, { subtree: true, childList: true, characterData: true });
"""
RED, BLUE, WHITE = (0xE5, 0x32, 0x2D), (0x20, 0x58, 0xD6), (255, 255, 255)


@pytest.mark.long
async def test_every_game_can_be_played_translated_and_peoples_text_is_left_alone(visit, party, two_workers):
    server = two_workers[0]
    zoe = await visit("Zoe")
    await zoe.page.add_init_script(NOTE_STALE_TEXT)
    browser = await zoe.page.context.new_cdp_session(zoe.page)
    await browser.send("Page.enable")
    script = {"source": TRANSLATOR.read_text(), "worldName": "translator"}
    await browser.send("Page.addScriptToEvaluateOnNewDocument", script)

    tour = Tour(Guest(Chromium(zoe.page), "Zoe"), party, server, await party.room([server]))
    await tour.join(server.url)
    await tour.sketch()
    await tour.other_games()

    translated = set((await zoe.page.evaluate("sessionStorage.translated")).splitlines())
    assert {"Start Telephone", "Propose 1-2-3", " is drawing"} <= translated
    own = [made_up.WORD, made_up.NOTE, made_up.QUESTION, made_up.SENTENCE, r"(numbat|quokka|wombat)\d+"]
    own += [seat.name for seat in tour.host.view.room.seats]
    assert [text for text in translated if re.search(rf"\b({'|'.join(own)})\b", text)] == []
    assert await zoe.page.evaluate("[...stale]") == []


async def at_the_easel(visit, party, servers, **options):
    (host,) = await party.room(servers, players=1)
    zoe = await visit("Zoe", **options)
    await zoe.join(host.code)
    await host.until(lambda: sum(seat.connected for seat in host.view.room.seats) == 2)
    await host.do("start", game="exquisite", settings={"seconds": None})
    await expect(zoe.button("Pen")).to_be_visible()
    return zoe


async def looks_of(control):
    return Image.open(io.BytesIO(await control.screenshot())).convert("RGB")


async def colours_of(control):
    """Those that cover more than a smoothed edge does."""
    return {colour for count, colour in (await looks_of(control)).getcolors(10**6) if count > 100}


async def middle_of(control):
    picture = await looks_of(control)
    return picture.getpixel((picture.width // 2, picture.height // 2))


async def test_under_dark_reader_the_page_is_dark_and_the_paints_are_true(visit, party, two_workers):
    # An extension is not bound by the page's content policy.
    zoe = await at_the_easel(visit, party, two_workers, bypass_csp=True, color_scheme="light")
    await zoe.page.add_script_tag(path=DARK_READER)
    await zoe.page.evaluate("DarkReader.enable()")
    await expect(zoe.page.locator("html")).to_have_attribute("data-theme", "dark")
    await expect(zoe.page.locator("style.darkreader")).to_have_count(0)
    await eventually(lambda: middle_of(zoe.button("Red")), RED)
    assert await middle_of(zoe.button("Blue")) == BLUE


async def test_in_forced_colours_paints_sizes_the_chosen_tool_and_the_pads_paper_show(visit, party, two_workers):
    zoe = await at_the_easel(visit, party, two_workers, forced_colors="active", color_scheme="dark")
    assert await middle_of(zoe.button("Blue")) == BLUE
    await zoe.press("Red")
    assert await middle_of(zoe.button("Thick")) == RED

    chosen = await colours_of(zoe.button("Pen"))
    await zoe.press("Eraser")
    assert chosen - await colours_of(zoe.button("Pen"))

    await zoe.create_room()
    assert await middle_of(zoe.page.locator("main [class*=_paper_]").first) == WHITE
