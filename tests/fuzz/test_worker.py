"""Bad input to a real worker is answered, and leaves nothing in its log."""

import json
import re
import socket
from contextlib import suppress
from urllib.parse import quote, urlsplit

import httpx
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from websockets.sync.client import connect

from parlour.games import GAMES
from parlour.protocol.catalogue import ROUTES
from tests.fuzz.strategies import JUNK, MESSAGES, TEXT, damaged_ink, seeded, spoilt
from tests.support.clients import socket_url
from tests.support.servers import PATIENCE, running_server

ALL_ROUTES = list(
    {(route.method, route.path) for game in GAMES.values() for route in (*ROUTES, *game.documented_routes)}
)
BODIES = st.binary(max_size=20) | (spoilt(st.just({"name": "Bob", "role": "player"})) | JUNK).map(json.dumps)
PARTS = TEXT.map(lambda text: quote(text[:300], safe="")) | st.sampled_from(["%00", "%ff", "1", "-1", "9" * 30])
CONTENT_TYPES = st.sampled_from(["application/json", "multipart/form-data", "multipart/form-data; boundary=x", "/"])
UNMASKED = b"\0\0\0\0"


@pytest.fixture(scope="module")
def worker(databases, tmp_path_factory):
    log = tmp_path_factory.mktemp("fuzz") / "log"
    settings = {f"PARLOUR_{what}_PER_MINUTE": 100_000 for what in ("ROOMS", "JOINS", "UNKNOWN_CODES")}
    with (
        databases.fresh() as url,
        log.open("w") as stderr,
        running_server(url, stderr=stderr, **settings) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE) as server.http,
    ):
        yield server
    complaints = [line for line in log.read_text().splitlines() if not line.startswith("{") or '"stack"' in line]
    assert complaints == []
    assert '"ERROR"' not in log.read_text()


def new_room(worker):
    return worker.http.post("/api/rooms", json={"name": "Ann"}).json()


@seeded(15)
@given(messages=st.lists(spoilt(MESSAGES).map(json.dumps) | damaged_ink() | st.text(), min_size=8, max_size=8))
def test_a_socket_outlives_bad_messages_before_and_after_hello(worker, messages):
    ticket = new_room(worker)
    ways_out = ('"leave"', '"hello"')
    messages = [message for message in messages if not any(way in str(message) for way in ways_out)]
    hello, last = {"type": "hello", "token": ticket["token"]}, {"type": "options", "id": "the last"}
    with connect(socket_url(worker, ticket["code"]), open_timeout=PATIENCE) as client:
        for message in (*messages, json.dumps(hello), *messages, json.dumps(last)):
            client.send(message)
        while json.loads(client.recv(PATIENCE)).get("id") != "the last":
            pass


@seeded(60)
@given(frames=st.binary(min_size=2, max_size=30))
@example(frames=b"\x81\x82" + UNMASKED + b"\xff\xfe")
@example(frames=b"\x88\x80" + UNMASKED + b"more after closing")
@example(frames=b"\x88\x82" + UNMASKED + b"\0\1")
@example(frames=b"\x80\x80" + UNMASKED)
@example(frames=b"\x82\xff" + b"\x7f" * 8 + UNMASKED)
def test_broken_frames_end_their_own_socket_alone(worker, frames):
    address = urlsplit(worker.url)
    request = (
        f"GET /api/rooms/MINT/socket HTTP/1.1\r\nHost: {address.netloc}\r\nConnection: Upgrade\r\n"
        "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    with socket.create_connection((address.hostname, address.port), PATIENCE) as link:
        link.sendall(request.encode())
        assert link.recv(4096).startswith(b"HTTP/1.1 101")
        link.sendall(frames)
        with suppress(ConnectionError):
            link.shutdown(socket.SHUT_WR)
            while link.recv(4096):
                pass
    assert worker.http.get("/healthz").is_success


@seeded(150)
@given(route=st.sampled_from(sorted(ALL_ROUTES)), part=PARTS, body=BODIES, content_type=CONTENT_TYPES)
def test_no_request_makes_a_route_fail(worker, route, part, body, content_type):
    ticket, (method, path) = new_room(worker), route
    path = re.sub(r"\{\w+\}", part, path.replace("{code}", ticket["code"]))
    headers = {"Authorization": f"Bearer {ticket['token']}", "Content-Type": content_type}
    assert worker.http.request(method, path, content=body, headers=headers).status_code < 500
