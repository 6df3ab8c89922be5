"""Every screen of every game fits a small phone, upright and on its side."""

import pytest
from playwright.async_api import expect

from tests.browser.agents import Agent
from tests.browser.easel import Easel
from tests.browser.fit import FINDINGS, SETTLE, SIZES, Fitting
from tests.browser.test_pass_and_play import share_with
from tests.support.ink import stroke

pytestmark = pytest.mark.long

NAMES = ("Maximiliane Wagner", "Bartholomew", "Joy")
SENTENCE = "A rather worried hippopotamus rides a unicycle across the square on a windy Wednesday, with her shopping"
UNFOLD = "folds => folds.forEach(fold => { fold.open = true; })"
FAULTY_PAGES = {
    "<p style='width: 40px; overflow: hidden'>Hippopotamus": "is cut off",
    "<h1 style='margin: 0'>Draw</h1><button style='position: absolute; top: 0'>Done": "overlap",
    "<button>Save</button><div style='position: fixed; inset: 0'>": "is out of reach",
    "<button style='position: fixed; top: 600px'>Save": "is cut off by the screen",
    "<input style='width: 30px'>": "wide",
    "<ol><li style='width: 30px; overflow: hidden; text-overflow: ellipsis'><bdi>Bartholomew": "is cut off",
}


class Table:
    """Zoe's phone, in a room of plain clients. She is the host, whose screens have the most on them."""

    def __init__(self, visit, party, zoe):
        self.visit, self.party, self.zoe = visit, party, zoe
        self.fitting = Fitting(zoe)
        self.check = self.fitting.check

    async def gather(self, names=NAMES):
        server = self.visit.servers[0]
        self.code = await self.zoe.create_room()
        self.others = [await self.party.seat(server, f"/{self.code}/seats", name=name) for name in names]
        self.seat = self.others[0].view.room.host
        await self.zoe.sees(f"{len(names) + 1} players")
        return self.others

    async def start(self, game):
        await self.zoe.choose(game)
        await self.others[0].do("start", game=await self.others[0].until(self.chosen(game)))

    def chosen(self, game):
        kind = game.lower().removesuffix(" corpse").replace(" ", "_")
        return lambda: self.others[0].view.room.setup.game == kind and kind

    async def holds(self, phase):
        """The phase lasts until the test ends it, and everyone has heard of it."""
        game = await self.others[0].phase(phase)
        await self.visit.pass_time(self.code, -3600)
        for other in self.others:
            await other.until(lambda other=other: other.game and other.game.step >= game.step)
        await self.zoe.reaches(phase)
        return game

    def hurry(self):
        self.visit.servers[0].hurry(self.code)

    async def dialog(self, screen, *in_view):
        dialog = self.zoe.page.get_by_role("dialog").last
        await expect(dialog).to_be_visible()
        await dialog.locator("details").evaluate_all(UNFOLD)
        await self.check(screen, *in_view)
        await self.zoe.page.keyboard.press("Escape")

    async def easel(self, screen, *in_view):
        """On its side, the paper has over four fifths of the height."""
        await expect(self.zoe.button("Pen")).to_be_visible()
        await self.check(screen, self.zoe.page.locator("[data-opens=tools]"), *in_view)
        for size in reversed(SIZES):
            await self.zoe.page.set_viewport_size(size)
            await self.zoe.page.evaluate(SETTLE)
            paper = await Easel(self.zoe).canvas.bounding_box()
            upright = size["height"] > size["width"]
            assert paper["width"] > (0.8 * size["width"] if upright else 0.8 * 1.5 * size["height"]), size

    async def handed_in(self, screen):
        await expect(self.zoe.button("Pen")).to_be_hidden()
        await self.check(screen)

    async def end(self, screen):
        await self.zoe.press("Room menu")
        await self.zoe.press("End game")
        await self.zoe.page.get_by_role("dialog").last.get_by_role("button", name="End game").click()
        await self.results(screen)

    async def results(self, screen):
        see_all, again = self.zoe.button("See all"), self.zoe.button("Play again")
        await expect(see_all.or_(again)).to_be_visible()
        if await see_all.count():
            await self.check(f"{screen}-show")
            await see_all.evaluate_all("all => all.forEach(button => button.click())")
        await expect(again).to_be_visible()
        await self.check(f"{screen}-results")

    async def closeup(self, screen):
        await self.zoe.page.locator("main img ~ button:has(.lucide-play)").first.click()
        await self.dialog(f"{screen}-closeup", self.zoe.page.locator("dialog button:has(.lucide-download)"))


@pytest.fixture
async def table(visit, party):
    table = Table(visit, party, await visit("Zoe Featherstone", phone=True, viewport=SIZES[0]))
    yield table
    if table.fitting.faults:
        pytest.fail(table.fitting.report())


async def test_the_check_finds_each_kind_of_fault(visit):
    page = (await visit("Zoe", viewport=SIZES[0])).page
    for html, fault in FAULTY_PAGES.items():
        await page.set_content(html)
        assert fault in "".join(await page.evaluate(FINDINGS)), html


async def test_home_and_lobby(table):
    zoe, page = table.zoe, table.zoe.page
    await page.goto("./")
    await expect(zoe.button("Make a room")).to_be_visible()
    await table.check("home")
    (host,) = await table.party.room(table.visit.servers, players=1)
    await page.goto(f"./r/{host.code}")
    await expect(zoe.button("Join")).to_be_visible()
    await table.check("door")

    max_, _, jo = await table.gather()
    await max_.do("say", text=SENTENCE)
    await expect(zoe.chat).to_contain_text(SENTENCE)
    await table.check("lobby")
    for dialog in "Words", "More settings":
        await zoe.press(dialog)
        await table.dialog(dialog)
    await page.get_by_role("listitem").filter(has_text=NAMES[0]).first.get_by_role("button").click()
    await table.dialog("seat")
    await zoe.choose("Intercept")
    await share_with(zoe, "Wilhelmina Jones")
    await zoe.sees("5 players")
    await zoe.press("Doodle")
    await table.easel("pad")
    await jo.do("vote_out", seat=max_.id, vote=True)
    await expect(page.get_by_role("alert")).to_be_visible()
    await table.check("lobby-vote")
    await page.get_by_role("alert").get_by_role("button").last.click()
    await table.start("Intercept")
    await table.holds("teams")
    await table.check("shared-teams")
    await zoe.press("Shuffle the rest and deal")
    await expect(page.get_by_role("button", name="I am").first).to_be_visible()
    await table.check("shared-cover")


async def test_sketch(table):
    zoe, page = table.zoe, table.zoe.page
    max_, _, jo = others = await table.gather()
    await table.start("Sketch")
    seen = set()
    while len(seen) < 2:
        game = await table.holds("choosing")
        drawer = next((other for other in others if other.id == game.drawer), None)
        part = "guesser" if drawer else "drawer"
        if part not in seen:
            await table.check(f"sketch-choosing-{part}")
        table.hurry()
        await table.holds("drawing")
        if drawer:
            await drawer.draw(0, stroke((100, 400), (600, 100), (1100, 400)))
        if part not in seen:
            await (table.check("sketch-guesser") if drawer else table.easel("sketch-drawer"))
        table.hurry()
        await table.holds("reveal")
        if not seen:
            await table.check("sketch-reveal")
        seen.add(part)
        table.hurry()

    await table.holds("choosing")
    await jo.do("vote_out", seat=max_.id, vote=True)
    await expect(page.get_by_role("alert").filter(has_text=NAMES[0])).to_be_visible()
    await table.check("vote", page.locator("header button:has(.lucide-menu)"))
    await page.get_by_role("alert").get_by_role("button").last.click()
    await zoe.press("Room menu")
    await table.dialog("menu")
    await zoe.press("Room menu")
    await zoe.press("Pause")
    await zoe.sees("has paused the game")
    await table.check("paused")
    await table.end("sketch")
    await table.closeup("sketch")
    await zoe.press("Save or share")
    await table.dialog("save")
    await zoe.press("Back to the lobby")
    await expect(zoe.button("Start Sketch")).to_be_visible()
    await table.check("lobby-after")


async def test_sketch_in_teams(table):
    host, *_ = await table.party.room(table.visit.servers, players=5)
    table.code, table.others = host.code, [host]
    await table.zoe.join(host.code)
    await host.do("start", game="sketch", settings={"sides": "teams", "words_from": "drawer"})
    await table.holds("choosing")
    await table.check("teams-choosing")
    await host.do("end")
    await table.results("teams")


async def test_exquisite_corpse(table):
    zoe = table.zoe
    others = await table.gather()
    await table.start("Exquisite Corpse")
    for part in ("head", "body", "feet"):
        await table.holds(part)
        if part == "body":
            await table.easel("exquisite-body")
        await Easel(zoe).stroke((100, 20), (300, 200), (100, 398))
        await zoe.press("Done")
        if part == "head":
            await table.handed_in("exquisite-waiting")
        for other in others:
            await other.draw(0, stroke((100, 10), (500, 399)))
            await other.move("done")
    await table.results("exquisite")
    await table.closeup("exquisite")


async def test_telephone(table):
    zoe = table.zoe
    others = await table.gather(NAMES[:2])
    await table.start("Telephone")
    for phase in ("writing", "drawing", "describing"):
        await table.holds(phase)
        if phase == "drawing":
            await table.easel("telephone-drawing", zoe.page.get_by_test_id("brief"))
            await Easel(zoe).stroke((100, 20), (300, 200), (100, 398))
        else:
            await zoe.page.get_by_label("Your sentence").fill(SENTENCE)
            await table.check(f"telephone-{phase}")
        await zoe.press("Done")
        if phase == "drawing":
            await table.handed_in("telephone-waiting")
        for other in others:
            if phase == "drawing":
                await other.draw(0, stroke((100, 10), (500, 399)))
            else:
                await other.move("write", text=SENTENCE)
            await other.move("done")
    await zoe.press("Hold the album")
    await expect(zoe.button("Let it run")).to_be_visible()
    await zoe.press("Next entry")
    await expect(zoe.page.locator("main figure img").first).to_be_visible()
    await table.check("telephone-album")
    await table.end("telephone")
    await table.closeup("telephone")


async def test_who_am_i(table):
    zoe, page = table.zoe, table.zoe.page
    others = await table.gather(NAMES[:2])
    await table.start("Who Am I")
    await table.holds("assigning")
    await table.check("who-assigning")
    for other in others:
        await other.move("assign", character=f"Alexander von Humboldt {other.id}")
    # Her note is dealt for her, which a banner tells her.
    table.hurry()
    await table.holds("countdown")
    await expect(page.locator("[data-banners]").get_by_role("status").first).to_be_visible()
    await table.check("who-missed", page.locator("header button:has(.lucide-menu)"))
    await page.locator("[data-banners] button").evaluate_all("all => all.forEach(button => button.click())")
    seen = set()
    while len(seen) < 2:
        table.hurry()
        game = await table.holds("asking")
        asker = next((other for other in others if other.id == game.turn), None)
        part = "voter" if asker else "asker"
        check = table.check if part not in seen else no_check
        seen.add(part)
        await check(f"who-asking-{part}")
        if asker:
            await asker.move("ask", text=SENTENCE)
        else:
            await page.get_by_label("Your question or guess").fill(SENTENCE)
            await zoe.press("Ask")
        await table.holds("voting")
        await check(f"who-voting-{part}")
        for voter in others:
            if voter is not asker:
                await voter.move("vote", vote="yes" if asker else "discuss")
        if asker:
            await zoe.press("Yes")
        else:
            await table.holds("deciding")
            await check("who-deciding")
            await zoe.press("Discuss it")
            await table.holds("discussing")
            await check("who-discussing")
            table.hurry()
        await table.holds("result")
        await check(f"who-result-{part}")
    await table.end("who")


async def no_check(_screen):
    pass


async def test_intercept(table):
    zoe = table.zoe
    others = await table.gather()
    await table.start("Intercept")
    await table.holds("teams")
    await zoe.choose("Star", "Your side")
    await table.check("intercept-teams")
    await zoe.press("Shuffle the rest and deal")
    seen = set()
    # Nobody understands a clue, so after two rounds the teams are level.
    for _ in range(2):
        game = await table.holds("coding")
        mine = is_codemaster(game, table.seat)
        await table.check(f"intercept-coding-{'codemaster' if mine else 'waiting'}")
        if mine:
            await Agent(zoe).hand_in(["Donaudampfschifffahrt", "a long way from home", "tide"])
        for other in others:
            if "your_turn" in other.game:
                await other.move("clues", clues=[f"Streichholzschachtel {other.id} {place}" for place in range(3)])
        for _ in range(2):
            game = await table.holds("guessing")
            screen = "guessing" if any(table.seat in game.teams[team].guessers for team in "ab") else "watching"
            if screen not in seen:
                await table.check(f"intercept-{screen}")
            table.hurry()
            await table.holds("result")
            if not seen:
                await table.check("intercept-result")
            seen.add(screen)
            table.hurry()
    await table.holds("tiebreak")
    await table.check("intercept-tiebreak")
    table.hurry()
    await table.results("intercept")


def is_codemaster(game, seat):
    return any(game.teams[team].codemaster == seat for team in "ab")


async def test_showdown(table):
    zoe = table.zoe
    others = await table.gather((*NAMES, "Wilhelmina Jones"))
    await zoe.choose("Showdown")
    await zoe.open("Words")
    await zoe.choose("Players write them")
    await zoe.close()
    await table.start("Showdown")
    await table.holds("prompting")
    await zoe.page.get_by_role("textbox", name="Write something").fill(SENTENCE)
    await table.check("showdown-prompting")
    await zoe.press("Done")
    for other in others:
        await other.move("done")
    await table.holds("drawing")
    await table.easel("showdown-drawing", zoe.page.get_by_test_id("brief"))
    await Easel(zoe).stroke((100, 20), (300, 200), (100, 398))
    await zoe.press("Done")
    for other in others:
        await other.draw(0, stroke((100, 10), (500, 399)))
        await other.move("done")
    for phase in ("judging", "final", "result"):
        await table.holds(phase)
        await expect(zoe.page.locator("main figure img").first).to_be_visible()
        await expect(zoe.page.locator("main figure:not(:has(img))")).to_have_count(0)
        await table.check(f"showdown-{phase}", *await zoe.page.locator("main img ~ button").all())
        if phase != "result":
            table.hurry()
    # The finalists come on one at a time, and then together.
    table.visit.servers[0].sql(
        "UPDATE games SET since = since - interval '1 minute' FROM rooms WHERE id = room_id AND code = %s "
        "RETURNING publish(id)",
        table.code,
    )
    await expect(zoe.page.locator("main figure img")).to_have_count(4)
    await table.check("showdown-finalists")
    await table.end("showdown")
