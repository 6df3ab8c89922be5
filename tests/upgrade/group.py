"""A room of a release's clients, played by its bots. Any build must be able to serve them."""

import asyncio
from random import Random

from tests.support.ink import stroke

# What is left of the phase is skipped, without the functions of either build.
HURRY = """
    WITH now AS (SELECT renewed_at - paused AS moment FROM clock), next AS (
        UPDATE rooms SET due_at = moment FROM now WHERE code = %s RETURNING id
    )
    UPDATE timers SET due_at = moment FROM next, now WHERE room_id = next.id AND name = 'phase'
"""
# Every phase has a limit, so that a game in which nobody acts still ends.
SETTINGS = {
    "sketch": {"words_from": "drawer", "turns_each": 1, "hints": False},
    "who_am_i": {"ends_when": "first"},
    "exquisite": {},
    "intercept": {},
    "telephone": {"steps": 3},
}
MOST_STEPS = 400


class Group:
    def __init__(self, released, clients, database, seed=0):
        self.released, self.clients, self.database, self.random = released, clients, database, Random(seed)
        self.host = clients[0]

    @property
    def phase(self):
        return self.host.game and self.host.game.phase

    async def settled(self):
        """Waits until every client has the room's newest view, and all the ink of the sheet that it follows."""
        [(version,)] = self._sql("SELECT version FROM rooms WHERE code = %s")
        counts = dict(self._sql("SELECT sheets.id, count FROM sheets JOIN rooms ON rooms.id = room_id AND code = %s"))
        for client in self.clients:
            await client.until(lambda client=client: client.view.version >= version)
            if sheet := client.game and client.game.sheet:
                await client.until(lambda c=client, sheet=sheet: (c.sheet, len(c.chunks)) == (sheet, counts[sheet]))

    async def reconnect(self, server):
        """As a reloaded page does, holding nothing but its token."""
        for client in self.clients:
            await client.close()
            client.sheet, client.chunks, client.lines = None, [], []
            await client.connect(server)
        await self.settled()

    async def perform(self, seat, command):
        """A command, or one of `wait`, `ink` and `upload`. Returns its answer."""
        client, answer = self.clients[seat], None
        match command:
            case {"type": "wait"}:
                step = client.game.step
                self._sql(HURRY)
                await client.until(lambda: client.game.step > step)
            case {"type": "ink", "chunk": chunk}:
                held = len(client.chunks)
                await client.draw(held, chunk)
                await client.until(lambda: len(client.chunks) > held)
            case {"type": "upload", "body": body}:
                response = await client.request("PUT", f"/picture?step={client.game.step}", content=body)
                assert response.is_success, response.text
                answer = response.status_code
            case {"type": kind, **fields}:
                stepped = {"step": client.game.step} if kind in {"move", "skip", "heart"} else {}
                answer = await client.ask(kind, **stepped, **fields)
                # Bots are quicker than a seat may be.
                while answer.get("code") == "too_fast":
                    await asyncio.sleep(0.1)
                    answer = await client.ask(kind, **stepped, **fields)
        await self.settled()
        return answer

    def next_action(self):
        """Who acts next, and how. A drawer draws before anyone guesses."""
        views, bot = [client.view for client in self.clients], self.released.bots[self.host.game.kind]
        draws = getattr(
            bot, "draws", lambda view: (view.game.phase, view.game.get("drawer")) == ("drawing", view.you.seat)
        )
        for seat, client in enumerate(self.clients):
            if client.game.sheet and draws(client.view) and not client.chunks:
                return seat, {"type": "ink", "chunk": stroke((10, 10), (self.random.randrange(700), 399))}
        for seat in self.random.sample(range(len(views)), len(views)):
            if command := bot.act(views[seat], views, self.random):
                return seat, command
        return 0, {"type": "wait"}

    async def start(self, kind):
        answer = await self.perform(0, {"type": "start", "game": kind, "settings": SETTINGS[kind]})
        assert answer.type == "done", answer

    async def play_until(self, *phases):
        for _ in range(MOST_STEPS):
            if self.phase in phases:
                return
            await self.perform(*self.next_action())
        raise AssertionError(f"{self.host.game.kind} is stuck in {self.phase}")

    async def give_hearts(self):
        """The spectator loves every piece of the finished game, and the host those that are not their own."""
        game = self.host.game
        pieces = [
            *(drawing.round for drawing in game.get("gallery", [])),
            *(figure.figure for figure in game.get("figures", [])),
            *(100 * number + 2 for number, _ in enumerate(game.get("chains", []), 1)),
        ]
        for piece in pieces:
            assert (await self.perform(-1, {"type": "heart", "piece": piece})).type == "done"
            await self.perform(0, {"type": "heart", "piece": piece})

    def _sql(self, statement):
        cursor = self.database.execute(statement, [self.host.code])
        return cursor.fetchall() if cursor.description else None
