"""A worker that nobody uses leaves its database alone."""

import asyncio
import time

import httpx
import pytest

from tests.support.servers import PATIENCE, running_server, wait_for
from tests.support.suspending import suspending


async def until_asleep(database, seconds=PATIENCE):
    await asyncio.to_thread(wait_for, lambda: not database.links, seconds)


@pytest.mark.long
async def test_it_stays_ready_asleep_and_a_request_waits_for_a_database_that_takes_seconds_to_wake(database_url, party):
    with (
        suspending(database_url, seconds=4) as database,
        running_server(database.url, PARLOUR_SLEEP_SECONDS=1) as server,
    ):
        ann, bob = await party.room([server])
        await ann.do("say", text="before")
        await bob.close()
        await asyncio.sleep(2.5)
        assert database.links, "a quiet socket keeps it awake"
        await ann.close()
        await until_asleep(database)
        database.suspend()
        accepted = database.accepted
        for path in "readyz", "healthz", "metrics", "manifest.webmanifest":
            assert (await party.http.get(f"{server.url}/{path}")).status_code == 200
        await asyncio.sleep(1.5)
        assert database.accepted == accepted

        joining = asyncio.create_task(party.seat(server, f"/{ann.code}/seats", name="Cat"))
        await asyncio.to_thread(wait_for, lambda: database.links)
        assert (await party.http.get(f"{server.url}/readyz")).status_code == 200
        cat = await joining
        await ann.connect()
        await cat.do("say", text="after")
        await ann.until(lambda: ann.heard() == ["before", "after"])


@pytest.mark.long
def test_without_cron_it_wakes_to_delete_a_room_on_time(database_url):
    periods = {f"PARLOUR_{name}_SECONDS": 3 for name in ("KEEP_ABANDONED", "IDLE")}
    with (
        suspending(database_url, seconds=0) as database,
        running_server(database.url, PARLOUR_SLEEP_SECONDS=1, **periods) as server,
    ):
        server.database_url = database_url
        wait_for(lambda: server.sql("SELECT FROM sweeps WHERE finished_at IS NOT NULL"))
        server.sql("UPDATE sweeps SET due_at = now() + interval '7 seconds'")
        httpx.post(f"{server.url}/api/rooms", json={"name": "Ann"}, timeout=PATIENCE).raise_for_status()
        wait_for(lambda: not database.links)
        assert server.sql("SELECT FROM rooms")
        wait_for(lambda: not server.sql("SELECT FROM rooms"))


@pytest.mark.long
async def test_by_default_it_sleeps_after_a_minute(database_url):
    with suspending(database_url, seconds=0) as database, running_server(database.url) as server:
        asked_at = time.monotonic()
        httpx.get(f"{server.url}/api/about", timeout=PATIENCE).raise_for_status()
        await until_asleep(database, 90)
        assert time.monotonic() - asked_at > 60
