"""Telephone in Chromium, on two workers."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.screen import big_screen
from tests.browser.visitor import download, eventually
from tests.support.ink import stroke

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
PHONES = ("Cat", "Dan")
CUT_OFF = re.compile(r"(Bob|Dan|Fay): (Failed to load resource: net::ERR_|WebSocket connection to)")
# A stand-in for the voice, which a browser with no speakers lacks.
LISTEN = "() => { window.spoken = []; speechSynthesis.speak = reading => spoken.push(reading.text); }"
NOTE_ORIGINAL = """() => new MutationObserver(() => {
    window.looked ||= !!document.querySelector('img[alt="The drawing to copy"]');
}).observe(document.body, { childList: true, subtree: true })"""
HAS_INK = """async (image, y) => {
    await image.decode();
    const pen = new OffscreenCanvas(1200, 800).getContext('2d');
    pen.drawImage(image, 0, 0, 1200, 800);
    return [300, 900].map(x => pen.getImageData(x, y, 1, 1).data[0] < 128);
}"""


def height_of(name):
    """Each artist draws one level line, at a height of their own."""
    return 100 + 100 * NAMES.index(name)


def box(player):
    return player.page.get_by_label("Your sentence")


async def reaches_step(player, step):
    await expect(player.page.locator("main")).to_contain_text(f"Step {step} of")


async def hand_in(player, step):
    await reaches_step(player, step)
    if await box(player).count():
        await box(player).fill(f"{player.name} at step {step}")
    else:
        await Easel(player).stroke(*line((100, height_of(player.name)), (1100, height_of(player.name)), 2))
    await player.press("Done")


@pytest.mark.long
async def test_every_chain_is_whole_after_a_reload_a_blank_a_leaver_and_a_killed_worker(visit, serve):
    servers = [serve(), serve()]
    players = [await visit(name, server=servers[place % 2], phone=name in PHONES) for place, name in enumerate(NAMES)]
    ann, bob, cat, dan, eve, fay = players
    code = await ann.create_room()
    await asyncio.gather(*(guest.join(code) for guest in players[1:]))
    tv = await big_screen(visit, code, server=servers[0])
    await ann.choose("Telephone")
    await ann.open("More settings")
    await ann.select("Steps", "4")
    await ann.select("Time to write", "No limit")
    await ann.select("Time for a drawing", "No limit")
    await ann.close()
    await ann.press("Start Telephone")

    await cat.press("Surprise me")
    await expect(box(cat)).not_to_be_empty()
    surprise = await box(cat).input_value()
    await audit(cat)
    await asyncio.gather(cat.press("Done"), *(hand_in(player, 1) for player in players if player is not cat))

    # Bob reloads in the middle of his line, and his worker is killed in the middle of its other half.
    y = height_of("Bob")
    await Easel(bob).stroke(*line((100, y), (500, y), 2))
    await bob.page.reload()
    await eventually(lambda: Easel(bob).is_inked(300, y), True)
    assert visit.errors == []
    async with Easel(bob).pen_down(line((500, y), (700, y), 2)):
        servers[1].workers[0].kill()
        await bob.page.mouse.move(**(await Easel(bob).on_screen([(1100, y)]))[0])
    await bob.press("Done")
    unused = await eve.page.get_by_test_id("brief").text_content()
    await eve.press("Done")
    await eve.press("Hand in nothing")
    await asyncio.gather(*(hand_in(player, 2) for player in (ann, cat, dan, fay)))

    await asyncio.gather(*(reaches_step(player, 3) for player in players))
    # Chromium logs each request that died with the worker.
    visit.errors[:] = [error for error in visit.errors if not CUT_OFF.match(error)]
    briefs = [await player.page.get_by_test_id("brief").all_text_contents() for player in players]
    assert [brief for brief in briefs if brief] == [[unused]]
    await asyncio.gather(*(hand_in(player, 3) for player in players))
    await reaches_step(fay, 4)
    await fay.press("Room menu")
    await fay.press("Leave the room")
    players.remove(fay)
    await tv.page.evaluate(LISTEN)
    await asyncio.gather(*(hand_in(player, 4) for player in players))

    await ann.press("Hold the album")
    await expect(ann.button("Let it run")).to_be_visible()
    await tv.press("Read aloud")
    await ann.press("Skip this chain")
    for viewer in (ann, tv):
        await expect(viewer.prompt).to_have_text("Chain 2 of 6")
    first = await tv.page.locator("blockquote").text_content()
    await eventually(lambda: tv.page.evaluate("spoken.at(-1)"), first)
    await ann.press("Next entry")
    for viewer in (*players, tv):
        await expect(viewer.page.locator("[data-beat='2'] [data-drawn='1']")).to_be_attached()
    artist = await tv.page.locator("[data-piece='202'] bdi").text_content()
    for fan in players:
        heart = fan.page.locator("[data-piece='202']").get_by_role("button", name="Give a heart")
        await (expect(heart).to_have_count(0) if fan.name == artist else heart.click())
    hearts = sum(fan.name != artist for fan in players)
    await expect(tv.page.get_by_role("img", name=f"{hearts} hearts")).to_be_visible()
    await audit(dan)
    for chain in range(2, 7):
        await expect(ann.prompt).to_have_text(f"Chain {chain} of 6")
        await ann.press("Skip this chain")
    for viewer in (ann, tv):
        await viewer.sees("Most-loved drawing")
    await ann.press("Next entry")
    await tv.sees(f"Most loved, with {hearts} hearts: {artist}")

    chains = ann.page.get_by_role("list", name="The chains").get_by_role("listitem")
    await expect(chains).to_have_count(6)
    authors, sentences = [], []
    for chain in await chains.all():
        names = await chain.locator("bdi").all_text_contents()
        authors += names
        sentences += await chain.locator("blockquote").all_text_contents()
        assert len(set(names)) == len(names)
        for place, entry in enumerate(await chain.locator("figure").all()):
            if place % 2:
                assert await entry.locator("img").evaluate(HAS_INK, height_of(names[place])) == [True, True]
            else:
                await expect(entry.locator("blockquote")).not_to_be_empty()
    assert [authors.count(name) for name in NAMES] == [4, 4, 4, 4, 3, 3]
    assert surprise in sentences

    await chains.first.get_by_role("button", name="A drawing by").first.click()
    saved = await download(ann, "Save PNG")
    assert saved.height > saved.width == 900
    assert (await download(ann, "Save GIF")).n_frames > 3


async def test_an_original_is_taken_away_before_it_is_copied(visit, party, two_workers):
    host, guest = await party.room(two_workers)
    cat = await visit("Cat", phone=True)
    await cat.join(host.code)
    await host.do("start", game="telephone", settings={"mode": "copies"})
    for step, phase in enumerate(("writing", "drawing"), 1):
        for client in (host, guest):
            await client.phase(phase)
            if phase == "drawing":
                await client.draw(0, stroke((100, 700), (1100, 700)))
            await client.move("done")
        if phase == "writing":
            await hand_in(cat, step)
    # The look is over in five seconds however slow the machine, so the page notes what it shows.
    await cat.page.evaluate(NOTE_ORIGINAL)
    await hand_in(cat, 2)
    await reaches_step(cat, 3)
    await expect(cat.prompt).to_have_text("Now draw it from memory")
    assert await cat.page.evaluate("looked")
    await expect(cat.page.get_by_alt_text("The drawing to copy")).to_have_count(0)
    assert not await Easel(cat).is_inked(600, 700)
    await hand_in(cat, 3)
    await host.until(lambda: len(host.game.done) == 1)
