import asyncio
import itertools

import httpx
import pytest

from tests.older.guest import FETCH_PLAYERS, Guest
from tests.support.servers import PATIENCE, TRUST, wait_for


@pytest.fixture
def workers(two_workers):
    """Everyone hears of every room and strangers share one queue, so a test waits until the last one's are gone."""
    wait_for(lambda: not two_workers[0].sql("SELECT FROM older_seats UNION ALL SELECT FROM bells"))
    return two_workers


@pytest.fixture
async def guest(workers):
    """`await guest()` is a welcomed client, on each worker in turn."""
    turns, guests = itertools.cycle(workers), []

    async def arrive(server=None, *, hello=True, **options):
        guests.append(await Guest(http, server or next(turns)).open(**options))
        return await guests[-1].hello() if hello else guests[-1]

    async with httpx.AsyncClient(timeout=PATIENCE, verify=TRUST) as http:
        yield arrive
        await asyncio.gather(*(each.socket.close() for each in guests))


@pytest.fixture
def room(guest):
    async def seat(count, topic=None, servers=(None,)):
        """The creator comes first, and all know of each other. With a topic, each has just been sent its hint."""
        guests = [await guest(server) for server in itertools.islice(itertools.cycle(servers), count)]
        await guests[0].create()
        for place, joiner in enumerate(guests[1:], 1):
            await joiner.join(guests[0].room)
            for earlier in guests[:place]:
                await earlier.until(FETCH_PLAYERS)
        if topic:
            await guests[0].word(topic)
            for each in guests:
                await each.until("04 03")
        return guests

    return seat
