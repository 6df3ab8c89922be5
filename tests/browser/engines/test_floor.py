"""Chromium with features taken away, as a stand-in for the oldest browsers and for those that are too old."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.browser.engines.drivers import Chromium
from tests.browser.engines.guest import Guest
from tests.browser.engines.tour import Tour
from tests.support.servers import SERVICE

NEW_SCRIPT_FEATURES = """
    Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced Array.prototype.with Array.fromAsync
    Object.groupBy Map.groupBy Promise.withResolvers Promise.try String.prototype.toWellFormed Set.prototype.union
    Iterator.prototype.map Iterator.prototype.filter Iterator.prototype.toArray window.Iterator Intl.Segmenter
    AbortSignal.timeout AbortSignal.any URL.canParse URL.parse Navigator.prototype.userActivation
    Navigator.prototype.wakeLock PointerEvent.prototype.getCoalescedEvents Element.prototype.checkVisibility
    Document.prototype.startViewTransition CanvasRenderingContext2D.prototype.roundRect window.OffscreenCanvas
    window.requestIdleCallback window.CompressionStream window.navigation window.ClipboardItem
"""
NEW_STYLE_FEATURES = r"\b(round|color-mix|light-dark|has|dir)\(|\b(safe|subgrid|text-wrap)\b"


async def without_styles(visitor, pattern):
    """Misspells them, so that the browser drops what it would drop if it had never heard of them."""

    async def misspell(route):
        # From the disk, since a fetch that is under way when the page closes would raise.
        styles = (SERVICE / "parlour/static" / urlsplit(route.request.url).path.lstrip("/")).read_text()
        await route.fulfill(body=re.sub(pattern, r"un\g<0>", styles), content_type="text/css")

    await visitor.page.route("**/*.css", misspell)


async def on_the_floor(visitor):
    await visitor.page.add_init_script("".join(f"delete {name};" for name in NEW_SCRIPT_FEATURES.split()))
    await without_styles(visitor, NEW_STYLE_FEATURES)
    return visitor


@pytest.mark.long
async def test_the_home_page_the_big_screen_and_every_game_need_nothing_new(visit, party, two_workers):
    server = two_workers[0]
    clients = await party.room([server])
    tv = await on_the_floor(await visit("Television"))
    await tv.page.goto(f"./tv/{clients[0].code}")
    await tv.sees("2 players")
    await tv.create_room()
    assert await tv.page.evaluate("[].toSorted ?? Intl.Segmenter ?? AbortSignal.timeout") is None
    await tv.page.close()

    zoe = await on_the_floor(await visit("Zoe", viewport={"width": 360, "height": 740}))
    tour = Tour(Guest(Chromium(zoe.page), "Zoe"), party, server, clients)
    await tour.join(server.url)
    await tour.sketch()
    await tour.other_games()


async def test_a_browser_that_is_too_old_is_told_what_to_do_in_its_language(visit):
    old = await visit("Old", phone=True, locale="de-DE")
    await without_styles(old, r"\bcontainer-type\b")
    await old.page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    await old.page.goto("./r/ABCD")
    await expect(old.page.get_by_text("Dieser Browser ist zu alt")).to_be_in_viewport(ratio=1)
    await expect(old.page.get_by_text("Safari 16+")).to_be_in_viewport(ratio=1)

    new = await visit("New")
    await new.page.goto("./")
    await expect(new.button("Make a room")).to_be_visible()
    await expect(new.page.get_by_text("Safari 16+")).to_be_hidden()
