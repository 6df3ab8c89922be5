"""Thirteen play each game, and all of it can be read from the sofa.

PARLOUR_FIT_PICTURES names a folder for screenshots of each scene, on the screen and on a phone.
"""

import os
import re
from pathlib import Path
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.creature import creature
from tests.browser.fit import IN_VIEW, Fitting
from tests.browser.screen import TV, big_screen
from tests.support.ink import stroke

pytestmark = pytest.mark.long

FINDINGS = Path(__file__).with_name("legible.js").read_text(encoding="utf-8")
PICTURES = os.environ.get("PARLOUR_FIT_PICTURES")
LOOKS = (("de", "dark"), ("ar", "light"), ("en", "light"))
GRANDMA = "GRANDMA_MARGARET"
NAMES = (GRANDMA, "Bartholomew", "Maximiliane Wagner", "Christopher", "Joy", "Aleksandra", "Lin", "Mohammed")
NAMES += ("Wilhelmina", "Sam", "Konstantinos", "Priya")
SENTENCE = "A retired lighthouse keeper teaches three suspicious penguins to play the accordion"
SPAN = """all => Math.max(...all.map(each => each.getBoundingClientRect().right))
    - Math.min(...all.map(each => each.getBoundingClientRect().left))"""
FAULTY_PAGES = {
    "<p class=a style='font-size: 23px'>Hello": "23.0 px",
    "<p class=a style='font-size: 24px; width: 40px; overflow-wrap: anywhere'>Margaret": "breaks",
    "<section class=a style='font-size: 24px; width: 40px'>Margaret": "leaves its card",
    "<p class=a style='font-size: 24px; width: 40px; overflow: clip'>Margaret": "leaves its card",
}


class Party13:
    """Twelve plain clients, Zoe's phone, and the screen."""

    def __init__(self, visit):
        self.visit, self.faults = visit, set()

    async def gather(self, party, server):
        self.server = server
        self.host = await party.seat(server, "", name=GRANDMA)
        self.code = self.host.code
        others = [await party.seat(server, f"/{self.code}/seats", name=name) for name in NAMES[1:]]
        self.clients = {client.id: client for client in (self.host, *others)}
        self.zoe = await self.visit("Zoe", phone=True, viewport={"width": 390, "height": 844})
        await self.zoe.join(self.code)
        self.zoe_seat = (await self.host.until(lambda: self.host.view.room.seats[len(NAMES) :]))[0].id
        self.tv = await big_screen(self.visit, self.code)
        await self.tv.sees("13 players")

    async def holds(self, phase):
        """The phase lasts until the test ends it."""
        for client in self.clients.values():
            await client.phase(phase)
        await self.visit.pass_time(self.code, -3600)
        await self.tv.reaches(phase)
        return self.host.game

    async def works(self, phase, text=None, scene=None):
        """All but Zoe hand in the text, or else a drawing, and time runs out. The screen watches the `scene`."""
        await self.holds(phase)
        for client in self.clients.values():
            if text and client.game.get("task") != "draw":
                await client.move("write", text=text)
            else:
                await client.until(lambda client=client: client.sheet == client.game.sheet)
                await client.draw(0, *creature(Random(client.id), 0.5 if client.game.kind == "exquisite" else 1))
            await client.move("done")
        if scene:
            studio = self.tv.page.locator("main ul[aria-hidden]")
            await expect(studio.locator("li[data-done=true]")).to_have_count(12)
            await expect(studio.locator("li")).to_have_count(13)
            await self.fills(studio.locator("li"), 0.85)
            await self.check(scene)
        self.hurry()

    async def fills(self, things, share):
        """They are all in sight, and span this share of the screen's width."""
        for each in await things.all():
            await expect(each).to_be_in_viewport(ratio=0.99)
        assert await things.evaluate_all(SPAN) > share * TV["width"]

    def hurry(self):
        self.server.hurry(self.code)

    async def check(self, scene):
        await expect(self.tv.page.locator("[data-opening]")).to_have_count(0)
        for language, scheme in LOOKS:
            await Fitting(self.tv).speak(language)
            self.faults.update(f"{scene}: {finding}" for finding in await self.tv.page.evaluate(FINDINGS))
            for each in (self.tv, self.zoe) if PICTURES else ():
                await Fitting(each).speak(language)
                await each.page.emulate_media(color_scheme=scheme)
                await each.page.screenshot(path=Path(PICTURES, f"{scene}.{each.name}.{language}.png"))

    async def end(self, scene):
        await self.host.do("end")
        await self.tv.reaches("finished")
        await self.check(f"{scene}-results")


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
    game = await room.holds("choosing")
    while room.clients.get(game.drawer) in {None, room.host}:
        await room.host.do("end")
        await room.host.do("start", game="sketch")
        game = await room.holds("choosing")
    drawer = room.clients[game.drawer]
    room.hurry()
    await room.holds("drawing")
    await drawer.draw(0, stroke((100, 400), (600, 100), (1100, 400)))
    zoe, page = room.zoe, room.zoe.page
    spoken = page.locator("[aria-live=polite]")
    await expect(spoken).to_contain_text(re.compile(r"Letters: \d"))
    await room.host.do("say", text=drawer.game.word)
    guesser = next(client for client in room.clients.values() if client not in {drawer, room.host})
    await guesser.do("say", text="a xylophone")
    await room.host.send({"type": "typing"})
    await guesser.send({"type": "typing"})
    for each in (zoe, room.tv):
        typing = await each.page.get_by_text("typing").bounding_box()
        line = await each.chat.locator("p").last.bounding_box()
        assert typing["y"] >= line["y"] + line["height"] - 1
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
    await room.host.phase("countdown")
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
    while (game := await room.holds("asking")).turn != asker.id:
        room.hurry()
        await room.host.until(lambda: room.host.game.step > game.step)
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
        game = await room.holds("coding") if room.host.game.phase == "coding" else room.host.game
        if game.phase == "coding" and game.codemaster in room.clients:
            await room.clients[game.codemaster].move("clues", clues=[f"{next(clues)}{'s' * game.round}" for _ in "123"])
        elif game.phase == "coding":
            room.hurry()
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
        await room.host.until(lambda: room.host.game.phase != "result")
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
