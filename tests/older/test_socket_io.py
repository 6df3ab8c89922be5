"""Exquisite Corpse through the Socket.IO API, on two workers."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import pytest
from PIL import Image
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.older.guest import socket_url
from tests.older.studio import PARTS, PNG_URL, data_url, open_studio, opened
from tests.support.servers import PATIENCE

EMPTY = {"head": "", "body": "", "feet": "", "peep": "", "final": ""}
CLEAR = (0, 0, 0, 0)


def colour(artist, level):
    return (artist.number, level, 200, 255)


def bands(artist):
    final = opened(artist.state["body"]["final"])
    assert final.size == (700, 1200)
    return [final.crop((0, top, 700, top + 400)).getcolors(1)[0][1] for top in (0, 400, 800)]


@pytest.fixture
async def artist():
    async with open_studio() as arrive:
        yield arrive


@pytest.fixture
async def trio(artist, workers):
    artists = []
    for server in (*workers, workers[0]):
        artists.append(artist(server))
        await artists[-1].next()
    for waiter in artists[:2]:
        await waiter.started()
    return artists


async def test_three_strangers_draw_three_figures(artist, workers):
    ann = artist(workers[0])
    assert await ann.next() == {"level": None, "num": 1, "peep": "", "body": EMPTY}
    bob = artist(workers[1])
    assert [await ann.place(), await bob.place()] == [(None, 1), (None, 2)]
    artists = [ann, bob, artist(workers[0])]
    figures = {1: [], 2: [], 3: []}
    for level, nums in {1: (1, 2, 3), 2: (2, 3, 1), 3: (3, 1, 2), 4: (1, 2, 3)}.items():
        for each, num in zip(artists, nums, strict=True):
            assert await each.place() == (level, num)
            peep, body = each.state["peep"], each.state["body"]
            if level > 1:
                assert opened(peep).size == (700, 400)
                assert opened(peep).crop((0, 0, 700, 360)).getcolors() == [(700 * 360, CLEAR)]
                assert opened(peep).crop((0, 360, 700, 400)).getcolors() == [(700 * 40, figures[num][-1])]
            if level < 4:
                assert body == {**EMPTY, "peep": peep}
                each.draw(colour(each, level))
                figures[num].append(colour(each, level))
            else:
                assert body["peep"] == peep
                assert bands(each) == [opened(body[part]).getpixel((9, 9)) for part in PARTS[1:]] == figures[num]


async def test_strangers_who_arrive_together_are_seated_in_threes(artist, workers):
    artists = [artist(workers[number % 2]) for number in range(12)]
    for each in artists:
        await each.started()
    assert Counter(each.state["num"] for each in artists) == {1: 4, 2: 4, 3: 4}
    assert workers[0].sql("SELECT count(*) FROM older_seats GROUP BY room_id") == [(3,)] * 4


async def test_a_client_draws_only_its_own_part_and_only_once(trio):
    ann, bob, cat = trio
    ann.draw("red", body=2, part="feet")
    ann.draw("blue")
    assert (await ann.next("refused"))["code"] == "wrong_phase"
    bob.draw("lime")
    cat.draw("lime")
    for each in trio:
        await each.next()
    assert opened(cat.state["peep"]).getpixel((0, 399)) == (255, 0, 0, 255)
    ann.draw("blue", body=1, part="head")
    assert (await ann.next("refused"))["code"] == "too_late"


async def test_a_leavers_parts_go_to_the_others(trio, artist, workers):
    ann, bob, cat = trio
    cat.tell("leave")

    async def play(each):
        while each.state["level"] < 4:
            each.draw(colour(each, each.state["level"]))
            await each.next()

    assert await artist(workers[1]).place() == (None, 1)
    await asyncio.gather(play(ann), play(bob))
    for each, num in ((ann, 1), (bob, 2)):
        assert each.state["num"] == num
        assert [level for _, level, _, _ in bands(each)] == [1, 2, 3]


async def test_a_leaver_keeps_the_part_that_they_handed_in(trio, workers):
    ann, bob, cat = trio
    for each in trio:
        each.draw(colour(each, 1))
    for each in trio:
        await each.next()
    cat.tell("leave")

    async def play(each):
        while each.state["level"] < 4:
            each.draw(colour(each, each.state["level"]))
            await each.next()

    await asyncio.gather(play(ann), play(bob))
    assert workers[0].sql(
        "SELECT count(*) FROM uploads JOIN exquisite_parts USING (room_id, piece) "
        "WHERE room_id = (SELECT max(room_id) FROM older_trios)"
    ) == [(9,)]


async def test_someone_left_alone_waits_for_new_company(trio, artist, workers):
    ann, bob, cat = trio
    ann.tell("leave")
    bob.tell("leave")
    assert await cat.place() == (None, 1)
    newcomers = [artist(server) for server in workers]
    for each in (cat, *newcomers):
        await each.started()
    assert cat.state == {"level": 1, "num": 1, "peep": "", "body": EMPTY}


async def test_an_idler_does_not_stall_the_game(trio, workers):
    ann, _, cat = trio
    workers[0].sql(
        "WITH room AS (UPDATE rooms SET due_at = game_now() FROM older_trios WHERE room_id = id RETURNING id) "
        "UPDATE timers SET due_at = game_now() FROM room WHERE room_id = room.id"
    )
    assert [await ann.place(), await cat.place()] == [(2, 2), (2, 1)]
    assert opened(cat.state["peep"]).getcolors() == [(700 * 400, CLEAR)]


async def test_bad_actions_are_refused_and_a_large_picture_is_not(trio):
    ann, bob, cat = trio
    for action in (None, "text", {"type": "RESET"}, {"type": "ADD_DRAWING", "drawing": 5}):
        ann.tell("action", action)
        assert (await ann.next("refused"))["code"] == "bad_message"
    for drawing, code in {
        "é": "not_png",
        data_url(Image.new("RGB", (9, 9)), "JPEG"): "not_png",
        data_url(Image.new("1", (9000, 9))): "too_many_pixels",
        data_url(Image.new("RGB", (9, 9)))[: len(PNG_URL) + 60]: "damaged_png",
    }.items():
        ann.draw("red", drawing=drawing)
        assert (await ann.next("refused"))["code"] == code
    noise = Image.frombytes("RGB", (700, 400), random.Random(1).randbytes(700 * 400 * 3))
    ann.draw("red", drawing=data_url(noise))
    bob.draw("red")
    cat.draw("red")
    assert opened((await cat.next())["peep"]).getpixel((5, 399))[:3] == noise.getpixel((5, 399))


@pytest.mark.parametrize(
    ("messages", "code"),
    [(["x"], 1002), ([b"4"], 1002), (['451-["action"]'], 1002), (["42" + "a" * 2**21], 1009), (["42["] * 999, 4008)],
    ids=["garbage", "binary", "attachment", "oversized", "flood"],
)
async def test_a_socket_past_a_limit_is_closed(workers, messages, code):
    async with connect(f"{socket_url(workers[0])}socket.io/?EIO=4&transport=websocket", max_queue=None) as socket:
        await socket.send("40")
        # Closed before it was seated, it could take its seat in the next test's trio.
        async with asyncio.timeout(PATIENCE):
            while not (await socket.recv()).startswith("40"):
                pass
        with suppress(ConnectionClosed):
            for message in messages:
                await socket.send(message)
        await asyncio.wait_for(socket.wait_closed(), PATIENCE)
        assert socket.close_code == code


async def test_engine_io_3_is_refused_with_the_reason(workers):
    with pytest.raises(InvalidStatus) as refused:
        await connect(f"{socket_url(workers[0])}socket.io/?EIO=3&transport=websocket")
    assert b"Socket.IO 3 or later" in refused.value.response.body
