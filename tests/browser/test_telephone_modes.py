"""Telephone's other modes in Chromium."""

import asyncio
import io

import pytest
from PIL import Image, ImageSequence
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.test_telephone import HAS_INK, box, hand_in, height_of, reaches_step
from tests.browser.visitor import download, eventually
from tests.support.ink import fill

NAMES = ("Ann", "Bob", "Cat", "Dan")
NOTE_FRAMES = """loop => {
    window.shown = new Set();
    new MutationObserver(() => shown.add(loop.dataset.frame)).observe(loop, { attributeFilter: ["data-frame"] });
}"""
# Whether the middle of a canvas is inked, each time that changes.
NOTE_INK = """canvas => {
    window.inked = [];
    (function look() {
        const now = canvas.getContext("2d").getImageData(600, 400, 1, 1).data[3] > 0;
        if (now !== inked.at(-1)) inked.push(now);
        requestAnimationFrame(look);
    })();
}"""
# Both clocks, since the page reconnects when they part.
STOP_CLOCKS = """() => {
    const running = [performance, Date].map(clock => [clock, clock.now]);
    for (const [clock] of running) clock.now = (moment => () => moment)(clock.now());
    window.startClocks = () => running.forEach(([clock, now]) => { clock.now = now; });
}"""
# A stand-in for a device that lists its voices late.
LATE_VOICES = """() => {
    window.spoken = [];
    window.voices = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice?.name]);
    addEventListener("click", () => setTimeout(() => {
        voices = [{ name: "far", lang: "en-US" }, { name: "near", lang: "en-GB", localService: true }];
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }, 300), { once: true, capture: true });
}"""


async def start(host, mode, steps):
    await host.choose("Telephone")
    await host.choose(mode)
    await host.open("More settings")
    await host.select("Steps", steps)
    await host.select("Pace", "Steady")
    await host.select("Time to write" if mode == "Story" else "Time for a drawing", "No limit")
    await host.close()
    await host.press("Start Telephone")


async def all_hand_in(players, *steps):
    for step in steps:
        await asyncio.gather(*(hand_in(player, step) for player in players))


async def to_the_gallery(host, chains):
    for chain in range(1, chains + 1):
        await expect(host.prompt).to_have_text(f"Chain {chain} of {chains}")
        await host.press("Skip this chain")
    return host.page.get_by_role("list", name="The chains").get_by_role("listitem")


async def lines_on(player):
    return [name for name in NAMES if await Easel(player).is_inked(600, height_of(name))]


async def count(lines):
    return len(await lines)


@pytest.mark.long
async def test_four_play_animation_add_on_and_story_with_a_reload_and_a_leaver(visit):
    players = [await visit(name, worker=place % 2, phone=name == "Cat") for place, name in enumerate(NAMES)]
    ann, bob, cat, dan = players
    code = await ann.create_room()
    await asyncio.gather(*(guest.join(code) for guest in players[1:]))
    await ann.choose("Telephone")
    await ann.open("More settings")
    await ann.page.get_by_role("switch", name="The album waits for the host").click()
    await ann.close()
    await audit(cat)

    # The ghost is no part of the next frame, even after a reload.
    await start(ann, "Animation", "3")
    await all_hand_in(players, 1)
    await reaches_step(cat, 2)
    await cat.page.reload()
    await expect(cat.page.get_by_alt_text("The drawing to copy")).to_be_visible()
    assert await lines_on(cat) == []
    await all_hand_in(players, 2, 3)
    await cat.page.locator("[data-frame]").evaluate(NOTE_FRAMES)
    await eventually(lambda: cat.page.evaluate("[...shown].sort()"), ["0", "1", "2"])
    await ann.press("Slower")
    await audit(cat)
    await (await to_the_gallery(ann, 4)).first.get_by_role("button").click()
    loop = await download(ann, "Save GIF")
    artists = await ann.page.get_by_role("dialog").locator("figure bdi").all_text_contents()
    assert (loop.n_frames, loop.info["loop"], loop.info["duration"]) == (3, 0, 330)
    for artist, frame in zip(artists, ImageSequence.Iterator(loop), strict=True):
        inked = [name for name in artists if frame.convert("L").getpixel((600, height_of(name))) < 128]
        assert inked == [artist]
    await ann.press("Close")
    await ann.press("Back to the lobby")

    await start(ann, "Add on", "4")
    for step, prompt in enumerate(("Write something to draw", "Draw this sentence", "Add to the picture"), 1):
        await expect(bob.prompt).to_have_text(prompt)
        await all_hand_in(players, step)
    await reaches_step(bob, 4)
    await bob.page.reload()
    await eventually(lambda: count(lines_on(bob)), 2)
    await Easel(bob).stroke(*line((100, 700), (1100, 700), 2))
    await Easel(bob).pick("Clear")
    await eventually(lambda: Easel(bob).is_inked(600, 700), False)
    assert len(await lines_on(bob)) == 2
    await all_hand_in(players, 4)
    for beat in 2, 3, 4:
        await ann.press("Next entry")
        await expect(ann.page.locator(f"[data-beat='{beat}']")).to_be_visible()
    # The host takes down the entry that they point at, which is not the newest, and it goes from under the rest.
    lowest, *upper = await ann.page.locator("ol figure bdi").all_text_contents()
    await ann.page.locator("[data-piece='102']").get_by_role("button", name="Wipe the drawing").click()
    asking = ann.page.get_by_role("dialog")
    await expect(asking.locator("bdi")).to_have_text(lowest)
    assert await asking.locator("img").evaluate(HAS_INK, height_of(lowest)) == [True, True]
    await asking.get_by_role("button", name="Wipe the drawing").click()
    top = (await to_the_gallery(ann, 4)).first.locator("[data-piece='104'] img")
    assert [(await top.evaluate(HAS_INK, height_of(name)))[0] for name in (lowest, *upper)] == [False, True, True]
    await ann.press("Back to the lobby")

    await start(ann, "Story", "3")
    await all_hand_in(players, 1)
    await reaches_step(dan, 2)
    await expect(dan.page.get_by_test_id("brief")).to_contain_text("at step 1")
    await dan.press("Room menu")
    await dan.press("Leave the room")
    await all_hand_in(players[:3], 2, 3)
    await expect(cat.prompt).to_have_text("Chain 1 of 4")
    await cat.page.evaluate(LATE_VOICES)
    await cat.press("Read aloud")
    await eventually(
        lambda: cat.page.evaluate("spoken"), [[await cat.page.locator("blockquote").text_content(), "near"]]
    )
    await ann.press("Next entry")
    await expect(cat.page.locator("blockquote")).to_have_count(2)
    await ann.press("Go back")
    await expect(cat.page.locator("blockquote")).to_have_count(1)
    await audit(cat)
    await (await to_the_gallery(ann, 4)).first.get_by_role("button", name="Open").click()
    assert (await download(ann, "Save PNG")).width == 900


async def test_a_blind_line_shows_for_a_moment_and_is_kept(visit, party, two_workers):
    host, _ = await party.room(two_workers)
    cat = await visit("Cat")
    await cat.join(host.code)
    await host.do("start", game="telephone", settings={"mode": "blind"})
    await host.phase("writing")
    await host.do("skip", step=host.game.step)
    paper = cat.page.get_by_test_id("fading")
    await Easel(cat).on_screen([])
    await paper.evaluate(NOTE_INK)
    # On a slow machine the line could fade unseen, or between two of its points.
    await cat.page.evaluate(STOP_CLOCKS)
    await Easel(cat).stroke(*line((100, 400), (1100, 400)))
    await eventually(lambda: cat.page.evaluate("inked"), [False, True])
    await cat.page.evaluate("startClocks()")
    await eventually(lambda: cat.page.evaluate("inked"), [False, True, False])
    assert await Easel(cat).is_inked(600, 400)
    assert Image.open(io.BytesIO(await paper.screenshot())).convert("L").crop((20, 20, 400, 300)).getextrema()[0] > 250


async def test_what_is_torn_away_is_not_sent_and_a_rude_sentence_is_not_passed_on_cut_short(visit, party, two_workers):
    host, guest = await party.room(two_workers)
    cat = await visit("Cat", phone=True)
    await cat.join(host.code)
    await host.do("start", game="telephone", settings={"mode": "torn"})
    for client in (host, guest):
        await client.phase("drawing")
        await client.draw(0, fill(1, 1))
        await client.move("done")
    async with cat.page.expect_request("**/under?*") as asked:
        await hand_in(cat, 1)
    picture = Image.open(io.BytesIO(await (await cat.page.request.fetch(await asked.value)).body()))
    thirds = [{colour for _, colour in picture.crop((left, 0, left + 400, 800)).getcolors()} for left in (0, 400, 800)]
    assert sorted(thirds, key=min) == [{(255, 0, 0)}, {(255, 0, 0)}, {(255, 255, 255)}]
    wanted = [third == {(255, 0, 0)} for third in thirds]
    await eventually(lambda: asyncio.gather(*(Easel(cat).is_inked(x, 400) for x in (200, 600, 1000))), wanted)

    await host.do("end")
    await host.do("options", filtered=True)
    await host.do("start", game="telephone", settings={"mode": "classic", "write_seconds": None})

    async def saved():
        return two_workers[0].sql(
            "SELECT text FROM pieces JOIN rooms ON rooms.id = room_id WHERE code = %s AND text IS NOT NULL", host.code
        )

    await box(cat).fill("a dog doing a sh")
    await eventually(saved, [("a dog doing a sh",)])
    await box(cat).fill("a dog doing a shit")
    await cat.sees("That has a word that this room does not allow")
    await eventually(saved, [])
    await expect(box(cat)).to_have_value("a dog doing a shit")


@pytest.mark.long
async def test_computers_fill_in_what_was_torn_away(visit, two_workers):
    ann = await visit("Ann")
    code = await ann.create_room()
    await ann.choose("Telephone")
    await ann.choose("Torn")
    await ann.page.get_by_role("button", name="computer").first.click()
    await ann.press("Start Telephone")
    await all_hand_in([ann], 1, 2)
    await reaches_step(ann, 3)
    laid = (
        "SELECT count(*) FROM pieces JOIN rooms ON rooms.id = room_id JOIN sheets USING (room_id) "
        "WHERE code = %s AND sheets.id = sheet_id AND torn IS NOT NULL AND NOT blank"
    )
    assert two_workers[0].sql(laid, code) == [(3,)]
