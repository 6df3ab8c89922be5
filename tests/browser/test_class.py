"""A lesson: a watching host, a big screen and 28 pupils, one of them rude, from the link to the CSV."""

import asyncio
import csv
import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.screen import big_screen
from tests.browser.visitor import eventually

FORMULA = "=SUM(A1)"


async def knock(party, server, code, name):
    answer = await party.http.post(f"{server.url}/api/rooms/{code}/knocks", json={"name": name, "role": "player"})
    return answer.json()["token"]


def give_the_turn(server, name):
    """The dice pick who draws, and the story needs someone in particular."""
    server.sql(
        "UPDATE sketch_rounds SET drawer_id = (SELECT id FROM seats WHERE name = %s) "
        "WHERE number = (SELECT max(number) FROM sketch_rounds)",
        name,
    )
    server.sql("SELECT settle(id) FROM rooms")


@pytest.mark.long
async def test_a_watching_host_takes_a_class_from_the_link_to_the_csv(visit, serve, party):
    server = serve(PARLOUR_MAX_PLAYERS=30)
    teacher = await visit("Ms Okafor", server=server)
    code = await teacher.create_room()
    tv = await big_screen(visit, code, server=server)
    await tv.sees("1 player")
    await teacher.press("Just watch")
    await teacher.choose("Class")
    await teacher.sees("Ms Okafor is the referee")
    await teacher.open("More settings", "Room options")
    await teacher.choose(re.compile("^On$"), "Chat")
    await audit(teacher)
    await teacher.close()

    # The class comes to the door.
    rude = await visit("Shithead", server=server, phone=True)
    await rude.ask_to_join(code)
    await expect(teacher.page.get_by_role("alert").filter(has_text="Shithead wants to join")).to_be_visible()
    tokens = [await knock(party, server, code, f"Pupil {number}") for number in range(1, 28)]
    await teacher.press("See who")
    await expect(teacher.page.get_by_role("img", name="May be rude")).to_have_count(1)
    await teacher.page.get_by_role("button", name="Let all in (27)").click()
    await expect(teacher.button("Let all in (0)")).to_be_visible()
    await teacher.press("Turn Shithead away")
    await expect(teacher.page.get_by_role("dialog")).to_have_count(0)
    rude.name = "Rex"
    await rude.ask_to_join(code)
    await expect(teacher.page.get_by_role("alert").filter(has_text="Rex wants to join")).to_be_visible()
    await teacher.press("Let in")
    await rude.is_seated()
    pupils = [party.client(server, {"code": code, "seat": None, "token": token}) for token in tokens]
    await asyncio.gather(*(pupil.connect() for pupil in pupils))
    await tv.sees("28 players")
    await expect(rude.button("Waiting for Ms Okafor to start")).to_be_disabled()
    assert (await pupils[0].ask("start")).code == "not_host"
    assert (await pupils[0].ask("vote_out", seat=pupils[1].view.you.seat, vote=True)).code == "no_votes"

    # The filter stops one line, and the teacher deletes another.
    await rude.say("this is shit")
    await rude.sees("That has a word that this room does not allow.")
    for insult in ("you all smell", "Pupil 3 is a baby"):
        await rude.say(insult)
    await expect(teacher.chat).to_contain_text("is a baby")
    await teacher.chat.get_by_text("you all smell").click()
    await teacher.button("Delete this line by Rex").first.click()
    await expect(teacher.chat).not_to_contain_text("you all smell")

    await teacher.open("Words")
    await teacher.choose("Type any")
    await teacher.close()
    await teacher.press("Start Sketch")
    await teacher.press("Start the long game")
    await tv.reaches("choosing")
    await expect(tv.chat).to_contain_text("Pupil 3 is a baby")
    await expect(tv.chat).not_to_contain_text("you all smell")

    # Rex draws something that he should not, and goes, with all that he wrote and drew.
    give_the_turn(server, "Rex")
    await rude.page.get_by_role("textbox", name="Your word").fill("banana")
    await rude.page.keyboard.press("Enter")
    await teacher.sees("banana")
    await Easel(rude).stroke(*line((200, 400), (1000, 400)))
    await eventually(lambda: Easel(tv).is_inked(600, 400), True)
    assert "banana" not in (await tv.page.locator("body").text_content()).lower()
    await teacher.press("Pause")
    await teacher.press("Room menu")
    await teacher.unfold("People")
    await teacher.press("Options for Rex")
    await teacher.press("Remove from the room")
    await expect(teacher.page.get_by_text("deleted for good")).to_be_visible()
    await teacher.press("Remove from the room")
    await teacher.page.keyboard.press("Escape")
    await eventually(lambda: Easel(tv).is_inked(600, 400), False)
    await expect(tv.chat).not_to_contain_text("Rex")
    await teacher.page.get_by_role("button", name="Resume").first.click()

    # An orderly round, in which only the referee reads a wrong guess.
    drawer, slow, *quick = pupils
    await drawer.until(lambda: drawer.game.round == 2)
    give_the_turn(server, "Pupil 1")
    await drawer.move("choose", word=FORMULA)
    await teacher.press("Room menu")
    await teacher.unfold("Room options")
    await teacher.choose("Guesses only", "Chat")
    await teacher.page.keyboard.press("Escape")
    await slow.do("say", text="a spreadsheet")
    await expect(teacher.chat).to_contain_text("a spreadsheet")
    await asyncio.gather(*(pupil.do("say", text=FORMULA) for pupil in quick))
    await teacher.say("Pens down")
    await expect(tv.chat).to_contain_text("Pens down")
    await expect(tv.chat).not_to_contain_text("a spreadsheet")

    await teacher.press("End game")
    await teacher.page.get_by_role("dialog").get_by_role("button", name="End game").click()
    await teacher.reaches("finished")
    await teacher.press("Save or share")
    async with teacher.page.expect_download() as saving:
        await teacher.press("Download CSV")
    with (await (await saving.value).path()).open(encoding="utf-8-sig", newline="") as saved:
        rows = list(csv.DictReader(saved))
    assert {row["word"] for row in rows} == {"…", f"'{FORMULA}"}
    second = {row["who"]: row for row in rows if row["round"] == "2"}
    assert [second[f"Pupil {number}"]["right"] for number in range(1, 28)] == ["", "no", *["yes"] * 25]
    assert float(second["Pupil 3"]["seconds"]) > 0
    await drawer.phase("finished")
    scores = {seat.name: seat.score for seat in drawer.view.room.seats if seat.playing}
    assert {row["who"]: int(row["points"]) for row in second.values()} == scores
    assert "Rex" not in {row["who"] for row in rows}
    assert [picture.word for picture in drawer.game.gallery] == [FORMULA]
