"""A room of thirteen before a big screen, whose game moves on only when the test says so."""

import os
from pathlib import Path
from random import Random

from playwright.async_api import expect

from tests.browser.creature import creature
from tests.browser.fit import Fitting
from tests.browser.screen import TV, big_screen
from tests.support.databases import connect

FINDINGS = Path(__file__).with_name("legible.js").read_text(encoding="utf-8")
PICTURES = os.environ.get("PARLOUR_FIT_PICTURES")
LOOKS = (("de", "dark"), ("ar", "light"), ("en", "light"))
GRANDMA = "GRANDMA_MARGARET"
NAMES = (GRANDMA, "Bartholomew", "Maximiliane Wagner", "Christopher", "Joy", "Aleksandra", "Lin", "Mohammed")
NAMES += ("Wilhelmina", "Sam", "Konstantinos", "Priya")
SPAN = """all => Math.max(...all.map(each => each.getBoundingClientRect().right))
    - Math.min(...all.map(each => each.getBoundingClientRect().left))"""
HOLD = "UPDATE timers SET due_at = game_now() + interval '15 minutes' WHERE room_id = %(room)s"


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
        """The game is in this phase until the test ends it, and every client has heard of this very step."""
        reached, step = self.change()
        assert reached == phase
        for client in self.clients.values():
            await client.until(lambda client=client: client.game and client.game.step == step)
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

    def change(self, *statements):
        """Runs them on `%(room)s` as one command, which also puts off every timer. Returns the phase and the step."""
        with connect(self.server.database_url) as connection, connection.transaction():
            (room,) = connection.execute("SELECT lock_room(find_room(%s))", [self.code]).fetchone()
            for statement in (*statements, HOLD, "SELECT settle(%(room)s)"):
                connection.execute(statement, {"room": room})
            return connection.execute("SELECT phase, step FROM games WHERE room_id = %s", [room]).fetchone()

    def hurry(self):
        self.change("SELECT fire_timer(running_game(%(room)s), 'phase')")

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
