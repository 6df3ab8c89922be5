"""A person in any engine. They touch only what is in sight, has stopped moving and would take the tap."""

import asyncio
import time

from tests.browser.easel import DIGEST
from tests.browser.visitor import PATIENCE_SECONDS

SHEET = "[data-testid=sheet]"
WATCH_FOR_ERRORS = """() => {
    window.errors = [];
    addEventListener('error', event => errors.push(event.message));
    addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
    addEventListener('securitypolicyviolation', event => errors.push(event.violatedDirective));
    console.error = (...parts) => errors.push(parts.join(' '));
}"""
FIND = """([selector, name, toTouch]) => {
    for (const element of document.querySelectorAll(selector)) {
        const names = [element.getAttribute('aria-label'), element.textContent];
        if (element.disabled || !names.some(each => (each ?? '').trim().startsWith(name))) continue;
        if (toTouch) element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        if (width <= 1 || height <= 1) continue;
        const isOnTop = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return isOnTop || !toTouch ? [x, y, width, height] : null;
    }
    return null;
}"""


class Guest:
    def __init__(self, driver, name):
        self.driver, self.name = driver, name

    async def open(self, url):
        await self.driver.goto(url)
        await self.driver.run(WATCH_FOR_ERRORS)

    async def errors(self):
        return await self.driver.run("() => window.errors")

    async def sees(self, selector, name="", to_touch=False):
        """Waits for an element whose name begins so, and returns its box."""
        deadline, last = time.monotonic() + PATIENCE_SECONDS, None
        while not (box := await self.driver.run(FIND, [selector, name, to_touch])) or (to_touch and box != last):
            if time.monotonic() > deadline:
                page = await self.driver.run("() => document.body.innerText")
                raise AssertionError(f"No {selector} named {name!r}. Errors: {await self.errors()}. Page:\n{page}")
            last = box
            await asyncio.sleep(0.1)
        return box

    async def press(self, name, selector="button"):
        x, y, width, height = await self.sees(selector, name, to_touch=True)
        await self.driver.drag([(x + width / 2, y + height / 2)])

    async def write(self, selector, text, name=""):
        await self.press(name, selector)
        await self.driver.type(text)

    async def draw(self, *points):
        """The points are shares of the sheet's width and height."""
        await self.sees("button", "Pen")
        x, y, width, height = await self.sees(SHEET, to_touch=True)
        await self.driver.drag([(x + across * width, y + down * height) for across, down in points])

    async def picture(self):
        return await self.driver.run(f"() => ({DIGEST})(document.querySelector('{SHEET}'))")
