import pytest

from parlour.api.tokens import hash_token
from parlour.sockets.closing import Closing
from tests.support.ink import END, UNDO, begin, fill, ink_message, points, stroke

CHUNKS = [begin() + points((10, 10)), points((20, 20), (-5, 900)), END, fill(1199, 799), UNDO]


async def holding(client, chunks):
    await client.until(lambda: len(client.chunks) >= len(chunks))
    assert client.chunks == chunks


async def test_ink_reaches_everyone_on_both_workers_the_drawer_included(drawing):
    drawer, *others = await drawing(spectators=1)
    for index, chunk in enumerate(CHUNKS):
        await drawer.draw(index, chunk)
    for client in (drawer, *others):
        await holding(client, CHUNKS)


async def test_a_chunk_sent_twice_is_stored_once(drawing):
    drawer, ann, _ = await drawing()
    await drawer.draw(0, *CHUNKS[:3])
    await drawer.draw(1, *CHUNKS[1:])
    await holding(ann, CHUNKS)
    assert drawer.received("refused") == []


async def test_after_a_gap_the_drawer_is_told_the_count(drawing):
    drawer, ann, _ = await drawing()
    await drawer.draw(0, CHUNKS[0])
    await drawer.draw(2, CHUNKS[2])
    await drawer.until(lambda: drawer.received("sheet")[-1]["count"] == 1)
    await drawer.draw(1, *CHUNKS[1:])
    await holding(ann, CHUNKS)


async def test_a_returning_viewer_gets_only_what_it_missed(drawing, two_workers):
    drawer, ann, bob = await drawing()
    await drawer.draw(0, *CHUNKS[:2])
    await holding(ann, CHUNKS[:2])
    await ann.close()
    await drawer.draw(2, *CHUNKS[2:])
    await holding(bob, CHUNKS)
    await ann.connect(next(server for server in two_workers if server is not ann.server))
    await holding(ann, CHUNKS)


async def test_a_viewer_who_was_away_keeps_no_ink_that_a_crash_lost_and_the_drawer_replaced(drawing):
    drawer, ann, bob = await drawing()
    await drawer.draw(0, *CHUNKS[:3])
    await holding(ann, CHUNKS[:3])
    for client in drawer, ann, bob:
        await client.close()
    room = "room_id = (SELECT id FROM rooms WHERE code = %s)"
    drawer.server.sql(f"DELETE FROM ink WHERE {room} AND index > 0", drawer.code)
    drawer.server.sql(f"UPDATE sheets SET count = 1 WHERE {room}", drawer.code)
    redrawn = [CHUNKS[0], *(points((x, 7)) for x in range(4))]
    await drawer.connect()
    await drawer.until(lambda: len(drawer.chunks) == 1)
    await drawer.draw(1, *redrawn[1:])
    await holding(drawer, redrawn)
    await drawer.connect()
    await holding(await ann.connect(), redrawn)


async def test_a_full_sheet_is_refused_by_name_and_a_late_joiner_gets_all_of_it(drawing, party):
    drawer, ann, _ = await drawing()
    chunks = [(points(*[(index, 5)] * 200) * 4).ljust(4096, END) for index in range(256)]
    for first in range(0, 256, 32):
        await drawer.draw(first, *chunks[first : first + 32])
    await holding(ann, chunks)
    assert (await drawer.refusal_of(ink_message(drawer.sheet, 256, [END]))).code == "sheet_full"
    await holding(await party.seat(ann.server, f"/{ann.code}/seats", name="Late"), chunks)


async def test_only_the_drawer_draws_and_only_while_the_round_lasts(drawing):
    drawer, ann, _ = await drawing()
    dot = ink_message(drawer.sheet, 0, [stroke((1, 1))])
    assert (await ann.refusal_of(dot)).code == "not_drawer"
    drawer.server.hurry(drawer.code)
    await drawer.phase("reveal")
    assert (await drawer.refusal_of(dot)).code == "sheet_closed"
    assert ann.chunks == []


async def test_ink_sent_just_before_closing_is_kept(drawing):
    drawer, ann, _ = await drawing()
    await drawer.draw(0, *CHUNKS)
    await drawer.close()
    await holding(ann, CHUNKS)


async def test_the_drawer_goes_on_from_a_new_socket(drawing, party, two_workers):
    drawer, ann, _ = await drawing()
    await drawer.draw(0, *CHUNKS[:2])
    await holding(ann, CHUNKS[:2])
    other = next(server for server in two_workers if server is not drawer.server)
    reloaded = await party.client(other, {"code": drawer.code, "seat": drawer.id, "token": drawer.token}).connect()
    assert await drawer.closed() == Closing.REPLACED
    await holding(reloaded, CHUNKS[:2])
    await reloaded.draw(2, *CHUNKS[2:])
    await holding(ann, CHUNKS)


@pytest.mark.parametrize(
    "chunks",
    [[], [b""], [b"\x09"], [begin(size=0)], [begin(tool=5)], [begin()[:-1]], [points((4096, 0))], [points((0, -2049))],
     [b"\x02\x00"], [points((1, 1))[:-1]], [fill(1200, 0)], [END * 4097], [END, b"\xff"]],
)  # fmt: skip
async def test_bad_ink_is_refused_whole_and_drawing_goes_on(drawing, chunks):
    drawer, ann = await drawing(players=2)
    assert (await drawer.refusal_of(ink_message(drawer.sheet, 0, chunks))).code == "bad_ink"
    await drawer.draw(0, *CHUNKS)
    await holding(ann, CHUNKS)


async def test_a_drawer_whose_worker_was_given_up_for_dead_is_sent_back_and_keeps_its_ink(drawing):
    drawer, *_ = await drawing()
    drawer.server.sql(
        "SELECT disconnect(room_id, id, true) FROM connections WHERE room_id = find_room(%s) AND seat_id = %s",
        drawer.code,
        drawer.id,
    )
    await drawer.draw(0, *CHUNKS)
    assert (await drawer.closed(), drawer.received("refused")) == (Closing.COME_BACK.value, [])


async def test_ink_that_a_pause_stopped_is_asked_for_when_play_goes_on(drawing):
    drawer, ann, _ = seats = await drawing()
    host = next(seat for seat in seats if seat.view.you.host)
    await host.do("pause", paused=True)
    assert (await drawer.refusal_of(ink_message(drawer.sheet, 0, CHUNKS))).code == "paused"
    await drawer.do("say", text="still paused")
    assert len(drawer.received("sheet")) == 1
    await host.do("pause", paused=False)
    await drawer.until(lambda: len(drawer.received("sheet")) == 2)
    assert (drawer.received("sheet")[-1]["count"], ann.chunks) == (0, [])
    await drawer.draw(0, *CHUNKS)
    await holding(ann, CHUNKS)


async def test_late_ink_reaches_those_who_follow_the_sheet_and_a_wipe_takes_it_away(drawing):
    drawer, ann, bob = await drawing()
    path = f"/sheets/{drawer.sheet}"
    await drawer.draw(0, CHUNKS[0])
    await holding(ann, CHUNKS[:1])
    drawer.server.hurry(drawer.code)
    await drawer.phase("reveal")
    for seat, body, status in (
        (ann, ink_message(drawer.sheet, 0, CHUNKS), 403),
        (drawer, ink_message(drawer.sheet, 0, [b"\xff"]), 400),
        (drawer, ink_message(drawer.sheet + 1, 0, CHUNKS), 400),
        (drawer, ink_message(drawer.sheet, 0, CHUNKS), 204),
    ):
        assert (await seat.request("POST", path, content=body)).status_code == status
    await holding(bob, CHUNKS)
    assert (await ann.request("GET", path)).content == b"".join(CHUNKS)
    drawer.server.sql("UPDATE rate_counters SET hits = 599 WHERE key LIKE %s", f"%{hash_token(ann.token).hex()}%")
    assert [(await ann.request("GET", path)).status_code for _ in range(2)] == [200, 429]
    drawer.server.sql("SELECT wipe_ink(find_room(%s), ARRAY[%s::integer])", drawer.code, drawer.sheet)
    await bob.until(lambda: bob.chunks == [])


async def test_runs_reach_everyone_whole_however_many_notifications_they_take(drawing):
    drawer, *others = await drawing()
    chunks = [*(stroke((place, 1)) for place in range(150)), *[END * 4096] * 5, stroke((2, 2))]
    await drawer.draw(0, *chunks)
    for client in drawer, *others:
        await client.until(lambda client=client: client.chunks == chunks)
