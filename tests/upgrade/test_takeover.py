"""This build starts beside a release's running workers, and takes their rooms over."""

import asyncio
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.ink import END, begin, points
from tests.support.servers import PATIENCE, run_parlour, running_server
from tests.upgrade.released import RELEASES, Released
from tests.upgrade.staging import UNLIMITED

each_release = pytest.mark.parametrize("released", RELEASES, indirect=True)


class Browser:
    """Comes back through whichever server is ready, and then sends again what the server lacks."""

    def __init__(self, client, servers):
        self.client, self.servers = client, servers
        self.drawn, self.said = [], []

    async def keep_up(self):
        client = self.client
        while client.close_code or not client.view:
            await asyncio.sleep(0.1)
            await client.close()
            with suppress(ConnectionClosed):
                await client.connect(self.servers[-1])
        with suppress(ConnectionClosed):
            if unstored := self.drawn[len(client.chunks) :]:
                await client.draw(len(client.chunks), *unstored)
            for text in self.said:
                if text not in client.answers:
                    await client.send({"type": "say", "id": text, "text": text})

    async def play(self, act, is_over):
        """Its player acts every twentieth of a second, whatever becomes of the socket."""
        while not is_over():
            act()
            await self.keep_up()
            await asyncio.sleep(0.05)
        while len(self.client.chunks) < len(self.drawn) or set(self.said) - set(self.client.answers):
            await self.keep_up()
            await asyncio.sleep(0.1)


@each_release
async def test_a_takeover_in_mid_stroke_loses_nothing(released, databases, gather):
    with databases.fresh(empty=True) as url, ExitStack() as running:
        servers = [running.enter_context(released.serve(url, WEB_CONCURRENCY=2, **UNLIMITED))]
        group = await gather(servers[0])
        await group.start("sketch")
        await group.play_until("drawing")
        drawer, guesser, *others = (
            Browser(client, servers) for client in sorted(group.clients, key=lambda each: each.id != each.game.drawer)
        )
        drawer.drawn.append(begin())

        async def upgrade():
            await drawer.client.until(lambda: len(drawer.client.chunks) > 3)
            servers.append(await asyncio.to_thread(running.enter_context, running_server(url, **UNLIMITED)))

        def is_over():
            return all(client.server is servers[-1] is not servers[0] and client.view for client in group.clients)

        async with asyncio.timeout(3 * PATIENCE):
            await asyncio.gather(
                upgrade(),
                drawer.play(lambda: drawer.drawn.append(points((len(drawer.drawn), 100))), is_over),
                guesser.play(lambda: guesser.said.append(f"Guess {len(guesser.said)}"), is_over),
                *(other.play(lambda: None, is_over) for other in others),
            )
        await group.perform(group.clients.index(drawer.client), {"type": "ink", "chunk": END})

        assert {guesser.client.answers[text].type for text in guesser.said} == {"done"}
        for client in group.clients:
            await client.until(lambda client=client: guesser.said[-1] in client.heard())
            assert (client.chunks, client.heard()) == ([*drawer.drawn, END], guesser.said)
        assert (await group.host.http.get(f"{servers[0].url}/readyz")).status_code == 503
        await group.play_until("finished")
        assert group.host.game.ending == "played"

        again = run_parlour("migrate", DATABASE_URL=url, PYTHONPATH=released.service)
        assert (again.returncode, "too new" in again.stderr) == (1, True)


@each_release
async def test_looking_at_a_releases_database_does_not_upgrade_it(released, old_database, party):
    installed = "SELECT name FROM migrations UNION SELECT nspname FROM pg_namespace ORDER BY 1"
    with released.serve(old_database) as old:
        ann, _ = await party.room([old])
        before = old.sql(installed)
        assert ann.code in run_parlour("rooms", DATABASE_URL=old_database).stdout
        assert run_parlour("words", "list", DATABASE_URL=old_database).returncode == 0
        assert old.sql(installed) == before


def test_a_clone_that_lacks_a_release_is_told_what_to_fetch(tmp_path):
    with pytest.raises(AssertionError, match="git fetch --unshallow"):
        Released("0000000", tmp_path)
