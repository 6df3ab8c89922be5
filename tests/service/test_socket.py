import asyncio
import json
from contextlib import suppress

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from parlour.database.calls import Database
from parlour.sockets.closing import Closing
from parlour.worker.seating import Seating
from tests.support.clients import socket_url
from tests.support.databases import connect as connect_database
from tests.support.races import WAITING
from tests.support.servers import PATIENCE, wait_for


async def test_chat_signals_and_deadlines_reach_the_other_worker(drawing):
    drawer, ann = await drawing(players=2)
    assert (await ann.do("say", text="tower")).verdict == "wrong"
    await ann.send({"type": "typing"})
    await ann.send({"type": "react", "reaction": "wow"})
    await drawer.until(lambda: drawer.received("reaction") and drawer.heard())
    assert drawer.heard() == ["tower"]
    assert drawer.received("typing") == [{"type": "typing", "seat": ann.id}]
    drawer.server.hurry(drawer.code)
    for client in (drawer, ann):
        assert (await client.phase("reveal")).word == "lighthouse"


async def test_nothing_sent_to_a_guesser_or_spectator_holds_the_word(drawing):
    drawer, ann, bob, watcher = await drawing(spectators=1)
    await ann.do("say", text="a lighthouse maybe")
    await ann.do("say", text="lighthouse")
    await drawer.do("say", text="lighthouse it is")
    await bob.do("say", text="no idea")
    await watcher.close()
    watcher.lines.clear()
    await watcher.connect()
    for client in (bob, watcher):
        await client.until(lambda client=client: "no idea" in client.heard())
        assert "lighthouse" not in json.dumps(client.messages)


async def test_after_a_reconnect_commands_apply_once_and_missed_lines_come_once(party, two_workers):
    ann, bob = await party.room(two_workers)
    first = await bob.do("say", id="once", text="one")
    await bob.until(bob.heard)
    await bob.close()
    await ann.do("say", text="two")
    await bob.connect(ann.server)
    assert await bob.do("say", id="once", text="one") == first
    await ann.do("say", text="three")
    await bob.until(lambda: "three" in bob.heard())
    assert bob.heard() == ["one", "two", "three"]


async def test_a_line_too_long_for_a_notification_is_read_from_the_table(party, serve):
    ann, bob = await party.room([serve(PARLOUR_MAX_LINE_LENGTH=9000)])
    await ann.do("say", text="é" * 9000)
    assert await bob.until(bob.heard) == ["é" * 9000]


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{", "bad_json"),
        ("", "bad_json"),
        ("[" * 50_000, "bad_json"),
        ("7", "bad_json"),
        ('{"type": "move", "id": "a", "move": "choose", "step": ' + "9" * 5000 + "}", "bad_json"),
        (b"", "bad_ink"),
        ({}, "unknown_type"),
        ({"type": ["say"]}, "unknown_type"),
        ({"type": "dance", "id": "a"}, "unknown_type"),
        ({"type": "hello", "token": "again"}, "already_seated"),
        ({"type": "say", "text": "no id"}, "bad_message"),
        ({"type": "say", "id": 5, "text": "hi"}, "bad_message"),
        ({"type": "say", "id": "\ud800", "text": "hi"}, "bad_message"),
        ({"type": "say", "id": "a", "text": 5}, "bad_message"),
        ({"type": "say", "id": "a", "text": "a\x00b"}, "bad_message"),
        ({"type": "say", "id": "a", "text": "\ud83d"}, "bad_message"),
        ({"type": "say", "id": "a", "text": "x" * 200_000}, "too_long"),
        ({"type": "options", "id": "a", "locked": 1}, "bad_message"),
        ({"type": "start", "id": "a", "game": "chess"}, "unknown_game"),
        ({"type": "start", "id": "a", "game": "sketch", "settings": {"seconds": "60"}}, "bad_message"),
        ({"type": "start", "id": "a", "game": "sketch", "settings": {"seconds": 19}}, "bad_message"),
        ({"type": "start", "id": "a", "settings": {"colour": "red"}}, "bad_message"),
        ({"type": "move", "id": "a", "step": 1, "move": "cheat"}, "unknown_move"),
        ({"type": "move", "id": "a", "step": 2**31, "move": "choose", "word": "cat"}, "bad_message"),
        ({"type": "move", "id": "a", "step": 1, "move": "choose", "word": "cat"}, "no_game"),
    ],
    ids=lambda value: ascii(value)[:50],
)
async def test_a_bad_message_is_refused_changes_nothing_and_disturbs_nobody(party, two_workers, message, code):
    ann, bob = await party.room(two_workers)
    version = bob.view.version
    assert (await ann.refusal_of(message)).code == code
    await ann.do("say", text="still here")
    assert await bob.until(bob.heard) == ["still here"]
    assert bob.view.version == version


async def test_a_message_over_the_limit_closes_that_socket_alone(party, two_workers):
    ann, bob = await party.room(two_workers[:1])
    with suppress(ConnectionClosed):
        await ann.send("x" * (256 * 1024 + 1))
    assert await ann.closed() == Closing.TOO_BIG
    await bob.do("say", text="fine")


async def test_chat_takes_a_burst_of_ten_and_a_resent_line_keeps_its_answer(party, two_workers):
    (ann,) = await party.room(two_workers, 1)
    ids = [str(number) for number in range(60)]
    for number in ids:
        await ann.send({"type": "say", "id": number, "text": number})
    await ann.until(lambda: len(ann.answers) == len(ids))
    assert {ann.answers[number].type for number in ids[:10]} == {"done"}
    assert {refusal.code for refusal in ann.received("refused")} == {"too_fast"}
    await ann.do("say", id="0", text="0")


async def test_a_flood_closes_the_socket(party, two_workers):
    (ann,) = await party.room(two_workers, 1)
    with suppress(ConnectionClosed):
        for _ in range(5000):
            await ann.send({"type": "ping"})
    assert await ann.closed() == Closing.FLOODING


async def test_a_wrong_or_removed_token_is_turned_away(party, two_workers):
    ann, bob = await party.room(two_workers)
    stranger = party.client(ann.server, {"code": ann.code, "seat": 1, "token": "guess"})
    assert await (await stranger.connect()).closed() == Closing.BAD_TOKEN
    await ann.do("remove", seat=bob.id)
    assert await bob.closed() == Closing.REMOVED
    assert await (await bob.connect()).closed() == Closing.REMOVED


async def test_before_hello_only_ping_works_and_deflate_is_off(two_workers):
    async with connect(socket_url(two_workers[0], "AAAA"), compression="deflate") as socket:
        assert "Sec-WebSocket-Extensions" not in socket.response.headers
        await socket.send('{"type": "say", "id": "a", "text": "hi"}')
        await socket.send(['{"type":', '"ping"}'])
        assert [json.loads(await socket.recv()).get("code") for _ in range(2)] == ["hello_first", None]
        await asyncio.wait_for(await socket.ping(), 30)


async def test_a_foreign_origin_gets_no_socket(two_workers):
    with pytest.raises(InvalidStatus) as refusal:
        await connect(socket_url(two_workers[0], "AAAA"), origin="http://elsewhere.test")
    assert refusal.value.response.status_code == 403


async def test_a_hello_that_was_given_up_in_a_queue_does_not_displace_the_next_one(party, serve):
    busy, other = serve(PARLOUR_POOL_SIZE=2), serve()
    (ann,) = await party.room([other], 1)
    (bob,) = await party.room([other], 1)
    with connect_database(busy.database_url) as gate, gate.transaction():
        gate.execute("SELECT FROM rooms WHERE code = %s FOR UPDATE", [ann.code])
        blocked = asyncio.create_task(ann.connect(busy))
        await asyncio.to_thread(wait_for, lambda: busy.sql(WAITING)[0][0])
        async with connect(socket_url(busy, bob.code)) as abandoned:
            await abandoned.send(json.dumps({"type": "hello", "token": bob.token}))
    await blocked
    await party.seat(busy, f"/{bob.code}/seats", name="Behind in the queue")
    await bob.do("say", text="still seated")


async def test_views_do_not_queue_behind_the_rooms_commands(party, serve):
    server = serve()
    ann, bob = await party.room([server], 2)
    with connect_database(server.database_url) as gate, gate.transaction():
        (room,) = gate.execute("SELECT id FROM rooms WHERE code = %s FOR UPDATE", [ann.code]).fetchone()
        blocked = asyncio.create_task(ann.do("say", text="held up"))
        await asyncio.to_thread(wait_for, lambda: server.sql(WAITING)[0][0])
        seen = len(bob.received("view"))
        server.sql("SELECT notify_room(%s, 'v999')", room)
        await bob.until(lambda: bob.received("view")[seen:])
        assert server.sql(WAITING) == [(1,)]
    await blocked


async def test_a_socket_waits_for_those_who_queue_for_its_room_but_not_for_ever():
    database = Database("", "", 4)
    seating = Seating(database, None, None, 4)
    async with database.shares.queues_for("ABCD")[0]:
        lull = asyncio.create_task(database.shares.lull("ABCD"))
        await database.shares.lull("WXYZ")
        await asyncio.wait_for(seating.wait_for_other_joiners("ABCD"), PATIENCE)
        assert not lull.done()
    await asyncio.wait_for(lull, PATIENCE)
