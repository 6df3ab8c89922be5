"""One person in Chromium, with computer players for company."""

import math
from itertools import pairwise

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.visitor import eventually

# Ann's own house, which is not in the computers' book.
HOUSE = [
    [(380, 360), (385, 680), (830, 690), (825, 355)],
    [(340, 370), (590, 130), (860, 365), (340, 370)],
    [(550, 685), (552, 540), (650, 538), (655, 688)],
]
BLOB = [(350 + 120 * math.cos(turn / 3), 180 + 120 * math.sin(turn / 3)) for turn in range(20)]
THIS_ROUND = "FROM sketch_rounds JOIN rooms ON rooms.id = room_id WHERE code = %s ORDER BY number DESC LIMIT 1"
INK = "SELECT count FROM sheets JOIN rooms ON rooms.id = room_id WHERE code = %s ORDER BY sheets.id DESC LIMIT 1"


async def workers_of(*visitors):
    return [len(visitor.page.workers) for visitor in visitors]


async def draw_house(ann):
    strokes = [[point for ends in pairwise(corners) for point in line(*ends, 4)] for corners in HOUSE]
    await Easel(ann).strokes(*strokes)


async def hears_the_word(ann, times):
    """A reveal is over in seconds, but its line stays."""
    await expect(ann.chat.get_by_text("The word was")).to_have_count(times)


async def be_guessed(ann, code, sql):
    """She is dealt a house, and reloads to be shown it."""
    sql("UPDATE sketch_rounds SET choices = '{house}' FROM rooms WHERE rooms.id = room_id AND code = %s", code)
    await ann.page.reload()
    await ann.press("house")
    await ann.reaches("drawing")
    await draw_house(ann)


async def guess(ann, code, sql):
    """She reloads while the computer draws. The test has no eyes, so it reads the word from the database."""

    async def has_drawn(chunks):
        return sql(INK, code)[0][0] >= chunks

    await ann.reaches("drawing")
    await eventually(lambda: has_drawn(1), True)
    await ann.page.reload()
    drawn = sql(INK, code)[0][0]
    await eventually(lambda: has_drawn(drawn + 3), True)
    await ann.say(sql(f"SELECT word {THIS_ROUND}", code)[0][0])


async def play_sketch(ann, code, sql):
    for number in 1, 2, 3:
        await ann.sees(f"Round {number} of 3")
        hers = sql(f"SELECT drawer_id {THIS_ROUND}", code) == [(1,)]
        await (be_guessed if hers else guess)(ann, code, sql)
        await hears_the_word(ann, number)
    assert set(await ann.standings()) == {"Ann", "Pixel", "Gizmo"}
    right = sql(
        "SELECT drawer_id, seat_id FROM sketch_rounds JOIN rooms ON rooms.id = room_id "
        "JOIN sketch_guesses USING (room_id) WHERE round = number AND code = %s",
        code,
    )
    assert {(1, 2), (1, 3), (2, 1), (3, 1)} <= set(right)


async def play_telephone(ann, code, sql):
    await ann.page.get_by_label("Your sentence").fill("Two cats under an umbrella")
    await ann.press("Done")
    await ann.reaches("drawing")
    await draw_house(ann)
    await ann.press("Done")
    await ann.reaches("describing")
    await ann.page.get_by_label("Your sentence").fill("Modern art")
    await ann.press("Done")
    await ann.reaches("album")
    entries = "FROM pieces JOIN games USING (room_id, first_step) JOIN rooms ON rooms.id = room_id WHERE code = %s"
    assert sql(f"SELECT count(*) {entries} AND NOT blank", code) == [(9,)]
    captions = " ".join(text.lower() for (text,) in sql(f"SELECT text {entries} AND place = 3", code))
    assert all(thing in captions for thing in ("cat", "umbrella", "house")), captions
    for chain in 1, 2, 3:
        await ann.sees(f"Chain {chain} of 3")
        await ann.press("Skip this chain")


async def play_exquisite(ann, code, sql):
    for part in "head", "body", "feet":
        await ann.reaches(part)
        await Easel(ann).stroke(*BLOB)
        for x in 200, 420:
            await Easel(ann).stroke(*line((x, 290), (x, 398)))
        await ann.press("Done")
    await ann.press("See all")
    await expect(ann.button("Back to the lobby")).to_be_visible()
    ((key,),) = sql("SELECT summary FROM games WHERE room_id = find_room(%s)", code)
    summary = (await (await ann.page.request.get(f"api/summaries/{key}")).json())["game"]
    assert [part["blank"] for figure in summary["figures"] for part in figure["parts"]] == [False] * 9


@pytest.mark.long
async def test_one_person_plays_three_games_with_two_computers(visit):
    ann, sql = await visit("Ann"), visit.servers[0].sql
    fetched = []
    ann.page.on("request", lambda request: fetched.append(request.url))
    code = await ann.create_room()
    assert not any("/computerWorker-" in url for url in fetched)
    await ann.press("Fill the seats with computers")
    await ann.open("More settings")
    await ann.choose("Sharp")
    await ann.close()
    await ann.choose("Who Am I")
    await ann.sees("will sit it out")
    await ann.choose("Sketch")
    await ann.select("Length", "Turns each: 1")
    await audit(ann)
    await ann.press("Start Sketch")
    await play_sketch(ann, code, sql)
    assert any("/computerWorker-" in url for url in fetched)

    await ann.press("Back to the lobby")
    await ann.choose("Telephone")
    await ann.press("Start Telephone")
    await play_telephone(ann, code, sql)

    await ann.press("Back to the lobby")
    await ann.choose("Exquisite Corpse")
    await ann.press("Start Exquisite Corpse")
    await play_exquisite(ann, code, sql)


@pytest.mark.long
async def test_they_move_to_the_new_hosts_browser(visit):
    ann, bob, sql = await visit("Ann"), await visit("Bob", worker=1), visit.servers[0].sql
    code = await ann.create_room()
    await ann.press("Fill the seats with computers")
    await bob.join(code)
    await ann.page.get_by_role("button", name="Options for Bob").click()
    await ann.press("Make host")
    await eventually(lambda: workers_of(ann, bob), [0, 1])
    await ann.press("Room menu")
    await ann.press("Leave the room")
    await bob.choose("Exquisite Corpse")
    await bob.press("Start Exquisite Corpse")

    async def handed_in():
        return sql("SELECT count(*) FROM tasks JOIN rooms ON rooms.id = room_id WHERE done AND code = %s", code)

    await eventually(handed_in, [(2,)])
