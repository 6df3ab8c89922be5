"""What a bad neighbour does to a server on loopback: one round of each, to be repeated."""

import asyncio
import io
import itertools
import json
import os
import struct
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from PIL import Image
from websockets.asyncio.client import ClientConnection, connect

from parlour.ink.format import END, MAX_CHUNK_BYTES

IDS = map(str, itertools.count())
TRIFLES = (b"\x89\x80\0\0\0\0", b"\x8a\x80\0\0\0\0", b"\x00\x80\0\0\0\0")
FIRST_PIECE = b"\x01\x80\0\0\0\0"
MANY_SETTINGS = dict.fromkeys(map("{:x}".format, range(27_000)), 0)
MANY_KEYS = json.dumps(dict.fromkeys(map("{:x}".format, range(100_000)), 0), separators=(",", ":")).encode()
LONG_LIST = "\n".join(f"the longest kind of word that there is {number}" for number in range(10_000)).encode()


async def request(host: str, line: str, body: bytes = b"", token: str = "", missing: int = 0) -> bytes:
    """Returns the answer's body. `missing` bytes are promised and never sent."""
    reader, writer = await asyncio.open_connection(*host.split(":"))
    headers = f"Host: {host}\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(body) + missing}"
    try:
        writer.write(f"{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n".encode() + body)
        return (await reader.read()).partition(b"\r\n\r\n")[2]
    finally:
        writer.transport.abort()


@dataclass
class Seat:
    host: str
    ticket: dict[str, Any]
    socket: ClientConnection
    game: Any = None

    async def hear(self) -> dict[str, Any]:
        received = await self.socket.recv()
        message: dict[str, Any] = json.loads(received) if isinstance(received, str) else {}
        self.game = message.get("game", self.game)
        return message

    async def ask(self, kind: str, **fields: object) -> dict[str, Any]:
        asked = next(IDS)
        await self.socket.send(json.dumps({"type": kind, "id": asked, **fields}, separators=(",", ":")))
        while (answer := await self.hear()).get("id") != asked:
            pass
        return answer

    async def reach(self, phase: str) -> None:
        while not (self.game and self.game["phase"] == phase):
            await self.hear()

    async def put(self, path: str, body: bytes) -> None:
        await request(self.host, f"PUT /api/rooms/{self.ticket['code']}/{path}", body, self.ticket["token"])


@asynccontextmanager
async def room(host: str) -> AsyncIterator[list[Seat]]:
    seats: list[Seat] = []
    try:
        for name in ("Ann", "Bob"):
            path = f"/{seats[0].ticket['code']}/seats" if seats else ""
            ticket = json.loads(await request(host, f"POST /api/rooms{path}", json.dumps({"name": name}).encode()))
            socket = await connect(f"ws://{host}/api/rooms/{ticket['code']}/socket", max_queue=None, proxy=None)
            seats.append(Seat(host, ticket, socket))
            await socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
            await seats[-1].hear()
        yield seats
    finally:
        for seat in seats:
            seat.socket.transport.abort()


async def begin_drawing(seats: list[Seat]) -> list[Seat]:
    """Returns the drawer, then the guesser."""
    await seats[0].ask("start", game="sketch", settings={"words_from": "drawer", "seconds": 300})
    await asyncio.gather(*(seat.reach("choosing") for seat in seats))
    drawer, guesser = sorted(seats, key=lambda seat: seat.ticket["seat"] != seat.game["drawer"])
    await drawer.ask("move", move="choose", step=drawer.game["step"], word="lighthouse")
    await drawer.reach("drawing")
    return [drawer, guesser]


async def together(count: int, act: Callable[[int], Awaitable[object]]) -> None:
    """A reset link is a refusal like any other."""

    async def attempt(number: int) -> None:
        with suppress(ConnectionError):
            await act(number)

    await asyncio.gather(*map(attempt, range(count)))


async def empty_frames(host: str) -> None:
    async with room(host) as seats, connect(f"ws://{host}/api/rooms/X/socket", proxy=None) as unseated:
        for socket, trifle in zip((seats[0].socket, unseated, seats[1].socket), TRIFLES, strict=True):
            socket.transport.write(FIRST_PIECE + trifle * 500_000)
        await asyncio.sleep(0.5)
        unseated.transport.abort()


async def unknown_settings(host: str) -> None:
    async with room(host) as (ann, _):
        await together(4, lambda _: request(host, "POST /api/rooms", MANY_KEYS))
        for _ in range(20):
            await ann.ask("start", settings=MANY_SETTINGS)


async def word_lists(host: str) -> None:
    async with room(host) as (ann, _):
        await together(13, lambda number: ann.put("words", LONG_LIST if number else b"a\n" * 2**19))


async def stalled_bodies(host: str) -> None:
    body = bytes(10**6)
    await together(200, lambda _: request(host, "POST /api/rooms", body, missing=1000))


async def full_sheets(host: str) -> None:
    chunks = (struct.pack("<H", MAX_CHUNK_BYTES) + bytes([END]) * MAX_CHUNK_BYTES) * 63
    async with room(host) as seats:
        drawer, _ = await begin_drawing(seats)
        for first in range(0, 252, 63):
            await drawer.socket.send(struct.pack("<II", drawer.game["sheet"], first) + chunks)
        await drawer.ask("say", text="There")
        await seats[0].ask("end")


async def pictures(host: str) -> None:
    png = io.BytesIO()
    Image.frombytes("RGB", (700, 400), os.urandom(700 * 400 * 3)).save(png, "PNG", compress_level=0)
    async with room(host) as seats:
        await seats[0].ask("start", game="exquisite")
        await seats[0].reach("head")
        await together(2, lambda number: seats[number].put(f"picture?step={seats[0].game['step']}", png.getvalue()))
        await seats[0].ask("end")


async def blank_topics(host: str) -> None:
    async with room(host) as (ann, _):
        for _ in range(20):
            await ann.ask("options", topic=" " * 200_000)


async def many_codes(host: str) -> None:
    await together(1000, lambda number: request(host, f"GET /api/rooms/A{number}"))


async def nothing(_host: str) -> None:
    await asyncio.sleep(0.5)


PESTS = (
    *(nothing, empty_frames, unknown_settings, word_lists, stalled_bodies),
    *(full_sheets, pictures, blank_topics, many_codes),
)
