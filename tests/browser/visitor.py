"""One person at one browser tab, who does what every game has in common."""

import asyncio
import io
import time

from PIL import Image
from playwright.async_api import expect

from tests.support.catalogues import translate

PATIENCE_SECONDS = 40


async def eventually(read, wanted):
    """Waits until `await read()` is `wanted`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (found := await read()) != wanted:
        assert time.monotonic() < deadline, f"{found!r} never became {wanted!r}"
        await asyncio.sleep(0.1)


async def download(visitor, button, within=None):
    """The picture that the button saves."""
    async with visitor.page.expect_download() as saving:
        await (within.get_by_role("button", name=button).click() if within else visitor.press(button))
    return Image.open(io.BytesIO((await (await saving.value).path()).read_bytes()))


class Visitor:
    def __init__(self, page, name, touch, language="en"):
        self.page = page
        self.name = name
        self.touch = touch
        self.language = language

    def reads(self, english):
        """Tests name things in English, whatever the visitor's language."""
        return translate(english, self.language)

    def button(self, name):
        return self.page.get_by_role("button", name=self.reads(name), exact=True)

    async def press(self, name):
        await (self.button(name).tap() if self.touch else self.button(name).click())

    async def sees(self, text):
        """The text is on screen, and not merely announced."""
        await expect(self.page.locator("main").get_by_text(text).filter(visible=True).first).to_be_visible()

    async def create_room(self):
        """Returns the room's code."""
        await self.page.goto("./")
        await self.page.get_by_label("Your name").fill(self.name)
        await self.press("Make a room")
        await self.is_seated()
        return self.page.url.rsplit("/", 1)[1]

    async def ask_to_join(self, code, button="Join"):
        await self.page.goto(f"./r/{code}")
        await self.page.get_by_label("Your name").fill(self.name)
        await self.press(button)

    async def join(self, code, watch=False):
        await self.ask_to_join(code, "Just watch" if watch else "Join")
        await self.is_seated()

    async def is_seated(self):
        await expect(self.button("Room menu")).to_be_visible()

    async def unfold(self, title):
        """In the dialog if one is open. That is asked at each try, since it may be closing."""
        fold = self.page.locator("dialog[open] summary, body:not(:has(dialog[open])) summary", has_text=title).last
        if await fold.locator("..").get_attribute("open") is None:
            await fold.click()

    async def open(self, dialog, fold=None):
        """One of the lobby's dialogs, or the menu of the results, in place of any that is open."""
        await self.close()
        await self.press(dialog)
        await expect(self.page.get_by_role("dialog", name=self.reads(dialog))).to_be_visible()
        if fold:
            await self.unfold(fold)

    async def close(self):
        dialogs = self.page.locator("dialog[open]")
        for left in reversed(range(await dialogs.count())):
            await dialogs.last.evaluate("dialog => dialog.close()")
            await expect(self.page.locator("dialog")).to_have_count(left)

    async def results_link(self):
        return await self.button("Save or share").get_attribute("data-link")

    async def choose(self, option, group=None):
        """Picks a game or a setting. The control changes only once the server has agreed."""
        within = self.page.get_by_role("radiogroup", name=group) if group else self.page
        radio = within.get_by_role("radio", name=option)
        await radio.click()
        await expect(radio).to_be_checked()

    async def select(self, setting, option):
        menu = self.page.get_by_role("combobox", name=setting)
        await menu.select_option(label=option)
        await expect(menu.locator("option:checked")).to_have_text(option)

    async def reaches(self, phase):
        await expect(self.page.locator(f"[data-game][data-phase={phase}]")).to_be_visible()

    @property
    def prompt(self):
        return self.page.locator("main h1")

    @property
    def chat(self):
        return self.page.get_by_role("log", name=self.reads("Chat"))

    @property
    def chat_box(self):
        return self.page.locator("input[name=say]")

    async def say(self, text):
        await self.chat_box.fill(text)
        await self.chat_box.press("Enter")

    async def scores(self):
        """The live leaderboard, as {name: score}."""
        rows = self.page.get_by_role("region", name="Players").get_by_role("listitem")
        read = "rows => rows.map(row => [row.querySelector('bdi').textContent, +row.querySelector('data').value])"
        return dict(await rows.evaluate_all(read))

    async def standings(self):
        """The podium and those below it, as {name: (place, score)}."""
        podium = self.page.get_by_role("region", name="Final standings")
        await expect(podium).to_be_visible()
        return {
            await row.locator("bdi").text_content(): (
                int(await row.get_attribute("data-place")),
                int(await row.locator("data").get_attribute("value")),
            )
            for row in await podium.get_by_role("listitem").all()
        }
