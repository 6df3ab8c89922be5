"""Thirteen play each game, and all of it can be read from the sofa.

PARLOUR_FIT_PICTURES names a folder for screenshots of each scene, on the screen and on a phone.
"""

from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.agents import Agent
from tests.browser.fit import IN_VIEW
from tests.browser.party13 import FINDINGS, GRANDMA, Party13
from tests.browser.screen import TV
from tests.browser.visitor import eventually
from tests.support.ink import stroke

pytestmark = pytest.mark.long

SENTENCE = "A retired lighthouse keeper teaches three suspicious penguins to play the accordion"
# The longest name draws the longest built-in word.
DEAL = "UPDATE sketch_rounds SET drawer_id = 3, choices = '{photosynthesis}' WHERE room_id = %(room)s"
IS_UNDER_THE_LINES = """log => {
    const [line, mark] = [log.lastElementChild, log.nextElementSibling?.firstElementChild];
    if (!mark?.textContent.includes('typing')) return false;
    return mark.getBoundingClientRect().top >= line.getBoundingClientRect().bottom - 1;
}"""
FAULTY_PAGES = {
    "<p class=a style='font-size: 23px'>Hello": "23.0 px",
    "<p class=a style='font-size: 24px; width: 40px; overflow-wrap: anywhere'>Margaret": "breaks",
    "<section class=a style='font-size: 24px; width: 40px'>Margaret": "leaves its card",
    "<p class=a style='font-size: 24px; width: 40px; overflow: clip'>Margaret": "leaves its card",
}


@pytest.fixture
async def room(visit, party, two_workers):
    room = Party13(visit)
    await room.gather(party, two_workers[0])
    yield room
    if room.faults:
        pytest.fail("\n".join(sorted(room.faults)))


async def test_the_check_finds_each_kind_of_fault(visit):
    page = (await visit("TV", viewport=TV)).page
    for html, fault in FAULTY_PAGES.items():
        await page.set_content(html)
        assert fault in "".join(await page.evaluate(FINDINGS)), html


async def test_sketch(room):
    await room.check("lobby")
    await room.host.do("start", game="sketch")
    room.change(DEAL)
    zoe, page = room.zoe, room.zoe.page
    await Agent(zoe).listen()
    room.hurry()
    drawer = room.clients[(await room.holds("drawing")).drawer]
    await drawer.draw(0, stroke((100, 400), (600, 100), (1100, 400)))
    await Agent(zoe).hears("Letters: 14")
    await room.host.do("say", text=drawer.game.word)
    guesser = next(client for client in room.clients.values() if client not in {drawer, room.host})
    await guesser.do("say", text="a xylophone")

    async def typing_is_marked_for(reader):
        """The mark lasts only while they keep typing."""
        for typist in (room.host, guesser):
            await typist.send({"type": "typing"})
        return await reader.chat.evaluate(IS_UNDER_THE_LINES)

    for each in (zoe, room.tv):
        await expect(each.chat).to_contain_text("a xylophone")
        await eventually(partial(typing_is_marked_for, each), True)
    await expect(zoe.chat).to_contain_text("guessed the word")
    await expect(zoe.chat).not_to_contain_text("joined")
    await room.check("sketch")
    room.hurry()
    await room.holds("reveal")
    await room.check("sketch-reveal")
    await room.end("sketch")
    await expect(room.tv.page.get_by_role("list", name="Wins")).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("heading", name="That was Sketch")).to_be_focused()
    await room.host.do("start", game="sketch", settings={"sides": "teams"})
    await room.holds("choosing")
    await zoe.reaches("choosing")
    await expect(zoe.chat).to_contain_text("a xylophone")
    await expect(zoe.chat).not_to_contain_text("guessed the word")
    assert await page.get_by_role("region", name="Teams").locator("ul li").evaluate_all(IN_VIEW)
    await room.check("teams")
    await room.end("teams")


async def test_who_am_i(room):
    await room.host.do("start", game="who_am_i")
    await room.holds("assigning")
    await room.check("who-assigning")
    room.hurry()
    await room.holds("countdown")
    room.hurry()
    game = await room.holds("asking")
    asker = room.clients[game.turn]
    await asker.move("ask", text="Could I fit through a cat flap?")
    await room.holds("voting")
    voters = [client for client in room.clients.values() if client is not asker]
    for voter, vote in zip(voters, ["yes", "no", "yes", "unknown", "yes"], strict=False):
        await voter.move("vote", vote=vote)
    await voters[0].do("say", text="Only after a very light lunch")
    await expect(room.tv.chat).to_contain_text("light lunch")
    await room.check("who-voting")
    for voter in voters[5:]:
        if voter.view.you.playing:
            await voter.move("vote", vote="yes")
    await room.holds("deciding")
    room.hurry()
    await room.holds("result")
    room.hurry()
    while (await room.holds("asking")).turn != asker.id:
        room.hurry()
    await room.tv.sees("cat flap")
    await room.check("who-asking")
    await room.end("who")


async def test_intercept(room):
    await room.host.do("start", game="intercept")
    await room.holds("teams")
    await room.host.move("deal")
    await room.holds("coding")
    await room.check("intercept-coding")
    clues = iter(["breakfast", "lighthouse keeper", "Saturn", "marmalade", "tiptoe", "north"] * 2)
    while True:
        game = await room.holds("coding")
        await room.clients[game.codemaster].move("clues", clues=[f"{next(clues)}{'s' * game.round}" for _ in "123"])
        game = await room.holds("guessing")
        if game.round == 2:
            await room.check(f"intercept-guessing-{game.team}")
            if room.zoe_seat not in game.teams[game.team].seats:
                page = room.zoe.page
                leads = page.get_by_role("group", name="Clues").locator("bdi")
                await expect(leads).to_have_count(3)
                for each in await leads.or_(page.get_by_role("radio")).all():
                    await expect(each).to_be_in_viewport(ratio=1)
        room.hurry()
        await room.holds("result")
        if (game.round, game.team) == (2, "b"):
            break
        room.hurry()
    await room.check("intercept-result")
    await room.end("intercept")


async def test_telephone(room):
    await room.host.do("setup", game="telephone", settings={"mode": "finish_it"})
    await room.tv.sees("Finish it · A few quick lines")
    await room.check("telephone-lobby")
    await room.host.do("start", game="telephone", settings={"mode": "classic", "steps": 3})
    await room.works("writing", SENTENCE, scene="telephone")
    await room.works("drawing")
    await room.works("describing", "Two potatoes")
    await room.host.until(lambda: room.host.game.get("album"))
    await room.host.move("hold", held=True)
    await room.host.until(lambda: room.host.game.album.held)
    while (game := room.host.game).album.entries[0].seat != room.host.id:
        await room.host.do("skip", step=game.step)
        await room.host.until(lambda: room.host.game.step > game.step)
    await list(room.clients.values())[1].move("heart", piece=100 * game.album.chain + 1)
    for beat in range(game.album.beat, game.album.length + 2):
        await expect(room.tv.page.locator(f"[data-beat='{beat}']")).to_be_visible()
        await room.check(f"telephone-album-{beat}")
        await room.host.move("next", beat=beat)
        await room.host.until(lambda beat=beat: room.host.game.album.beat != beat)
    await room.end("telephone")


async def test_exquisite_corpse(room):
    await room.host.do("start", game="exquisite")
    await room.works("head", scene="exquisite")
    await room.works("body")
    await room.works("feet")
    await expect(room.tv.page.locator("[data-open='3']")).to_contain_text(GRANDMA)
    await room.check("exquisite-unfolding")
    # The show runs from the summary's time, and nobody can leave it on a big screen.
    room.server.sql(
        "UPDATE summaries SET game = game || '{\"since\": 0}' FROM rooms WHERE rooms.id = room_id AND code = %s",
        room.code,
    )
    await room.tv.page.reload()
    await room.tv.sees("That was Exquisite Corpse")
    await room.check("exquisite-results")


async def test_showdown(room):
    await room.host.do("start", game="showdown", settings={"rounds": 1})
    await room.works("drawing", scene="showdown")
    await room.holds("judging")
    await room.check("showdown-judging")
    room.hurry()
    await room.holds("final")
    await expect(room.tv.page.locator("main figure")).to_have_count(4)
    await room.fills(room.tv.page.locator("main figure, [data-testid=brief]"), 0.75)
    await room.check("showdown-final")
    for voter in room.clients.values():
        await voter.move("pick", piece=min(each.piece for each in voter.game.offered))
    room.hurry()
    await room.tv.reaches("result")
    await room.check("showdown-reveal")
    room.hurry()
    await room.tv.reaches("finished")
    await room.check("showdown-results")


async def test_notices_on_a_phone_leave_the_paper_and_its_tools_alone(room):
    page = room.zoe.page
    await room.host.do("start", game="exquisite")
    await room.holds("head")
    await page.goto("about:blank")
    await room.host.until(lambda: not room.host.view.room.seats[-1].connected)
    # The first skip passes her head to a stand-in, and the second ends it.
    step = room.host.game.step
    await room.host.do("skip", step=step)
    await room.host.until(lambda: room.host.game.step > step)
    await room.host.do("skip", step=room.host.game.step)
    await room.holds("body")
    await page.go_back()
    missed = page.get_by_role("status", name="What you missed")
    await expect(missed).to_have_css("pointer-events", "none")
    done = await room.zoe.button("Done").bounding_box()
    assert (await missed.bounding_box())["y"] >= done["y"] + done["height"]
    await room.check("notice")
