"""What is worth passing on: the gallery that every game fills, and the links to it."""

import asyncio
import io
import re

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.engines.drivers import firefox
from tests.browser.engines.guest import Guest
from tests.browser.visitor import download, eventually
from tests.support.ink import fill

# A stand-in for a phone's share sheet, which the first time finds that the tap was too long ago.
SHARE_SHEET = """
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (shared.push([file.name, file.type]) === 1) throw new DOMException('', 'NotAllowedError');
    };
"""
COUNT_PRINTED = """() => {
    window.print = () => window.printed = [...document.querySelectorAll('li img')].filter(img => img.complete).length;
}"""


def colour_of(number):
    return (8 * number, 0, 200)


@pytest.fixture
def sketched(party, two_workers):
    async def play(drawings):
        """A finished game of Sketch, in which each drawing is one colour all over. Returns its two players."""
        players = await party.room(two_workers)
        host = players[0]
        await host.do("start", game="sketch", settings={"words_from": "drawer", "turns_each": None})
        for number in range(1, drawings + 1):
            for player in players:
                await player.until(lambda player=player, number=number: player.game and player.game.round == number)
            drawer, guesser = sorted(players, key=lambda player: player.id != player.game.drawer)
            await drawer.move("choose", word=f"lighthouse {number}")
            await drawer.phase("drawing")
            await drawer.draw(0, fill(5, 5, colour_of(number)))
            await drawer.until(lambda drawer=drawer: drawer.sheet == drawer.game.sheet and drawer.chunks)
            if number == 1:
                await guesser.do("say", text="a <b>candle</b>")
            for phase in ("drawing", "reveal"):
                await host.phase(phase)
                last = (number, phase) == (drawings, "reveal")
                await (host.do("end") if last else host.do("skip", step=host.game.step))
        for player in players:
            await player.phase("finished")
        return players

    return play


async def test_a_picture_is_loved_opened_closed_by_back_and_saved_with_its_caption(visit, sketched):
    host, _ = await sketched(2)
    cat = await visit("Cat", phone=True)
    await cat.page.add_init_script(SHARE_SHEET)
    await cat.join(host.code)
    exhibits = cat.page.get_by_role("list", name="The gallery").get_by_role("listitem")
    await expect(exhibits.first).to_contain_text("Taken for “a <b>candle</b>”")
    await exhibits.last.get_by_role("button", name="Give a heart").tap()
    await expect(exhibits.last).to_contain_text("Favourite")
    await audit(cat)

    await exhibits.last.get_by_role("button", name="lighthouse 2").tap()
    await cat.press("Save PNG")
    await cat.press("Ready: share it")
    await eventually(lambda: cat.page.evaluate("shared"), [["parlour-lighthouse-2.png", "image/png"]] * 2)
    await cat.page.go_back()
    await expect(cat.page.get_by_role("dialog")).to_have_count(0)
    await expect(exhibits).to_have_count(2)

    stranger = await visit("Stranger")
    await stranger.page.route("**/sheets/1", lambda route: route.fulfill(status=404, body=""))
    await stranger.page.goto(f"./s/{host.game.summary}")
    await stranger.sees("This picture did not load.")
    await stranger.sees("The favourite: lighthouse 2")
    await stranger.page.unroute("**/sheets/1")
    await stranger.page.get_by_role("button", name="lighthouse 1").click()
    picture = (await download(stranger, "Save PNG")).convert("RGB")
    assert picture.getpixel((600, 400)) == colour_of(1)
    assert picture.crop((0, 800, 600, picture.height)).convert("L").getextrema()[0] < 60, "the caption is lettered"
    await stranger.press("Close")
    await stranger.press("Save or share")
    poster = (await download(stranger, "Save poster")).convert("RGB")
    assert {colour_of(1), colour_of(2)} <= {colour for _, colour in poster.getcolors(1 << 24)}


async def test_a_long_gallery_is_fetched_as_it_is_needed_and_printed_whole(visit, sketched):
    host, _ = await sketched(27)
    cat = await visit("Cat", phone=True)
    fetched = []
    cat.page.on("request", lambda request: "/sheets/" in request.url and fetched.append(request.url))
    await cat.join(host.code)
    await expect(cat.page.locator("li img")).to_have_count(24)
    await cat.page.evaluate(COUNT_PRINTED)
    assert len(fetched) == 24
    await cat.press("Save or share")
    held = asyncio.Queue()
    # The last is held, since one that is fetched ahead and then left waiting for long is fetched again.
    await cat.page.route("**/sheets/27", held.put, times=1)
    await cat.press("Print")
    await expect(cat.page.get_by_role("button", name="Print")).to_contain_text("66%")
    await (await held.get()).continue_()
    await eventually(lambda: cat.page.evaluate("window.printed"), 27)
    assert len(fetched) == 27
    poster = (await download(cat, "Save poster")).convert("RGB")
    assert {colour_of(number) for number in range(1, 28)} <= {colour for _, colour in poster.getcolors(1 << 24)}


async def test_links_have_previews_and_a_summarys_keeps_the_code_to_itself(party, sketched):
    host, guest = await sketched(2)
    fan = host if host.game.gallery[1].drawer == guest.id else guest
    await fan.do("heart", step=fan.game.step, piece=2)

    async def preview(path, language="en"):
        page = await party.http.get(f"{host.server.url}/{path}", headers={"Accept-Language": language})
        tags = dict(re.findall(r'<meta property="og:(\w+)" content="(.*?)">', page.text))
        picture = Image.open(io.BytesIO((await party.http.get(tags["image"])).content))
        assert picture.size == (1200, 630)
        return tags, picture

    tags, picture = await preview(f"s/{host.game.summary}")
    assert (tags["title"], tags["description"]) == ("We played Sketch on Parlour", "See how it went for Ann, Bob.")
    assert tags["url"] == f"{host.server.url}/s/{host.game.summary}"
    assert host.code not in str(tags)
    assert picture.getpixel((600, 315)) == colour_of(2)
    room, _ = await preview(f"r/{host.code}", "sv,de-AT;q=0.9,en;q=0.8")
    assert room["title"] == "Komm und spiel mit bei Parlour"
    for unknown in ("r/0000", "s/00000000-0000-0000-0000-000000000000"):
        assert (await preview(unknown, "de"))[0] == room | {"url": f"{host.server.url}/{unknown}"}


async def test_the_widest_sentence_fits_its_gif(visit, party, two_workers):
    """A W is as wide as a Chinese character, and needs no font that a machine may lack."""
    players = await party.room(two_workers, players=3)
    await players[0].do("start", game="telephone")
    for player in players:
        await player.phase("writing")
        await player.move("write", text="W" * 120)
        await player.move("done")
    for player in players:
        await player.phase("drawing")
        await player.until(lambda player=player: player.sheet == player.game.sheet)
        await player.draw(0, fill(5, 5))
        await player.move("done")
    await players[0].do("end")
    zoe = await visit("Zoe")
    await zoe.join(players[0].code, watch=True)
    await zoe.page.get_by_role("button", name="A drawing by").first.click()
    frame = (await download(zoe, "Save GIF")).convert("RGB")
    for row in 4, 396:
        assert len(frame.crop((0, row, 600, row + 1)).getcolors()) == 1
    assert frame.getpixel((300, 4)) != frame.getpixel((40, 200))


@pytest.mark.long
async def test_a_firefox_that_would_save_stripes_says_so(tmp_path, sketched, two_workers):
    host, _ = await sketched(1)
    async with firefox(tmp_path, {"privacy.resistFingerprinting": True}) as driver:
        guest = Guest(driver, "Zoe")
        await guest.open(f"{two_workers[0].url}/s/{host.view.room.history[-1].summary}")
        await guest.press("Save or share")
        await guest.press("Save poster")
        await guest.sees("[role=alert]", "Your browser")
