import hashlib
from contextlib import closing
from http.client import HTTPConnection
from select import select
from urllib.parse import urlsplit

import pytest

from parlour.api.words import REQUESTS_PER_MINUTE
from parlour.sockets.closing import Closing
from tests.support.cases import rows_of
from tests.support.servers import PATIENCE


@pytest.fixture
def api(two_workers):
    return f"{two_workers[0].url}/api"


def problem(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


MORE_NAMES = [
    ("\u3164" * 3, "refused", "blank letters"),
    ("ab\x00c", "refused", "NUL"),
    ("\u0301abc", "refused", "mark"),
]


@pytest.mark.parametrize(("typed", "result", "why"), rows_of("names.tsv") + MORE_NAMES)
async def test_names(party, api, typed, result, why):
    made = await party.http.post(f"{api}/rooms", json={"name": typed})
    if result == "refused":
        assert problem(made) == (400, "bad_name"), why
    else:
        assert (await party.http.get(f"{api}/rooms/{made.json()['code']}")).json()["host"] == result, why


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "bad_json")),
        (b"\xff\xfe\xfd", (400, "bad_json")),
        (b"[" * 10_000, (400, "bad_json")),
        (b'["Ann"]', (400, "bad_json")),
        (b"{}", (400, "bad_message")),
        (b'{"name": 123}', (400, "bad_message")),
        (b'{"name": "Ann", "\\ud800": 1}', (400, "bad_message")),
        (b'{"name": "An\\ud800"}', (400, "bad_name")),
        (b" " * (2**20 + 1), (413, "too_big")),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_bad_bodies(party, api, body, expected):
    assert problem(await party.http.post(f"{api}/rooms", content=body)) == expected


@pytest.mark.parametrize(("path", "size", "status"), [("rooms", 2**23, 413), ("nothing", 2**20, 404)])
def test_a_request_that_is_refused_before_its_body_arrives_still_gets_the_answer(two_workers, path, size, status):
    with closing(HTTPConnection(urlsplit(two_workers[0].url).netloc)) as http:
        http.putrequest("POST", f"/api/{path}")
        http.putheader("Content-Length", size)
        http.endheaders()
        select([http.sock], [], [], PATIENCE)
        for _ in range(16):
            http.send(b" " * (size // 16))
        assert http.getresponse().status == status


@pytest.mark.parametrize(
    "path", ["rooms/AAAA", "rooms/A%00", "rooms/%ff", f"rooms/{'A' * 999}", "summaries/x", "nothing"]
)
async def test_what_is_not_there_is_a_404_with_a_reason(party, api, path):
    assert problem(await party.http.get(f"{api}/{path}"))[0] == 404


@pytest.mark.parametrize(("origin", "status"), [("http://elsewhere.test", 403), ("null", 403), (None, 201)])
async def test_origins(party, api, two_workers, origin, status):
    headers = {"Origin": origin or two_workers[0].url}
    assert (await party.http.post(f"{api}/rooms", json={"name": "Ann"}, headers=headers)).status_code == status


async def test_only_a_hash_of_the_token_is_stored(party, two_workers):
    (ann,) = await party.room(two_workers, 1)
    stored = ann.server.sql("SELECT token_hash FROM seats WHERE room_id = find_room(%s)", ann.code)
    assert stored == [(hashlib.sha256(ann.token.encode()).digest(),)]


async def test_the_owner_deletes_the_room_and_those_inside_are_told(party, api, two_workers):
    ann, bob = await party.room(two_workers)
    assert problem(await party.http.delete(f"{api}/rooms/{ann.code}")) == (401, "bad_token")
    assert problem(await bob.request("DELETE", "")) == (403, "not_owner")
    assert (await ann.request("DELETE", "")).status_code == 204
    assert await ann.closed() == await bob.closed() == Closing.ROOM_DELETED
    assert problem(await ann.request("GET", "")) == (404, "no_room")
    assert await (await bob.connect()).closed() == Closing.NO_ROOM


async def test_a_seat_is_taken_back_by_name_on_another_worker(party, api, two_workers):
    ann, bob = await party.room(two_workers)
    await bob.do("leave")
    assert await bob.closed() == Closing.LEFT
    room = f"{api}/rooms/{ann.code.lower()}"
    assert problem(await party.http.post(f"{room}/seats", json={"name": "BOB"})) == (409, "name_away")
    phone = party.client(ann.server, (await party.http.post(f"{room}/claims", json={"name": "BOB"})).json())
    assert (await phone.request("GET", "/claim")).json() == {"status": "waiting"}
    await ann.do("admit", claim=await ann.until(lambda: ann.view.room.seats[-1].claim), allow=True)
    assert (await phone.request("GET", "/claim")).json() == {"status": "granted"}
    assert (await phone.connect()).view.you.seat == bob.id


async def test_the_host_uploads_words_and_a_refused_list_loses_nothing(party, two_workers):
    ann, bob = await party.room(two_workers)
    assert problem(await bob.request("PUT", "/words", content=b"owl")) == (403, "not_host")
    read = await ann.request("PUT", "/words", content="owl, Owl, ???\npapa;papá".encode())
    dropped = [{"word": "Owl", "reason": "repeat"}, {"word": "???", "reason": "no_letters"}]
    assert read.json() == {"count": 3, "dropped": dropped}
    assert problem(await ann.request("PUT", "/words", content="café".encode("cp1252"))) == (400, "not_utf8")
    in_a_form = await ann.request("PUT", "/words", files={"list": b"owl"})
    assert problem(in_a_form) == (415, "unsupported_media_type")
    assert problem(await ann.request("PUT", "/words", content=b"\r\n")) == (400, "empty_list")
    assert (await bob.connect()).view.room.words == 3


async def test_a_table_is_read_by_the_hosts_choice_and_only_the_host_sees_the_list(party, two_workers):
    ann, bob = await party.room(two_workers)
    table = b"No.;Word;Also\n1;sofa;couch\n2;owl;"
    guess = {"column": 2, "others": 3, "first_row": 2}
    assert (await ann.request("POST", "/words/preview", content=table)).json()["table"]["guess"] == guess
    unchosen = (await ann.request("PUT", "/words", content=table)).json()
    assert (unchosen["count"], unchosen["warning"]["details"]) == (2, guess)
    assert problem(await ann.request("PUT", "/words?column=B", content=table)) == (400, "bad_message")
    assert problem(await ann.request("PUT", "/words?column=9", content=table)) == (400, "empty_list")
    assert (await ann.request("PUT", "/words?column=0&first_row=2", content=b"Zoo\nowl,yak")).json()["count"] == 2
    assert (await ann.request("PUT", "/words?column=2&others=3", content=table)).json() == {"count": 2, "dropped": []}
    assert (await ann.request("GET", "/words")).text == "sofa | couch\nowl\n"
    for method, path in (("GET", "/words"), ("DELETE", "/words"), ("POST", "/words/preview")):
        assert problem(await bob.request(method, path)) == (403, "not_host")


async def test_an_address_is_counted_across_workers(party, serve):
    limits = {"PARLOUR_ROOMS_PER_MINUTE": 2, "PARLOUR_JOINS_PER_MINUTE": 1, "PARLOUR_UNKNOWN_CODES_PER_MINUTE": 2}
    servers = [serve(**limits), serve(**limits)]
    one, other = (f"{server.url}/api/rooms" for server in servers)
    ann, _ = await party.room(servers)
    assert problem(await party.http.post(f"{one}/{ann.code}/seats", json={"name": "Cat"})) == (429, "rate_limited")
    made = [await party.http.post(url, json={"name": "Ann"}) for url in (other, one)]
    assert [response.status_code for response in made] == [201, 429]
    assert "2 a minute" in made[1].json()["message"]
    asked = [await party.http.get(url) for url in (f"{one}/AAAA", f"{other}/AAAB", f"{one}/AAAC", f"{one}/{ann.code}")]
    assert [response.status_code for response in asked] == [404, 404, 429, 429]
    assert (await ann.connect()).view


async def test_a_host_may_ask_about_the_word_list_only_so_often(party, two_workers):
    ann, _ = await party.room(two_workers)
    # Twice the limit, since a minute may turn on the way.
    statuses = [(await ann.request("GET", "/words")).status_code for _ in range(2 * REQUESTS_PER_MINUTE + 1)]
    assert (statuses[0], set(statuses)) == (200, {200, 429})


async def test_the_host_hears_of_whoever_the_limit_turns_away(party, two_workers):
    host, *_ = await party.room(two_workers, players=15)
    assert problem(await host.request("POST", "/seats", json={"name": "One more"})) == (409, "players_full")
    (met,) = await host.until(lambda: host.view.you.door.limits_met)
    assert met.setting == "PARLOUR_MAX_PLAYERS"
