"""The supervisor, and what a server tells its operator."""

import asyncio
import json
import logging
import re
import signal
from pathlib import Path

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from parlour.database.cluster import Cluster
from parlour.server import logs
from parlour.sockets.closing import Closing
from tests.support.programs import is_listening
from tests.support.servers import PATIENCE, running_server, wait_for

ROOT = Path(__file__).parents[2]
BREAKABLE = """
import os
def die_if_broken():
    if os.path.exists("{sign}"):
        os._exit(3)
die_if_broken()
os.register_at_fork(after_in_child=die_if_broken)
"""


def get(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, timeout=PATIENCE)


def metrics(server):
    families = text_string_to_metric_families(get(server, "/metrics").text)
    return {" ".join([s.name, *s.labels.values()]): s.value for family in families for s in family.samples}


def wait_for_workers(server, count):
    wait_for(lambda: len(server.workers) == count == metrics(server)["parlour_ready_workers"])
    return server.workers


@pytest.fixture
def log(tmp_path):
    with (tmp_path / "log").open("w") as file:
        file.entries = lambda: [json.loads(line) for line in Path(file.name).read_text().splitlines()]
        yield file


def test_workers_are_added_replaced_and_removed(serve, log):
    server = serve(stderr=log)
    (first,) = server.workers
    server.process.send_signal(signal.SIGTTIN)
    (second,) = set(wait_for_workers(server, 2)) - {first}
    first.kill()
    wait_for(lambda: not first.is_running())
    (third,) = set(wait_for_workers(server, 2)) - {second}

    server.process.send_signal(signal.SIGTTOU)
    assert wait_for_workers(server, 1) == [third]
    server.process.send_signal(signal.SIGTTOU)
    wait_for(lambda: [entry["workers"] for entry in log.entries() if "workers" in entry] == [2, 1, 1])
    assert server.workers == [third]


def test_workers_that_die_at_the_start_are_tried_ever_more_slowly(serve, log, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(BREAKABLE.format(sign=tmp_path / "broken"))
    server = serve(stderr=log, PYTHONPATH=f"{tmp_path}:{ROOT / 'service'}")
    (tmp_path / "broken").touch()
    server.workers[0].kill()
    wait_for(lambda: len(log.entries()) >= 3)
    _, sooner, later = log.entries()[:3]
    assert (later["status"], later["retry_seconds"]) == (3, 2 * sooner["retry_seconds"])
    assert sooner["retry_seconds"] > 0
    (tmp_path / "broken").unlink()
    wait_for(lambda: get(server, "/readyz").is_success)


def test_no_worker_outlives_a_killed_supervisor(serve):
    server = serve()
    (worker,) = server.workers
    server.process.kill()
    wait_for(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


async def test_sigterm_stores_pending_ink_and_tells_sockets_to_come_back(serve, party, log):
    server = serve(stderr=log)
    clients = await party.room([server])
    await clients[0].do("start", game="sketch", settings={"words_from": "drawer"})
    game = await clients[0].phase("choosing")
    (drawer,) = [client for client in clients if client.id == game.drawer]
    await drawer.phase("choosing")
    await drawer.move("choose", word="kettle")
    await drawer.until(lambda: drawer.sheet)
    await drawer.draw(0, *[b"\x07"] * 50)
    # A socket's messages are taken in order, so the pong shows that the worker has the ink.
    await drawer.send({"type": "ping"})
    await drawer.until(lambda: drawer.received("pong"))
    server.process.terminate()
    assert [await client.closed() for client in clients] == [Closing.COME_BACK] * 2
    assert await asyncio.to_thread(server.process.wait, PATIENCE) == 0
    assert server.sql("SELECT count(*) FROM ink") == [(50,)]
    assert server.sql("SELECT count(*) FROM workers WHERE lease_until > game_now()") == [(0,)]
    assert log.entries() == []


@pytest.mark.long
async def test_with_a_silent_database_a_server_stops_accepting_and_then_ends(party, log, tmp_path):
    with Cluster(tmp_path / "cluster") as cluster, running_server(cluster.conninfo(), stderr=log) as server:
        (ann,) = await party.room([server], players=1)
        frozen = [cluster.postmaster(), *cluster.postmaster().children()]
        try:
            for process in frozen:
                process.suspend()
            server.process.terminate()
            assert await ann.closed() == Closing.COME_BACK
            wait_for(lambda: not is_listening(httpx.URL(server.url).port))
            assert server.workers, "the port closed only when the worker ended"
            assert server.process.wait(PATIENCE) == 0
        finally:
            for process in frozen:
                process.resume()


def test_in_an_outage_a_worker_is_alive_but_not_ready(serve, databases, log):
    server = serve(stderr=log)
    [(name,)] = server.sql("SELECT current_database()")
    databases._run(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    databases._run(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    wait_for(lambda: get(server, "/readyz").status_code == 503)
    assert get(server, "/healthz").status_code == 200
    wait_for(lambda: metrics(server)["parlour_ready_workers"] == 0)
    databases._run(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    wait_for(lambda: get(server, "/readyz").status_code == 200)
    assert "The listener lost the database" in [entry["message"] for entry in log.entries()]


async def test_metrics_add_up_across_workers_and_connections_stay_few(serve, party):
    server = serve("--workers", 2)
    one, other = wait_for_workers(server, 2)
    # A stopped worker accepts nothing, so each of the two takes one room.
    for stopped in (one, other):
        stopped.suspend()
        # Its lease, and so its sockets, must outlast the joins, however slow they are.
        server.sql("UPDATE workers SET lease_until = lease_until + interval '1 minute'")
        async with httpx.AsyncClient(timeout=PATIENCE) as party.http:
            clients = await party.room([server], players=12)
        stopped.resume()
    await asyncio.gather(*(client.ask("say", text="Hello") for client in clients))
    await asyncio.gather(*(client.ask("look", face=1, colour=1) for client in clients))
    assert server.sql("SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()")[0][0] <= 2 * 6
    await asyncio.to_thread(wait_for, lambda: metrics(server)["parlour_sockets"] == 24)
    counted = metrics(server)
    assert (counted["parlour_http_responses_total 201"], counted["parlour_database_rooms"]) == (24, 2)
    # A line goes by itself if another batch holds its room.
    assert 12 <= counted["parlour_call_seconds_count command"] < 24
    assert 1 <= counted["parlour_call_seconds_count command_batch"] <= 12

    one.kill()
    await asyncio.to_thread(wait_for, lambda: not one.is_running() and metrics(server)["parlour_sockets"] == 12)
    assert metrics(server)["parlour_http_responses_total 201"] == 24
    documented = (ROOT / "docs/operating.md").read_text()
    assert all(f"`{name}" in documented for name in re.findall(r"# TYPE (\w+)", get(server, "/metrics").text))


def test_metrics_are_not_public(two_workers, serve):
    plain, guarded = two_workers[0], serve(PARLOUR_METRICS_TOKEN="sesame")
    assert get(plain, "/metrics").status_code == 200
    assert get(plain, "/metrics", Host="games.example.org").status_code == 404
    assert get(plain, "/metrics", **{"X-Forwarded-For": "127.0.0.1"}).status_code == 404
    assert get(guarded, "/metrics").status_code == 404
    assert get(guarded, "/metrics", Authorization="Bearer barley").status_code == 404
    assert get(guarded, "/metrics", Authorization="Bearer sesame", Host="games.example.org").status_code == 200


async def test_logs_say_where_a_failure_was_and_never_what_people_wrote(serve, party, log):
    server = serve(stderr=log)
    ann, bob = await party.room([server])
    await ann.do("start", game="sketch")
    server.sql("ALTER TABLE chat_lines ADD CONSTRAINT no_plums CHECK (text <> 'plum pudding')")
    assert (await bob.ask("say", text="plum pudding")).code == "failed"
    server.sql("ALTER TABLE events ADD CHECK ((kind || ' plum pudding')::integer > 0) NOT VALID")
    server.hurry(ann.code)
    await asyncio.to_thread(wait_for, lambda: len(log.entries()) >= 2)

    chat, deadline = log.entries()[:2]
    assert (chat["error"], chat["constraint"]) == ("CheckViolation", "no_plums")
    assert any(place.startswith("store_lines:") for place in chat["sql"])
    assert deadline["sqlstate"] == "22P02"
    assert any(place.startswith("apply_due:") for place in deadline["sql"])
    assert not any(secret in str(log.entries()) for secret in ("plum pudding", "Bob", bob.token, bob.code))


def test_a_repeated_line_is_counted_and_not_written(monkeypatch):
    now = 100.0
    monkeypatch.setattr(logs, "monotonic", lambda: now)
    floods = logs.NoFloods()
    assert sum(floods.filter(logging.makeLogRecord({"lineno": 1})) for _ in range(500)) == 3
    assert floods.filter(logging.makeLogRecord({"lineno": 2}))
    now += 60
    assert floods.filter(record := logging.makeLogRecord({"lineno": 1}))
    assert record.left_out == 497
