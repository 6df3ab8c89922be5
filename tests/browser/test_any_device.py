"""Sketch for a crowd, in any script, and on a phone that has had a hard day."""

import asyncio
import json
import time
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import pytest
from playwright.async_api import expect
from websockets.asyncio.client import connect

from tests.browser.axe import audit
from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.easel import Easel
from tests.browser.screen import TV, big_screen
from tests.browser.visitor import eventually
from tests.support.clients import socket_url
from tests.support.ink import stroke
from tests.support.servers import PATIENCE

TEN_MINUTES_FAST = """
window.clockError = 600_000;
const realNow = Date.now;
Date.now = () => realNow() + clockError;
"""
# As after sleep: the wall clock has run on, and the monotonic one has not.
WAKE_A_MINUTE_LATER = """() => {
    const realNow = performance.now.bind(performance);
    performance.now = () => realNow() - 60_000;
}"""
NO_SCROLLING = "document.documentElement.scrollHeight <= innerHeight"


async def round_between(clients, word):
    """Starts a game among plain clients, and returns the one that draws the word."""
    await clients[0].do("start", game="sketch", settings={"words_from": "drawer", "seconds": 300, "hints": False})
    game = await clients[0].phase("choosing")
    drawer = next(client for client in clients if client.id == game.drawer)
    await drawer.phase("choosing")
    await drawer.move("choose", word=word)
    await drawer.phase("drawing")
    await drawer.draw(0, stroke((100, 400), (600, 400), (1100, 400)))
    return drawer


async def test_a_phone_with_a_wrong_clock_sleeps_turns_and_carries_on(visit, party, two_workers):
    drawer = await round_between(await party.room(two_workers), "lighthouse")
    zoe = await visit("Zoe", phone=True)
    await zoe.page.add_init_script(TEN_MINUTES_FAST)
    await zoe.join(drawer.code)

    async def counts_right():
        shown = int(await zoe.page.get_by_role("timer").text_content())
        return abs(drawer.game.deadline / 1000 - time.time() - shown) < 3

    await eventually(counts_right, True)
    await zoe.page.evaluate(WAKE_A_MINUTE_LATER)
    await drawer.draw(1, stroke((100, 200), (600, 200), (1100, 200)))
    await eventually(lambda: Easel(zoe).is_inked(600, 200), True)
    await eventually(counts_right, True)

    await zoe.page.set_viewport_size({"width": 740, "height": 360})
    for part in (Easel(zoe).canvas, zoe.chat_box):
        await expect(part).to_be_in_viewport(ratio=1)
    assert await Easel(zoe).is_inked(600, 400)
    assert await Easel(zoe).is_inked(600, 200)
    await audit(zoe)


async def test_a_hebrew_word_reads_from_the_right_and_an_ime_keeps_its_enter(visit, party, two_workers):
    drawer = await round_between(await party.room(two_workers), "בית ספר")
    zoe = await visit("Zoe")
    await zoe.join(drawer.code)
    first, second = [await word.bounding_box() for word in await zoe.page.locator("[data-testid=mask] > span").all()]
    assert first["x"] > second["x"]

    await zoe.chat_box.focus()
    keys = await zoe.page.context.new_cdp_session(zoe.page)
    await keys.send("Input.imeSetComposition", {"text": "がっこう", "selectionStart": 4, "selectionEnd": 4})
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    await keys.send("Input.dispatchKeyEvent", enter)
    await keys.send("Input.insertText", {"text": "学校"})
    await zoe.chat_box.press("Enter")
    assert await drawer.until(drawer.heard) == ["学校"]

    await zoe.say("בית ספר")
    await expect(zoe.prompt).to_have_text("You got it!")
    await audit(zoe)


@pytest.mark.long
async def test_fifty_players_and_two_hundred_spectators_fit(visit, party, serve, monkeypatch):
    # Checking views of 250 seats against the schema would be the slow part.
    monkeypatch.setattr("tests.support.clients.checked", lambda message: message)
    server = serve(PARLOUR_MAX_PLAYERS=50, PARLOUR_MAX_SPECTATORS=200)
    host, guest = await party.room([server])
    drawer = await round_between([host, guest], "lighthouse")
    roles = {f"Player {n}": "player" for n in range(47)} | {f"Fan {n}": "spectator" for n in range(200)}
    async with crowd(host, roles) as sockets:
        zoe, tv = await visit("Zoe", server=server, phone=True), await big_screen(visit, host.code, server=server)
        await zoe.join(host.code)
        await tv.sees("200 watching")
        for visitor, size in ((tv, TV), (zoe, LAPTOP["viewport"]), (zoe, PHONE["viewport"])):
            await visitor.page.set_viewport_size(size)
            await eventually(partial(Easel(visitor).is_inked, 600, 400), True)
            await expect(Easel(visitor).canvas).to_be_in_viewport(ratio=1)
            assert await visitor.page.evaluate(NO_SCROLLING)
            await audit(visitor)
        await expect(zoe.page.get_by_role("listitem").filter(has_text="Zoe")).to_be_in_viewport(ratio=0.9)

        for socket in sockets[:47]:
            await socket.send(json.dumps({"type": "say", "id": "guess", "text": "lighthouse"}))
        await (guest if drawer is host else host).do("say", text="lighthouse")
        await zoe.say("lighthouse")
        await expect(tv.chat).to_contain_text("The word was lighthouse.")
        await host.do("end")
        assert len(await tv.standings()) == 50
        await tv.sees("44 others")
        assert await tv.page.evaluate(NO_SCROLLING)
        await audit(tv)

        await host.do("lobby")
        await tv.sees("50 players")
        await expect(tv.page.get_by_text("Player 46")).to_be_in_viewport(ratio=1)
        await audit(tv)


async def test_a_crowd_of_players_is_folded_to_the_leaders_and_you(visit, party, serve):
    server = serve(PARLOUR_MAX_PLAYERS=60)
    host, guest = await party.room([server])
    drawer = await round_between([host, guest], "lighthouse")
    async with crowd(host, {f"Player {n}": "player" for n in range(50)}) as sockets:
        zoe = await visit("Zoe", server=server, phone=True)
        await zoe.join(host.code)
        for socket in sockets[:45]:
            await socket.send(json.dumps({"type": "say", "id": "guess", "text": "lighthouse"}))
        await drawer.until(lambda: len(drawer.game.guessed) == 45)
        rows = zoe.page.get_by_role("region", name="Players").get_by_role("listitem")
        await expect(rows).to_have_count(11)
        await expect(rows.last).to_contain_text("Zoe")
        await expect(zoe.chat.locator("p")).to_have_count(40)
        await zoe.press("53 players")
        await expect(rows).to_have_count(53)
        await audit(zoe)
        await host.do("end")


@asynccontextmanager
async def crowd(host, roles):
    """Bare sockets, each of which must get the ink and the gallery."""

    async def skim(socket):
        inked = False
        async for message in socket:
            inked |= isinstance(message, bytes)
            if isinstance(message, str) and "gallery" in message:
                return inked
        return False

    async def take_seat(name):
        seat = {"name": name, "role": roles[name]}
        return (await host.http.post(f"{host.server.url}/api/rooms/{host.code}/seats", json=seat)).json()["token"]

    async def arrive(token):
        address = socket_url(host.server, host.code)
        socket = await stack.enter_async_context(connect(address, max_size=None, open_timeout=PATIENCE))
        await socket.send(json.dumps({"type": "hello", "token": token, "changes": True}))
        await socket.recv()
        readers.append(asyncio.create_task(skim(socket)))
        return socket

    readers = []
    async with AsyncExitStack() as stack:
        yield await in_waves(arrive, await in_waves(take_seat, list(roles)))
        assert all(await asyncio.wait_for(asyncio.gather(*readers), PATIENCE))


async def in_waves(act, people, size=20):
    """Those who arrive together share their views, and a wave is small enough to be seated in time."""
    waves = [people[first : first + size] for first in range(0, len(people), size)]
    return [result for wave in waves for result in await asyncio.gather(*map(act, wave))]
