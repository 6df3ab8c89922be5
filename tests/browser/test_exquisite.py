"""Exquisite Corpse in Chromium, on two workers."""

import asyncio
import base64
import io
import re

import httpx
import pytest
from PIL import Image, ImageChops
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, box, line
from tests.browser.visitor import download, eventually
from tests.support.games.exquisite import small_png
from tests.support.servers import PATIENCE, TRUST

COLOURS = {
    "Ann": ("Red", (0xE5, 0x32, 0x2D)),
    "Bob": ("Blue", (0x20, 0x58, 0xD6)),
    "Cat": ("Green", (0x1F, 0x8F, 0x47)),
    "Dan": ("Orange", (0xFB, 0x8A, 0x1E)),
    "Eve": ("Purple", (0x84, 0x40, 0xC9)),
}
WHITE = (255, 255, 255)
# Each part is one upright line, in its artist's colour and in a column that tells which part it is.
COLUMNS = {"head": 150, "body": 350, "feet": 550}
TOKEN = "JSON.parse(sessionStorage['parlour.seats']).state.seats[0].token"
LOSE_INK = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { if (typeof data === 'string') send.call(this, data); };
}"""
AS_PNG = "canvas => canvas.toDataURL().split(',')[1]"
HOLDS_BLUE = """image => {
    const paper = new OffscreenCanvas(700, 40).getContext('2d');
    paper.drawImage(image, 0, 0);
    return paper.getImageData(0, 0, 700, 40).data.some((level, at) => at % 4 === 2 && level === 0xd6);
}"""


async def start(visit, names, phone=None):
    people = [await visit(name, worker=place % 2, phone=name == phone) for place, name in enumerate(names)]
    code = await people[0].create_room()
    for guest in people[1:]:
        await guest.join(code)
    await people[0].choose("Exquisite Corpse")
    await people[0].select("Time for each part", "600 seconds")
    await people[0].press("Start Exquisite Corpse")
    return code, people


def mark(part):
    return line((COLUMNS[part], 20), (COLUMNS[part], 398), 3)


async def draw(artist, part):
    await artist.reaches(part)
    await Easel(artist).pick(COLOURS[artist.name][0])
    await Easel(artist).stroke(*mark(part))


async def hand_in(artist, part):
    await draw(artist, part)
    await artist.press("Done")


async def stand_in(people, part):
    """Whoever is given the leaver's part draws it, while the others are told why they wait."""

    async def asked():
        return [person for person in people if "Someone left" in await person.prompt.text_content()]

    async def count():
        return len(await asked())

    await eventually(count, 1)
    (artist,) = await asked()
    await next(person for person in people if person is not artist).sees("so it is being filled in")
    await hand_in(artist, part)


async def check_only_the_peep_is_in_reach(server, code, artist, above):
    ((step,),) = server.sql("SELECT last_step FROM rooms WHERE code = %s", code)
    headers = {"Authorization": f"Bearer {await artist.page.evaluate(TOKEN)}"}
    room = f"{server.url}/api/rooms/{code}"
    async with httpx.AsyncClient(base_url=room, headers=headers, timeout=PATIENCE, verify=TRUST) as http:
        peep = Image.open(await http.get(f"/picture/peep?step={step}")).convert("RGB")
        assert (peep.size, peep.getpixel((COLUMNS["head"], 10))) == ((700, 40), COLOURS[above.name][1])
        assert Image.open(await http.get(f"/picture?step={step}")).getbbox() is None
        assert (await http.get(f"/picture/ink?step={step}")).content == b""
        for path in ("/picture", "/picture/ink", "/picture/peep"):
            assert (await http.get(f"{path}?step={step - 1}")).json()["code"] == "too_late"
    shown = artist.page.get_by_alt_text("The bottom edge of the part above")
    await expect(shown).to_have_js_property("naturalHeight", 40)
    strip, sheet = await shown.bounding_box(), await Easel(artist).canvas.bounding_box()
    assert abs(strip["y"] + strip["height"] - sheet["y"]) < 1
    assert (strip["x"], strip["width"]) == (sheet["x"], sheet["width"])


@pytest.mark.long
async def test_five_whole_figures_come_out_of_a_reload_a_deadline_and_a_departure(visit, two_workers):
    code, people = await start(visit, COLOURS, phone="Cat")
    ann, bob, cat, dan, eve = people

    await asyncio.gather(*(hand_in(artist, "head") for artist in (ann, cat, eve)))
    await draw(bob, "head")
    await bob.page.reload()
    await eventually(lambda: Easel(bob).is_inked(COLUMNS["head"], 380), True)
    await bob.press("Done")
    await expect(ann.prompt).to_have_text("Waiting for Dan")
    await Easel(dan).pick(COLOURS["Dan"][0])
    async with Easel(dan).pen_down(line((COLUMNS["head"], 20), (COLUMNS["head"], 430), 20)):
        two_workers[0].hurry(code)
        await dan.reaches("body")

    await ann.reaches("body")
    await check_only_the_peep_is_in_reach(two_workers[1], code, ann, above=bob)
    await eve.press("Room menu")
    await eve.press("Leave the room")
    people.remove(eve)
    for part in ("body", "feet"):
        await asyncio.gather(*(hand_in(artist, part) for artist in people))
        await stand_in(people, part)

    # A reload in the middle of the show comes back to the same moment as everyone else.
    await ann.reaches("finished")
    await bob.page.reload()

    async def all_see_one_whole_figure():
        shown = await asyncio.gather(*(person.page.locator("[data-open='3']").all_text_contents() for person in people))
        return all(names and names == shown[0] for names in shown)

    await eventually(all_see_one_whole_figure, True)
    await audit(cat)
    await ann.press("See all")
    exhibits = ann.page.get_by_role("list", name="The figures").get_by_role("listitem")
    await expect(exhibits).to_have_count(5)
    heads = []
    for exhibit in await exhibits.all():
        artists = await exhibit.locator("dd").all_text_contents()
        assert len(set(artists)) == 3
        heads.append(artists[0])
        await exhibit.get_by_role("button", name="A figure").click()
        figure = (await download(ann, "Save PNG")).convert("RGB")
        await ann.press("Close")
        await expect(ann.page.locator("dialog")).to_have_count(0)
        assert figure.width == 700
        assert figure.height > 1200, "the artists are named under it"
        for place, artist in enumerate(artists):
            expected = [COLOURS[artist][1] if column == place else WHITE for column in range(3)]
            for y in (40, 200, 380):
                assert [figure.getpixel((x, 400 * place + y)) for x in COLUMNS.values()] == expected
    assert heads == list(COLOURS)


async def test_a_skip_keeps_strokes_that_never_got_through_and_the_server_paints_them_alike(visit, two_workers):
    code, (ann, bob) = await start(visit, ["Ann", "Bob"])
    await bob.reaches("head")
    easel = Easel(bob)
    await easel.stroke(*box(200, 100, 500, 380))
    await bob.page.evaluate(LOSE_INK)
    await easel.fill("Yellow", (350, 200))
    await easel.pick("Blue", "Huge")
    await easel.stroke(*line((60, 60), (150, 410)), (250, 200), (420, 395), (660, 90))
    await expect(easel.canvas, "the canvas has caught up with the ink").to_have_attribute(
        "data-chunks", re.compile(".")
    )
    drawn = Image.open(io.BytesIO(base64.b64decode(await easel.canvas.evaluate(AS_PNG)))).convert("RGB")
    assert drawn.getpixel((450, 130)) == (0xFF, 0xD5, 0x2E)
    await ann.press("Skip turn")

    await expect(ann.page.get_by_alt_text("The bottom edge of the part above")).to_be_visible()
    await eventually(lambda: ann.page.get_by_alt_text("The bottom edge").evaluate(HOLDS_BLUE), True)
    await ann.press("End game")
    await ann.page.get_by_role("dialog").get_by_role("button", name="End game").click()
    await ann.reaches("finished")
    ((key,),) = two_workers[0].sql("SELECT summary FROM games WHERE room_id = find_room(%s)", code)
    figure = await (await ann.page.request.get(f"api/summaries/{key}/figures/2")).body()
    painted = Image.open(io.BytesIO(figure)).convert("RGB").crop((0, 0, 700, 400))
    assert sum(ImageChops.difference(drawn, painted).convert("L").histogram()[128:]) < 100


async def test_the_host_wipes_the_part_in_their_peep_and_keeps_their_own(visit, two_workers):
    code, (ann, bob) = await start(visit, ["Ann", "Bob"])
    for artist in (ann, bob):
        await artist.reaches("head")
        await hand_in(artist, "head")
    await ann.reaches("body")
    await draw(ann, "body")
    await ann.press("Wipe the drawing")
    asking = ann.page.get_by_role("dialog")
    await expect(asking.locator("bdi")).to_have_text("Bob")
    await expect(asking.get_by_alt_text("The bottom edge")).to_have_js_property("naturalHeight", 40)
    await asking.get_by_role("button", name="Wipe the drawing").click()
    await expect(ann.page.get_by_role("button", name="Wipe the drawing")).to_have_count(0)
    assert await Easel(ann).is_inked(COLUMNS["body"], 200)
    down = "SELECT maker_id FROM pieces WHERE room_id = find_room(%s) AND taken_down"
    assert two_workers[0].sql(down, code) == [(2,)]


@pytest.mark.long
async def test_an_upload_is_handed_in_and_replays_whole(visit, two_workers):
    code, (ann, bob) = await start(visit, ["Ann", "Bob"])
    await ann.reaches("head")
    ((step,),) = two_workers[0].sql("SELECT last_step FROM rooms WHERE code = %s", code)
    headers = {"Authorization": f"Bearer {await ann.page.evaluate(TOKEN)}"}
    await ann.page.request.put(f"api/rooms/{code}/picture?step={step}", data=small_png("yellow"), headers=headers)
    await ann.page.reload()
    await ann.press("Done")
    await expect(bob.prompt).to_have_text("Draw a head")
    await ann.sees("Folded and ready")
    await audit(ann)
    await ann.press("End game")
    await ann.page.get_by_role("dialog").get_by_role("button", name="End game").click()
    await bob.press("See all")
    await bob.sees("The host ended it early")
    await audit(bob)
    await bob.press("A figure with a head by Ann, a body by nobody and feet by nobody")
    await expect(bob.page.locator("[data-drawn='3']")).to_be_visible()
    figure = (await download(bob, "Save PNG")).convert("RGB")
    assert figure.getpixel((600, 200)) == (255, 255, 0)
    assert (await download(bob, "Save GIF")).n_frames == 4


@pytest.mark.long
async def test_warnings_taking_back_and_a_summary_that_outlives_its_game(visit):
    _, (ann, bob) = await start(visit, ["Ann", "Bob"], phone="Bob")
    await ann.press("Done")
    await ann.sees("Your sheet is empty")
    await audit(ann, bob)
    await ann.press("Keep drawing")
    await Easel(ann).stroke(*line((300, 50), (400, 100)))
    await ann.press("Done")
    await ann.sees("No line reaches the fold")
    await ann.press("Hand it in anyway")
    await expect(bob.page.get_by_role("img", name="Done")).to_be_visible()

    # After a reload, the server's copy of the ink still lets a line be undone.
    await ann.page.reload()
    await ann.press("Keep drawing")
    await eventually(lambda: Easel(ann).is_inked(350, 75), True)
    await ann.press("Undo")
    await eventually(lambda: Easel(ann).is_inked(350, 75), False)

    # Taking a part back keeps the pen that was in hand.
    await hand_in(ann, "head")
    await ann.press("Keep drawing")
    await expect(ann.button("Red")).to_have_attribute("aria-pressed", "true")
    await ann.press("Done")
    await hand_in(bob, "head")
    for part in ("body", "feet"):
        await asyncio.gather(hand_in(ann, part), hand_in(bob, part))
    await ann.press("See all")
    link = await ann.results_link()
    await ann.press("Play again")
    await ann.press("End the show")
    await bob.reaches("head")

    stranger = await visit("Stranger")
    await stranger.page.goto(link)
    await stranger.press("A figure with a head by Ann, a body by Bob and feet by Ann")
    await expect(stranger.page.locator("[data-drawn='3']")).to_be_visible()
    await audit(stranger)
    gif = await download(stranger, "Save GIF")
    assert gif.width == 350
    assert gif.n_frames > 4, "more than a frame a part"
    assert gif.convert("RGB").crop((0, 0, 350, 600)).getcolors() == [(350 * 600, WHITE)]
    gif.seek(gif.n_frames - 1)
    for place, x in enumerate(COLUMNS.values()):
        assert gif.convert("RGB").getpixel((x // 2, 200 * place + 100)) != WHITE
