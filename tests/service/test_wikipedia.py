import asyncio
import socket
import time

import pytest

from tests.support.servers import PATIENCE, running_server
from tests.support.wikipedia import stand_in_wikipedia


@pytest.fixture(scope="module")
def wikipedia():
    with stand_in_wikipedia() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def server(databases, wikipedia):
    with databases.fresh() as url, running_server(url, PARLOUR_WIKIPEDIA_URL=wikipedia.url) as running:
        yield running


async def assigning(party, server, spectators=0):
    clients = await party.room([server], 2, spectators)
    await clients[0].do("options", language="zh-Hans")
    await clients[0].do("start", game="who_am_i")
    return clients


async def look_up(client, character):
    return await client.request("POST", "/who-am-i/article", json={"character": character})


async def test_an_article_is_found_in_the_rooms_language(party, server, wikipedia):
    ann, _ = await assigning(party, server)
    response = await look_up(ann, "Tom & Jerry?")
    assert response.json() == {"article": {"title": "Tom and Jerry", "link": "https://wiki.example/Tom_and_Jerry"}}
    path, query, headers = wikipedia.asked[-1]
    assert path == "/zh/api.php"
    assert query == {
        "action": "opensearch",
        "search": "Tom & Jerry?",
        "namespace": "0",
        "limit": "1",
        "redirects": "resolve",
        "format": "json",
    }
    assert headers["User-Agent"].startswith("Parlour/")
    assert ann.token not in str(headers)


@pytest.mark.parametrize("character", ["Nobody Atall", "slow", "down", "garbled", "error", "huge", "script"])
async def test_without_a_usable_answer_nothing_is_offered(party, server, wikipedia, character):
    ann, _ = await assigning(party, server)
    response = await look_up(ann, character)
    assert (response.status_code, response.json()) == (200, {"article": None})
    assert wikipedia.asked[-1][1]["search"] == character


async def test_a_class_room_sends_nothing(party, server, wikipedia):
    ann, _ = await assigning(party, server)
    await ann.do("options", classroom=True)
    asked = len(wikipedia.asked)
    assert (await look_up(ann, "A pupil's name")).json() == {"article": None}
    assert len(wikipedia.asked) == asked


async def test_nothing_is_offered_when_it_is_turned_off(party, two_workers):
    ann, _ = await assigning(party, two_workers[0])
    assert (await look_up(ann, "sherlock")).json() == {"article": None}


async def test_nothing_is_offered_when_it_is_out_of_reach_and_look_ups_are_limited(party, serve):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}/api.php"
        ann, _ = await assigning(party, serve(PARLOUR_WIKIPEDIA_URL=url, PARLOUR_LOOKUPS_PER_MINUTE=1))
        assert (await look_up(ann, "sherlock")).json() == {"article": None}
        assert (await look_up(ann, "sherlock")).json()["code"] == "rate_limited"


async def test_only_a_player_who_is_writing_a_note_may_look_up(party, server, wikipedia):
    ann, bob, spectator = await assigning(party, server, spectators=1)
    asked = len(wikipedia.asked)
    bob.token = "not-a-token"
    assert (await look_up(bob, "sherlock")).status_code == 401
    assert (await look_up(spectator, "sherlock")).json()["code"] == "not_playing"
    assert (await look_up(ann, "x" * 201)).json()["code"] == "bad_message"
    await ann.do("end")
    assert (await look_up(ann, "sherlock")).json()["code"] == "no_game"
    assert len(wikipedia.asked) == asked


async def test_the_operator_is_named_answers_are_kept_and_a_429_is_honoured(party, serve, wikipedia):
    server = serve(
        PARLOUR_WIKIPEDIA_URL=wikipedia.url, PARLOUR_CONTACT="games@example.org", PARLOUR_LOOKUPS_PER_MINUTE=1000
    )
    ann, bob = await assigning(party, server)
    before = len(wikipedia.asked)
    for character in ("sherlock", "Nobody Atall", "down") * 2:
        await look_up(ann, character)
    told_to_rest = time.monotonic()
    await look_up(ann, "busy")
    assert (await look_up(bob, "sherlock")).json()["article"]["title"] == "Sherlock Holmes"
    async with asyncio.timeout(PATIENCE):
        while not (await look_up(bob, "Tom & Jerry?")).json()["article"]:
            await asyncio.sleep(0.2)
    assert time.monotonic() - told_to_rest >= 3
    asked = wikipedia.asked[before:]
    searches = [query["search"] for _, query, _ in asked]
    assert searches == ["sherlock", "Nobody Atall", "down", "down", "busy", "Tom & Jerry?"]
    assert all("(games@example.org)" in headers["User-Agent"] for _, _, headers in asked)
