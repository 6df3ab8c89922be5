"""Showdown in Chromium: a whole class under a watching teacher, and one person with computers."""

import asyncio
import time
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.creature import creature
from tests.browser.easel import Easel
from tests.browser.screen import big_screen
from tests.browser.visitor import download


async def draw(pupil, random):
    await pupil.phase("drawing")
    await pupil.until(lambda: pupil.sheet == pupil.game.sheet)
    await pupil.draw(0, *creature(random))
    await pupil.move("done")


async def pick_all(pupil, phase):
    await pupil.phase(phase)
    while pupil.game.phase == phase and (offered := pupil.game.offered):
        await pupil.move("pick", piece=min(each.piece for each in offered))
        await pupil.until(lambda: pupil.game.offered != offered)


def choices(visitor):
    return visitor.page.locator("figure img ~ button")


async def judge(visitor):
    for left in range(8, 0, -1):
        await visitor.sees(f"Pairs left: {left}")
        await choices(visitor).first.click()


async def pictures_load(visitor, count):
    await expect(visitor.page.locator("main figure img")).to_have_count(count)


@pytest.mark.long
@pytest.mark.timeout(600)
async def test_a_watching_teacher_takes_a_class_through_three_rounds(visit, serve, party):
    server, random = serve(PARLOUR_MAX_PLAYERS=30), Random(1)
    teacher = await visit("Ms Okafor", server=server)
    code = await teacher.create_room()
    tv = await big_screen(visit, code, server=server)
    rex = await visit("Rex", server=server, phone=True)
    await rex.join(code)
    pupils = [await party.seat(server, f"/{code}/seats", name=f"Pupil {number}") for number in range(1, 28)]
    await teacher.sees("29 players")
    await teacher.press("Just watch")
    await teacher.sees("28 players")
    await teacher.choose("Class")
    await teacher.choose("Showdown")
    await teacher.press("Start Showdown")
    began = time.monotonic()

    async def holds(phase):
        """It lasts until everyone has acted, however long one process takes to play a whole class."""
        await pupils[0].phase(phase)
        await visit.pass_time(code, -3600, server)

    for number in (1, 2, 3):
        await holds("drawing")
        await tv.sees(f"Round {number} of 3")
        await rex.reaches("drawing")
        await expect(rex.page.get_by_test_id("brief")).to_have_text(await tv.page.get_by_test_id("brief").inner_text())
        await asyncio.gather(*(draw(pupil, random) for pupil in pupils))
        await Easel(rex).stroke((200, 200), (900, 600), (200, 600))
        await tv.sees("27 of 28 ready")
        await rex.press("Done")

        await teacher.reaches("review")
        await tv.sees("The host is having a first look")
        await pictures_load(tv, 0)
        if number == 1:
            ((rude, sheet),) = server.sql(
                "SELECT pieces.id, sheet_id FROM pieces JOIN seats USING (room_id) "
                "WHERE seats.id = maker_id AND name = 'Rex'"
            )
            assert (await pupils[0].request("GET", f"/sheets/{sheet}")).status_code == 404
            await audit(teacher)
            await teacher.page.locator(f"[data-piece='{rude}']").get_by_role("button").click()
            await teacher.page.get_by_role("dialog").get_by_role("button", name="Wipe the drawing").click()
            await expect(teacher.page.locator("main figure")).to_have_count(27)
        await teacher.press("Show them to everyone")

        await holds("judging")
        await pictures_load(rex, 2)
        await asyncio.gather(judge(rex), judge(teacher), *(pick_all(pupil, "judging") for pupil in pupils))
        await holds("final")
        await pictures_load(tv, 4)
        await asyncio.gather(*(pick_all(pupil, "final") for pupil in pupils))
        for voter in (rex, teacher):
            await voter.reaches("final")
            await choices(voter).first.click()
        await tv.reaches("result")
        await tv.sees("1st")
        await pictures_load(tv, 9 if number == 1 else 10)
        server.cut_short(code, "result")

    await teacher.reaches("finished")
    assert time.monotonic() - began < 600
    assert not any(f'"piece": {rude},' in str(message).replace("'", '"') for message in pupils[0].messages)
    assert 3 <= len(await tv.standings()) < 28
    first_round = teacher.page.locator("section:has(> h3 + ol img)").first
    await expect(first_round.get_by_role("listitem")).to_have_count(27)
    poster = await download(teacher, "Save poster", within=first_round)
    assert min(poster.size) > 2000
    assert len(poster.convert("RGB").resize((300, 300)).getcolors(90000)) > 1000


@pytest.mark.long
async def test_one_person_plays_with_computers(visit):
    ann = await visit("Ann", phone=True)
    code = await ann.create_room()
    await ann.choose("Showdown")
    await ann.press("Fill the seats with computers")
    await ann.select("Rounds", "1")
    await ann.select("Time for a drawing", "20 seconds")
    await ann.press("Start Showdown")
    await ann.reaches("drawing")
    # The computers vote for each other only if both have finished their drawings.
    await visit.pass_time(code, -3600)
    await Easel(ann).stroke((200, 200), (900, 600), (200, 600))
    await ann.press("Done")

    await ann.reaches("final")
    await visit.pass_time(code, -3600)
    await pictures_load(ann, 3)
    await ann.sees("Yours")
    await audit(ann)
    await ann.sees("2 of 3 ready")
    await choices(ann).first.tap()
    await ann.sees("3rd")
    await visit.pass_time(code, 20)
    standings = await ann.standings()
    assert standings["Ann"] == (3, 0)
    assert sorted(score for _, score in standings.values()) == [0, 333, 667]
    await expect(ann.page.get_by_role("region", name="Final standings")).not_to_contain_text("3rd")
