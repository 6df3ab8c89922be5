"""Rooms of bots that play on, whatever happens: one for each game, and one where a single drawing never stops."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from random import Random

import httpx

from parlour.games import GAMES
from tests.faults.bot import Bot
from tests.faults.stack import PATIENCE
from tests.support.games import has_pen, player_of
from tests.support.table import NAMES

INK_SECONDS = 0.05
THINKING_SECONDS = (0.3, 1.2)
CHATTINESS = 0.2
PLAYERS = {"intercept": 4}
# Sketch's hints are off because they alone are deadlines that rightly fire more than once in a step.
SETTINGS = {"sketch": {"seconds": 300, "hints": False, "turns_each": 1}}


class Crowd:
    def __init__(self, stack, http, random):
        self.stack, self.http, self.random = stack, http, random
        self.rooms, self.studio = [], []
        self.is_resting = False
        self._tasks = []

    @property
    def bots(self):
        return [bot for room in self.rooms for bot in room]

    @property
    def drawer(self):
        """Of the studio, where nobody guesses, so that every fault falls in the middle of a stroke."""
        return next(bot for bot in self.studio if bot.seat == bot.game.drawer)

    async def ticket(self, path, **body):
        response = await self.http.post(f"{self.stack.url}/api/rooms{path}", json=body)
        assert response.status_code == 201, response.text
        return response.json()

    async def until(self, condition):
        """Also fails with whatever has stopped a bot."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for task in self._tasks:
                if task.done():
                    task.result()
            if value := condition():
                return value
            assert time.monotonic() < deadline, "waited in vain"
            await asyncio.sleep(0.02)

    async def gather(self):
        opening = [self._open_room(kind, guessing=True) for kind in GAMES]
        self.studio, *_ = await asyncio.gather(self._open_room("sketch", guessing=False), *opening)
        await self.until(self._is_mid_stroke)

    async def disperse(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def begin_fresh_drawing(self):
        """Leaves the studio's round enough time to outlast any fault."""
        host = self.studio[0]
        if host.game.deadline - time.time() * 1000 < 200_000:
            await host.ask({"type": "end"})
            step = host.game.step
            await self.until(lambda: all(bot.game.step > step for bot in self.studio) and self._is_mid_stroke())

    async def roll_call(self):
        """Returns when each bot has had a new line answered, and new ink has reached the whole studio."""
        answers = [bot.chatter() for bot in self.bots]
        drawn = len(self.drawer.pad.chunks)
        drawing = self.drawer.pad.drawings[self.drawer.pad.sheet]
        await self.until(lambda: all(answer.done() for answer in answers))
        await self.until(lambda: min(drawing.acknowledged, *(len(bot.pad.chunks) for bot in self.studio)) > drawn)

    @asynccontextmanager
    async def resting(self):
        before, self.is_resting = self.is_resting, True
        try:
            yield
        finally:
            self.is_resting = before

    def _is_mid_stroke(self):
        return all(bot.game and bot.game.phase == "drawing" and bot.pad.sheet == bot.game.sheet for bot in self.studio)

    async def _open_room(self, kind, guessing):
        tickets = [await self.ticket("", name=NAMES[0])]
        for name in NAMES[1 : PLAYERS.get(kind, 3)]:
            tickets.append(await self.ticket(f"/{tickets[0]['code']}/seats", name=name))
        room = [Bot(self.stack, ticket, Random(self.random.random()), self.http) for ticket in tickets]
        self.rooms.append(room)
        self._tasks += [asyncio.create_task(bot.stay_connected()) for bot in room]
        await self.until(lambda: all(bot.is_live for bot in room))
        for bot in room:
            self._tasks += map(asyncio.create_task, (self._play(bot, room, kind, guessing), self._draw(bot)))
        await self.until(lambda: all(bot.game for bot in room))
        return room

    async def _play(self, bot, room, kind, guessing):
        while True:
            await asyncio.sleep(self.random.uniform(*THINKING_SECONDS))
            if self.is_resting or len(bot.unanswered) > 2:
                continue
            if not bot.game or bot.game.phase == "finished":
                if bot is room[0]:
                    await bot.ask({"type": "start", "game": kind, "settings": SETTINGS.get(kind, {})})
            elif self.random.random() < CHATTINESS:
                bot.chatter()
            elif guessing or bot.game.phase != "drawing":
                await self._act(bot, player_of(kind).act(bot.view, [other.view for other in room], self.random))

    async def _act(self, bot, command):
        if command and command["type"] == "upload":
            bot.pad.drawings[bot.game.sheet].is_replaced = True
            with suppress(httpx.TransportError):
                headers = {"Authorization": f"Bearer {bot.token}"}
                url = self.stack.url + command["path"]
                await self.http.put(url, content=command["body"], headers=headers, timeout=5)
        elif command:
            await bot.ask({**command, "step": bot.game.step} if command["type"] == "move" else command)

    async def _draw(self, bot):
        """The pen does not wait for the socket."""
        while True:
            await asyncio.sleep(INK_SECONDS)
            if has_pen(bot.view) and bot.pad.is_open and not self.is_resting:
                bot.pad.draw()


@asynccontextmanager
async def playing_crowd(stack, seed):
    async with httpx.AsyncClient(timeout=PATIENCE, verify=False) as http:
        crowd = Crowd(stack, http, Random(seed))
        try:
            await crowd.gather()
            yield crowd
        finally:
            await crowd.disperse()
