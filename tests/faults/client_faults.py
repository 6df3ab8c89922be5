"""Clients that misbehave. Each is closed with the code that docs/protocol.md gives, and the others play on."""

import asyncio
import resource
import secrets
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from tests.faults.rogue import rogue_socket
from tests.faults.server_faults import in_background
from tests.faults.stack import PATIENCE
from tests.support.clients import Party
from tests.support.ink import points

BIG_CHUNK = points(*[(600, 400)] * 255) * 3
MOST_BIG_CHUNKS = 10_000
BAD_MESSAGES = ("{", "[]", b"", b"\xff" * 9, {"type": "move"}, {"type": "say", "id": "nul", "text": "\0"})


@asynccontextmanager
async def visitor(trial):
    """A spectator of the studio, whom the host removes afterwards."""
    host = trial.crowd.studio[0]
    ticket = await trial.crowd.ticket(f"/{host.code}/seats", name=f"Guest {secrets.token_hex(4)}", role="spectator")
    async with rogue_socket(trial.stack, host.code) as rogue:
        await rogue.take_seat(ticket)
        yield rogue, ticket["seat"]
    assert (await host.ask({"type": "remove", "seat": ticket["seat"]})).type == "done"


@asynccontextmanager
async def client_stops_reading(trial):
    """It goes on writing, so it is not silent. It has a room of its own, where megabytes can be drawn."""
    async with Party() as party:
        clients = await party.room([trial.stack])
        await clients[0].do("start", game="sketch", settings={"words_from": "drawer", "seconds": 300})
        first = (await clients[0].phase("choosing")).drawer
        drawer, reader = sorted(clients, key=lambda client: client.id != first)
        await drawer.phase("choosing")
        await drawer.move("choose", word="lighthouse")
        await drawer.until(lambda: drawer.sheet)

        async def bury(rogue):
            while await trial.lease_of(reader.code, reader.id):
                drawn = len(drawer.chunks)
                assert drawn < MOST_BIG_CHUNKS, "the output was never capped"
                await rogue.send({"type": "ping"})
                # One at a time: a long run is read from the table as a socket drains, and never piles up.
                for index in range(drawn, drawn + 60):
                    await drawer.draw(index, BIG_CHUNK)
                    await drawer.until(lambda index=index: len(drawer.chunks) > index or drawer.game.paused)
                    # Once the reader has been dropped the game pauses, and takes no more ink.
                    if drawer.game.paused:
                        break
            assert await rogue.close_reason() == (4007, "too_slow")

        async with rogue_socket(trial.stack, reader.code) as rogue:
            await rogue.take_seat({"token": reader.token})
            async with in_background(bury(rogue)):
                yield
        await reader.connect()
        await reader.until(lambda: len(reader.chunks) == len(drawer.chunks))
        assert (await drawer.request("DELETE", "")).is_success or (await reader.request("DELETE", "")).is_success


@asynccontextmanager
async def client_floods(trial):
    async def flood(rogue):
        lines = [{"type": "say", "id": str(number), "text": "spam"} for number in range(50)]
        with suppress(ConnectionError):
            for message in (*lines, *[{"type": "typing"}, {"type": "ping"}, *BAD_MESSAGES] * 250):
                await rogue.send(message)
        assert await rogue.close_reason() == (4008, "flooding")

    async with visitor(trial) as (rogue, _), in_background(flood(rogue)):
        yield


@asynccontextmanager
async def client_vanishes(trial):
    async with visitor(trial) as (rogue, seat):
        yield
        host = trial.crowd.studio[0]
        assert await rogue.close_reason() == (4009, "silent")
        await trial.crowd.until(lambda: any(each.id == seat and not each.connected for each in host.view.room.seats))


@asynccontextmanager
async def thousand_never_say_hello(trial):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2**16), most_files))
    code, rogues = trial.crowd.drawer.code, []
    async with AsyncExitStack() as sockets:
        async with asyncio.timeout(PATIENCE):
            while len(rogues) < 1000:
                opening = (sockets.enter_async_context(rogue_socket(trial.stack, code)) for _ in range(50))
                rogues += await asyncio.gather(*opening)
        yield
        assert {await rogue.close_reason() for rogue in rogues} == {(4000, "no_hello")}
