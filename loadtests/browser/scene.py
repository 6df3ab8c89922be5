"""A browser and some bots around one sheet of Sketch."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Browser

from tests.browser.visitor import Visitor
from tests.support.clients import Client, Party

PATIENCE_MS = 120_000
CHUNKS_PER_MESSAGE = 500
# Times are taken in the page, from the input event to the frame after the canvas has caught up.
STOPWATCH = """
    for (const input of ['click', 'keydown']) {
        addEventListener(input, event => { window.inputAt = event.timeStamp }, true);
    }
    window.paintedAt = new Map();
    new MutationObserver(changes => {
        for (const { target } of changes) {
            const chunks = Number(target.dataset.chunks);
            setTimeout(() => paintedAt.has(chunks) || paintedAt.set(chunks, performance.now()));
        }
    }).observe(document, { subtree: true, attributeFilter: ['data-chunks'] });
"""


@dataclass
class Scene:
    url: str
    browser: Browser
    bots: Party

    async def visitor(self, name: str) -> Visitor:
        """Someone whose browser has nothing cached."""
        context = await self.browser.new_context(base_url=self.url, viewport={"width": 1280, "height": 800})
        await context.add_init_script(STOPWATCH)
        page = await context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        return Visitor(page, name, touch=False)

    async def holder_of(self, seat: dict[str, Any]) -> Visitor:
        """Someone whose browser holds that seat, as after a reload."""
        visitor = await self.visitor(seat["name"])
        stored = json.dumps({"state": {"seats": [seat]}, "version": 0})
        await visitor.page.add_init_script(f"sessionStorage.setItem('parlour.seats', {json.dumps(stored)})")
        return visitor

    async def drawn_sheet(self, chunks: Sequence[bytes], players: int) -> list[Client]:
        """Returns the bots of a game whose sheet holds these chunks and is still open, the drawer first."""
        bots: list[Any] = await self.bots.room([self], players)
        await bots[0].do("start", game="sketch", settings={"words_from": "drawer", "seconds": 300, "hints": False})
        drawer_id = (await bots[0].phase("choosing")).drawer
        drawer, *_ = bots = sorted(bots, key=lambda bot: bot.id != drawer_id)
        await drawer.phase("choosing")
        await drawer.move("choose", word="lighthouse")
        await drawer.phase("drawing")
        for first in range(0, len(chunks), CHUNKS_PER_MESSAGE):
            await drawer.draw(first, *chunks[first : first + CHUNKS_PER_MESSAGE])
            await drawer.until(lambda first=first: len(drawer.chunks) >= min(len(chunks), first + CHUNKS_PER_MESSAGE))
        return bots


async def milliseconds_to_paint(visitor: Visitor, chunks: int) -> float:
    """From the last click or key until the screen shows that many chunks."""
    painted_at = await visitor.page.wait_for_function("count => paintedAt.get(count)", arg=chunks, polling=50)
    return float(await painted_at.evaluate("time => time - inputAt"))
