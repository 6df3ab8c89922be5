"""The server on which a cliff is tried, and the rooms that it needs."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

import psycopg

from loadtests.bench.crowds import Crowd, Watcher
from loadtests.bench.rooms import CHUNKS
from loadtests.bench.swarm import BINARY, Swarm

# Faster than any socket could: each open sheet of the room is given these chunks.
FILL_SHEETS = """
    WITH filled AS (
        UPDATE sheets SET count = %(count)s, bytes_left = bytes_left - %(bytes)s
        WHERE room_id = find_room(%(code)s) AND open RETURNING room_id, id
    )
    INSERT INTO ink (room_id, sheet_id, index, chunk)
    SELECT room_id, id, place - 1, chunk FROM filled, unnest(%(chunks)s::bytea[]) WITH ORDINALITY AS sent (chunk, place)
"""


class Missed(Exception):
    """The neighbour itself was not served as it should be."""


class Hand(Watcher):
    """Counts the bytes of ink that it is sent, of any sheet."""

    takes_pad = True
    ink_bytes = 0

    def on_message(self, opcode: int, payload: bytes, now: float) -> None:
        if opcode == BINARY:
            self.ink_bytes += len(payload) - 8
        elif payload.startswith(b'{"type":"refused"'):
            raise Missed(json.loads(payload)["message"])
        else:
            super().on_message(opcode, payload, now)


@dataclass
class Ground:
    url: str
    database_url: str
    swarm: Swarm
    size: int
    seconds: int

    def crowd(self, players: int) -> Crowd:
        return Crowd(self.swarm, self.url, players, 0, at_once=50, member=Hand)

    def sql(self, statement: str, **values: object) -> list[Any]:
        with psycopg.connect(self.database_url, autocommit=True) as connection:
            [(schema,)] = connection.execute("SELECT name FROM parlour.releases")
            connection.execute(f"SET search_path = {schema}, parlour")
            cursor = connection.execute(statement, values)
            return cursor.fetchall() if cursor.description else []

    def request(self, path: str, seat: Watcher | None = None, body: bytes | None = None) -> int:
        headers = {"Authorization": f"Bearer {seat.ticket['token']}"} if seat else {}
        with closing(HTTPConnection(urlsplit(self.url).netloc, timeout=60)) as http:
            http.request("POST" if body else "GET", f"/api/{path}", body, headers)
            self.swarm.pump(0)
            return http.getresponse().status

    def expect(self, condition: Callable[[], object], what: str) -> None:
        if not self.swarm.run_until(lambda: condition() or self.swarm.dropped, 60) or self.swarm.dropped:
            raise Missed(f"waited in vain for {what}; {self.swarm.dropped} sockets were closed")

    def do(self, seat: Watcher, **command: object) -> None:
        seat.command(**command)
        self.expect(lambda: not seat.unanswered, f"the answer to {command['type']}")

    def exquisite(self, players: int, chunks: int = 0) -> Crowd:
        """Everyone has a head in hand, with this much ink on it."""
        crowd = self.crowd(players)
        self.do(crowd.players[0], type="start", game="exquisite", settings={"seconds": None})
        self.expect(lambda: all(each.sheet for each in crowd.players), "the sheets")
        self.fill(crowd, chunks)
        return crowd

    def fill(self, crowd: Crowd, chunks: int) -> None:
        """It can take longer than a socket may be silent, so pings are answered meanwhile."""
        if ink := CHUNKS[:chunks]:
            with ThreadPoolExecutor(1) as aside:
                size = sum(map(len, ink))
                filling = aside.submit(self.sql, FILL_SHEETS, code=crowd.code, chunks=ink, count=chunks, bytes=size)
                self.expect(filling.done, "the sheets to fill")
                filling.result()

    def seconds_to_fetch(self, path: str, seat: Watcher | None = None) -> float:
        asked_at = time.perf_counter()
        if (status := self.request(path, seat)) != HTTPStatus.OK:
            raise Missed(f"a picture was answered with {status}")
        return time.perf_counter() - asked_at

    def finish(self, crowd: Crowd) -> str:
        """Returns the summary's key."""
        host = crowd.players[0]
        self.do(host, type="end")
        self.expect(lambda: host.game["phase"] == "finished", "the end")
        return str(host.game["summary"])
