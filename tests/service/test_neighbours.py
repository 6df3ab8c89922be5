"""One client's excess, and the database's faults, stay with whoever caused them."""

import asyncio
import json
import socket
from collections import Counter
from contextlib import ExitStack, suppress

import httpx
import pytest
from psycopg.conninfo import make_conninfo

from parlour.api.loading import parse_object
from parlour.api.sheets import read_late_ink
from parlour.api.tokens import hash_token
from parlour.basics.refusal import Refusal
from parlour.database import calls
from parlour.database.calls import AbortedError, Database, UnavailableError
from parlour.ink import format as ink_format
from parlour.limits.caller import caller_at
from parlour.protocol.parsing import check_message
from parlour.sockets.closing import Closing
from tests.support.databases import RELEASE, connect
from tests.support.ink import END, ink_message
from tests.support.races import WAITING
from tests.support.servers import PATIENCE, wait_for


async def readiness(server, status):
    def ask():
        response = httpx.get(f"{server.url}/readyz", timeout=PATIENCE)
        return response.status_code == status and response.json()

    return await asyncio.to_thread(wait_for, ask)


def test_ipv6_is_counted_by_network():
    assert caller_at("2001:db8:0:1::1") == caller_at("2001:db8:0:1:ffff::2") != caller_at("2001:db8:0:2::1")
    assert caller_at("::ffff:192.0.2.1") == caller_at("192.0.2.1") != caller_at("::ffff:192.0.2.2")


@pytest.mark.parametrize("settings", [dict.fromkeys(map(str, range(27_000))), {"a": [[0] * 50] * 50}], ids=len)
def test_a_bulky_message_is_refused_before_its_schema(settings):
    with pytest.raises(Refusal, match="settings: Holds too much"):
        check_message({"type": "start", "id": "1", "settings": settings})


def test_a_deep_message_is_refused_before_its_schema():
    def start(depth):
        return check_message({"type": "start", "id": "1", "settings": json.loads('{"a":' * depth + "0" + "}" * depth)})

    with pytest.raises(Refusal, match="Unknown field"):
        start(14)
    with pytest.raises(Refusal, match="settings: Nested too deeply: the limit is 16 levels"):
        start(15)
    with pytest.raises(Refusal, match="not valid JSON"):
        parse_object("[" * 100_000)


async def test_an_address_has_only_so_many_connections(serve, party):
    server = serve(PARLOUR_CONNECTIONS_PER_ADDRESS=4)
    (ann,) = await party.room([server], 1)
    url = httpx.URL(server.url)

    def is_let_in():
        with suppress(httpx.NetworkError, httpx.RemoteProtocolError):
            return httpx.get(f"{server.url}/healthz", timeout=PATIENCE).is_success

    with ExitStack() as idle_links:
        for _ in range(4):
            idle_links.enter_context(socket.create_connection((url.host, url.port)))
        await asyncio.to_thread(wait_for, lambda: not is_let_in())
        await ann.do("say", text="still here")
    # A link that its client has closed gives its place back.
    for _ in range(5):
        await asyncio.to_thread(wait_for, is_let_in)


async def test_a_seats_uploads_queue_behind_its_own_and_nobody_elses(party, two_workers):
    (ann,), (bob,) = await party.room(two_workers, 1), await party.room(two_workers, 1)
    url = httpx.URL(ann.server.url)
    head = f"PUT /api/rooms/{ann.code}/words HTTP/1.1\r\nHost: {url.host}\r\nAuthorization: Bearer {ann.token}\r\n"

    async def begin_upload():
        reader, writer = await asyncio.open_connection(url.host, url.port)
        writer.write(f"{head}Content-Length: 3\r\n\r\now".encode())
        return reader, writer

    links = [await begin_upload() for _ in range(17)]
    answers = [asyncio.create_task(reader.readline()) for reader, _ in links]
    try:
        await asyncio.wait(answers, timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        assert (await bob.request("PUT", "/words", content=b"yak")).is_success
        for _, writer in links:
            writer.write(b"l")
        statuses = await asyncio.wait_for(asyncio.gather(*answers), PATIENCE)
        assert Counter(status.split()[1] for status in statuses) == {b"200": 16, b"429": 1}
    finally:
        for _, writer in links:
            writer.close()


async def test_a_made_up_token_is_given_no_counter(party, two_workers):
    (ann,) = await party.room(two_workers, 1)
    counters = "SELECT count(*) FROM rate_counters WHERE key LIKE '%%' || %s || '%%'"
    for token, status, counted in ((ann.token, 404, 1), ("made-up", 401, 0)):
        ann.token = token
        assert (await ann.request("GET", "/sheets/1")).status_code == status
        assert ann.server.sql(counters, hash_token(token).hex()) == [(counted,)]


async def test_a_room_copies_word_lists_at_its_own_rate(party, two_workers):
    (ann,), (bob,) = await party.room(two_workers, 1), await party.room(two_workers, 1)
    answers = await asyncio.gather(*(ann.ask("use_words", list="none") for _ in range(30)))
    assert {answer.code for answer in answers[:10]} == {"no_word_list"}
    assert "too_fast" in {answer.code for answer in answers}
    assert (await bob.ask("use_words", list="none")).code == "no_word_list"
    await ann.do("options", locked=True)


@pytest.mark.parametrize("opening", [b"\x89", b"\x8a", b"\x00"], ids=["ping", "pong", "piece"])
async def test_empty_frames_are_a_flood(party, two_workers, opening):
    (ann,) = await party.room(two_workers, 1)
    ann.socket.transport.write(b"\x01\x80\0\0\0\0" + (opening + b"\x80\0\0\0\0") * 3000)
    assert await ann.closed() == Closing.FLOODING


async def test_a_json_body_is_small_even_with_no_length(party, two_workers):
    async def pieces():
        for _ in range(20):
            yield b" " * 1024

    response = await party.http.post(f"{two_workers[0].url}/api/rooms", content=pieces())
    assert (response.status_code, response.json()["details"]) == (413, {"limit": 16 * 2**10})


async def test_a_class_gets_in_at_once_and_a_crowd_of_codes_does_not(serve, party):
    server = serve(PARLOUR_MAX_PLAYERS=40)
    (ann,) = await party.room([server], 1)
    await asyncio.gather(*(party.seat(server, f"/{ann.code}/seats", name=f"Pupil {number}") for number in range(35)))
    asked = await asyncio.gather(*(party.http.get(f"{server.url}/api/rooms/A{number}") for number in range(60)))
    assert Counter(response.status_code for response in asked) == {404: 30, 429: 30}
    assert (await party.http.get(f"{server.url}/api/rooms/{ann.code}")).status_code == 429


async def test_a_stuck_room_holds_one_connection(party, two_workers):
    server = two_workers[0]
    stuck, (ann,) = await party.room([server], 6), await party.room([server], 1)
    with connect(server.database_url) as holder, holder.transaction():
        holder.execute("SELECT FROM rooms WHERE code = %s FOR UPDATE", [stuck[0].code])
        for client in stuck:
            await client.send({"type": "say", "id": "stuck", "text": "hello"})
        await asyncio.to_thread(wait_for, lambda: server.sql(WAITING) != [(0,)])
        await ann.do("say", text="hello")
        assert server.sql(WAITING) == [(1,)]
    for client in stuck:
        assert (await client.until(lambda client=client: client.answers.get("stuck"))).type == "done"


async def test_the_database_ends_a_slow_call_and_keeps_no_setting(database_url):
    with connect(database_url) as connection:
        connection.execute("CREATE FUNCTION nap() RETURNS void LANGUAGE sql AS 'SELECT pg_sleep(20)'")
    database = Database(database_url, RELEASE.schema, 1)
    await database.open()
    try:
        with pytest.raises(AbortedError, match="QueryCanceled"):
            await database.call("nap", seconds=2)
        await database.call("about")
        async with database._pool.connection() as used:
            assert await (await used.execute("SHOW statement_timeout")).fetchone() == ("0",)
    finally:
        await database.close()


async def test_tables_that_cannot_grow_refuse_commands_and_fail_readiness(serve, party):
    server = serve()
    (ann,) = await party.room([server], 1)
    server.sql(
        "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
        "CREATE TRIGGER no_space BEFORE INSERT ON chat_lines EXECUTE FUNCTION no_space()"
    )
    assert (await ann.ask("say", text="hello")).code == "failed"
    assert "no space" in (await readiness(server, 503))["message"]
    server.sql("DROP FUNCTION no_space CASCADE")
    await readiness(server, 200)
    await ann.do("say", text="hello")
    assert server.sql("SELECT can_grow()") == [(True,)]


async def test_a_fault_in_the_hub_fails_readiness_until_it_is_restarted(serve, drawing):
    server = serve()
    drawer, _ = await drawing([server], players=2)
    server.sql(
        "CREATE OR REPLACE FUNCTION store_ink(room_ids bigint[], sheet_ids integer[], writers bigint[], "
        "indexes integer[], chunks bytea[]) RETURNS jsonb LANGUAGE sql AS $$ SELECT '7'::jsonb $$"
    )
    await drawer.draw(0, b"\x03")
    assert "notifications" in (await readiness(server, 503))["message"]
    await readiness(server, 200)


async def test_a_pool_with_no_connection_says_why(database_url):
    with connect(database_url) as connection:
        role = f"crowded_{connection.info.dbname}"
        connection.execute(f"CREATE ROLE {role} LOGIN CONNECTION LIMIT 0")
    assert "too many connections" in await Database(make_conninfo(database_url, user=role), "", 1).why_unreachable()


async def test_a_long_queue_is_no_outage_unless_calls_fail(database_url, monkeypatch):
    with connect(database_url) as connection:
        connection.execute(
            "CREATE FUNCTION nap(bigint, seconds float) RETURNS int LANGUAGE sql AS 'SELECT 1 FROM pg_sleep(seconds)'"
        )
    database = Database(database_url, RELEASE.schema, 1)
    await database.open()
    monkeypatch.setattr(calls, "WAIT_SECONDS", 0.05)
    try:
        assert await asyncio.gather(*(database.call("nap", 1, 0.02) for _ in range(10))) == [1] * 10
        stuck = [database.call("nap", 1, 20.0, seconds=calls.SOONER_SECONDS + 0.1) for _ in range(10)]
        errors = await asyncio.gather(*stuck, return_exceptions=True)
        assert list(map(type, errors)) == [AbortedError, *[UnavailableError] * 9]
    finally:
        await database.close()


def test_late_ink_is_read_no_further_than_a_sheet_could_hold(monkeypatch, two_workers):
    checked = []
    monkeypatch.setattr(ink_format, "check_chunk", checked.append)
    with pytest.raises(Refusal, match="as much ink as it can"):
        read_late_ink(ink_message(1, 0, [END] * (2**20 // 3)))
    assert two_workers[0].sql("SELECT most_chunks()") == [(len(checked),)]
    *_, chunks = read_late_ink(ink_message(1, 0, [END, b"\\,"]))
    assert two_workers[0].sql("SELECT %s::bytea[]", chunks) == [([END, b"\\,"],)]
