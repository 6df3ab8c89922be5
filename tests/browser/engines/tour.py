"""A round of every game for one guest in a browser. Plain clients fill the other seats, and one of them is the host."""

from random import Random

from tests.browser.visitor import eventually
from tests.support.games import player_of
from tests.support.ink import stroke

ZIGZAG = [(0.1, 0.1), (0.3, 0.6), (0.5, 0.2), (0.7, 0.7), (0.9, 0.99)]
# Everything that people make up on the tour, for the test that none of it is translated.
WORD, NOTE, QUESTION, SENTENCE = "lighthouse", "cleopatra", "am i tall", "a cat on stilts"
POSTPONE = """
    UPDATE timers SET due_at = timers.due_at + interval '10 minutes'
    FROM rooms WHERE room_id = rooms.id AND code = %s AND timers.name = 'phase'
"""


class Tour:
    def __init__(self, guest, party, server, clients):
        self.guest, self.party, self.server, self.clients = guest, party, server, clients
        self.host, self.seat, self.random = clients[0], None, Random(1)

    @property
    def game(self):
        return self.host.game

    async def join(self, origin):
        await self.guest.open(f"{origin}/r/{self.host.code}")
        await self.guest.write("main input", self.guest.name)
        await self.guest.press("Join")
        await self.guest.sees("button", "Room menu")
        seats = await self.host.until(lambda: [s for s in self.host.view.room.seats if s.name == self.guest.name])
        self.seat = seats[0].id
        await self.host.until(lambda: all(seat.connected for seat in self.host.view.room.seats if seat.id == self.seat))

    async def other_games(self):
        for round_of in self.who_am_i, self.exquisite, self.telephone, self.intercept:
            await round_of()
        assert await self.guest.errors() == []

    async def start(self, kind, title, **settings):
        await self.host.do("setup", game=kind)
        await self.guest.sees("button", f"Start {title}")
        await self.host.do("start", game=kind, settings=settings)
        await self.host.until(lambda: self.game and self.game.kind == kind)

    async def finish(self):
        if self.game.phase != "finished":
            await self.host.do("end")
        await self.guest.sees("[data-phase=finished]")
        await self.host.do("lobby")

    async def others_play_until(self, condition):
        """They follow their game's usual strategy. An overtaken move is refused, which is no fault.

        They see nobody else's view: two who read their own notes would leave the guest nothing to vote on.
        """

        async def play():
            for client in self.clients:
                if condition():
                    return True
                # The condition goes by the host's view, so nobody plays a step that the host has yet to see.
                is_level = client.game and client.game.step == self.game.step
                if is_level and (command := player_of(self.game.kind).act(client.view, [], self.random)):
                    step = {"step": client.game.step} if command["type"] == "move" else {}
                    await client.ask(command.pop("type"), **command, **step)
            return False

        await eventually(play, True)

    async def holds(self, phase):
        """Waits for a phase that has a short limit, and gives a slow browser ten minutes more."""
        await self.host.phase(phase)
        self.server.sql(POSTPONE, self.host.code)
        return self.game

    async def skips_ahead(self):
        step = self.game.step
        self.server.hurry(self.host.code)
        await self.host.until(lambda: self.game.step != step)

    async def sketch(self, looking=None):
        """`looking` is awaited in mid-round, once with the client that draws, and once with None for the guest."""
        await self.start("sketch", "Sketch", words_from="drawer", seconds=300, turns_each=1, hints=False)
        to_do = {"draw", "guess"}
        while to_do:
            drawer = (await self.holds("choosing")).drawer
            if drawer == self.seat:
                await self.guest.write("input", f"{WORD}\n", "Your word")
                await self.guest.draw(*ZIGZAG)
                await self.host.until(lambda: self.host.sheet == self.game.sheet and self.host.chunks)
            else:
                (client,) = [client for client in self.clients if client.id == drawer]
                await client.phase("choosing")
                await client.move("choose", word=WORD)
                await client.phase("drawing")
                await self.guest.sees("[data-testid=mask]")
            part = "draw" if drawer == self.seat else "guess"
            if looking and part in to_do:
                await looking(None if drawer == self.seat else client)
            to_do.discard(part)
            if part == "guess":
                await self.guest.write("input[name=say]", f"{WORD}\n")
            for other in self.clients:
                if other.id != drawer:
                    await other.do("say", text=WORD)
            await self.holds("reveal")
            await self.guest.sees("[data-phase=reveal] [data-testid=word]", WORD)
            if to_do:
                await self.skips_ahead()
        await self.finish()

    async def who_am_i(self):
        await self.start("who_am_i", "Who Am I", ends_when="all", ask_seconds=300, vote_seconds=120)
        await self.holds("assigning")
        await self.guest.write("[data-phase=assigning] form input", NOTE)
        await self.guest.press("Stick it on")
        await self.host.until(lambda: any(note.writer == self.seat and note.written for note in self.game.notes))

        def my_task():
            if self.game.phase == "voting":
                return {"seat": self.seat, "vote": None} in self.game.asked.votes and "vote"
            return self.game.turn == self.seat and ("ask" if self.game.phase == "asking" else "wait")

        to_do = {"ask", "vote"}
        while to_do:
            await self.others_play_until(my_task)
            task = my_task()
            if task == "ask":
                await self.guest.write("[data-phase=asking] input[enterkeyhint=send][required]", f"{QUESTION}\n")
                await self.host.phase("voting")
            elif task == "vote":
                await self.guest.press("", "button[data-vote=no]")
                await self.host.until(lambda: my_task() != "vote")
            else:
                await self.skips_ahead()
            to_do.discard(task)
        await self.finish()

    async def exquisite(self):
        await self.start("exquisite", "Exquisite Corpse", seconds=None)
        for part in "head", "body", "feet":
            await self.guest.sees(f"[data-phase={part}]")
            await self.guest.draw(*ZIGZAG)
            await self.guest.press("Done")
            await self.host.until(lambda: self.seat in self.game.done)
            await self.others_hand_in(stroke((100, 20), (300, 399)))
        await self.guest.sees("[data-figure] img")
        await self.finish()

    async def others_hand_in(self, ink):
        step = self.game.step
        for client in self.clients:
            await client.until(lambda client=client: client.game.step == step and client.sheet == client.game.sheet)
            await client.draw(0, ink)
            await client.move("done")
        await self.host.until(lambda: self.game.step != step)

    async def telephone(self):
        await self.start("telephone", "Telephone", steps=3, write_seconds=None, draw_seconds=None)
        for task in "write", "draw", "describe":
            step = self.game.step
            if task == "draw":
                await self.guest.draw(*ZIGZAG)
            else:
                await self.guest.write("textarea", SENTENCE, "Your sentence")
            await self.guest.press("Done")
            await self.host.until(lambda: self.seat not in self.game.working)
            if task == "draw":
                await self.others_hand_in(stroke((100, 100), (900, 700)))
            await self.others_play_until(lambda step=step: self.game.step != step)
        await self.guest.sees("[data-phase=album]")
        await self.finish()

    async def intercept(self):
        """With three on the guest's side there is a teammate to propose a code to."""
        for name in "Dan", "Eve":
            self.clients.append(await self.party.seat(self.server, f"/{self.host.code}/seats", name=name))
        await self.host.request("PUT", "/words", content=", ".join(f"wombat{number}" for number in range(10, 40)))
        await self.start("intercept", "Intercept", seconds=None, own_words="only")
        for client, team in zip(self.clients, "aabb", strict=True):
            await client.phase("teams")
            await client.move("side", team=team)
        await self.guest.press("", "[role=radiogroup] label:first-of-type")
        await self.host.until(lambda: self.seat in self.game.teams["a"].seats)
        await self.guest.press("Deal the keywords")

        def is_guessing():
            return self.game.phase == "guessing" and self.seat in self.game.teams["a"].guessers

        await self.host.until(lambda: self.game.phase != "teams")
        await self.others_play_until(is_guessing)
        for place in 1, 2, 3:
            await self.guest.press(str(place), f"[aria-label^='Clue {place}:'] label")
        await self.guest.press("Propose 1-2-3")
        await self.guest.sees("button", "You propose")
        for mate in self.clients[:2]:
            await mate.until(lambda mate=mate: {"seat": self.seat, "code": [1, 2, 3]} in mate.game.proposals)
        await self.others_play_until(lambda: self.game.phase != "guessing")
        await self.finish()
