"""A plain client of the real protocol, which keeps all that it is sent."""

import asyncio
import itertools
import json

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.changes import with_changes
from tests.support.ink import ink_message, read_ink_message
from tests.support.records import checked, parse
from tests.support.servers import PATIENCE, TRUST
from tests.support.table import NAMES

numbers = itertools.count(1)


def socket_url(server, code):
    return f"{server.url.replace('http', 'ws', 1)}/api/rooms/{code}/socket"


class Client:
    def __init__(self, http, server, ticket):
        self.http, self.server = http, server
        self.code, self.id, self.token = ticket["code"], ticket["seat"], ticket["token"]
        self.socket = self.view = self.sheet = self._reader = None
        self.messages, self.lines, self.chunks, self.answers = [], [], [], {}
        # Every sheet of which it was sent ink.
        self.inked = set()
        # More fields for its `hello`.
        self.asks = {}
        self._changed = asyncio.Event()

    async def connect(self, server=None):
        """Says what it holds, as a browser does after a reconnect."""
        self.server = server or self.server
        self.view = None
        self.socket = await connect(socket_url(self.server, self.code), max_size=None, open_timeout=PATIENCE)
        self._reader = asyncio.create_task(self._read(self.socket))
        held = {"sheet": self.sheet, "count": len(self.chunks)} if self.sheet else None
        last_line = self.lines[-1].seq if self.lines else None
        await self.send({"type": "hello", "token": self.token, "chat": last_line, "ink": held, **self.asks})
        await self.until(lambda: self.view or self.close_code)
        return self

    async def close(self):
        if self.socket:
            await self.socket.close()
            await self._reader

    @property
    def close_code(self):
        return self.socket.close_code

    @property
    def game(self):
        return self.view.game

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (value := condition()):
                self._changed.clear()
                await self._changed.wait()
        return value

    async def phase(self, name):
        await self.until(lambda: self.game and self.game.phase == name)
        return self.game

    async def closed(self):
        return await self.until(lambda: self.close_code)

    async def send(self, message):
        await self.socket.send(message if isinstance(message, (str, bytes)) else json.dumps(message))

    async def ask(self, kind, /, **fields):
        """Returns the `done` or the `refused`."""
        command = {"type": kind, "id": f"command {next(numbers)}", **fields}
        self.answers.pop(command["id"], None)
        await self.send(command)
        return await self.until(lambda: self.answers.get(command["id"]))

    async def do(self, kind, /, **fields):
        """On a quick machine a test outruns the limit on commands, and waits for it."""
        async with asyncio.timeout(PATIENCE):
            while (answer := await self.ask(kind, **fields)).get("code") == "too_fast":
                await asyncio.sleep(0.1)
        assert answer.type == "done", answer
        return answer

    async def move(self, move, /, **fields):
        return await self.do("move", move=move, step=self.game.step, **fields)

    async def draw(self, first, *chunks):
        await self.send(ink_message(self.game.sheet, first, chunks))

    async def refusal_of(self, message):
        before = len(self.received("refused"))
        await self.send(message)
        return (await self.until(lambda: self.received("refused")[before:]))[0]

    async def request(self, method, path, **options):
        """A request under this room's address, with this seat's token."""
        url = f"{self.server.url}/api/rooms/{self.code}{path}"
        return await self.http.request(method, url, headers={"Authorization": f"Bearer {self.token}"}, **options)

    def received(self, kind):
        return [message for message in self.messages if message.type == kind]

    def heard(self):
        return [line.text for line in self.lines if line.seat]

    async def _read(self, socket):
        try:
            async for message in socket:
                if isinstance(message, bytes):
                    self._take_ink(*read_ink_message(message))
                else:
                    self._take(checked(parse(message)))
                self._changed.set()
        except ConnectionClosed:
            pass
        finally:
            self._changed.set()

    def _take(self, message):
        self.messages.append(message)
        if message.type == "view":
            self.view = message
        elif message.type == "changes":
            self.view = with_changes(self.view, message)
        elif message.type == "chat":
            self.lines += message.lines
        elif message.type == "sheet":
            self.chunks = self.chunks[: message["count"]] if message.sheet == self.sheet else []
            self.sheet = message.sheet
        elif message.type in {"done", "refused"}:
            self.answers[message.id] = message

    def _take_ink(self, sheet, first, chunks):
        self.inked.add(sheet)
        assert (sheet, first) == (self.sheet, len(self.chunks)), "ink came out of order"
        self.chunks += chunks


class Party:
    """Makes clients, and closes them all at the end."""

    def __init__(self, trust=TRUST):
        self.http = httpx.AsyncClient(timeout=PATIENCE, verify=trust)
        self._clients = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_error):
        await asyncio.gather(*(client.close() for client in self._clients))
        await self.http.aclose()

    def client(self, server, ticket):
        self._clients.append(Client(self.http, server, ticket))
        return self._clients[-1]

    async def seat(self, server, path, **body):
        response = await self.http.post(f"{server.url}/api/rooms{path}", json=body)
        assert response.status_code == 201, response.text
        return await self.client(server, response.json()).connect()

    async def room(self, servers, players=2, spectators=0):
        """Connected clients, the owner first, on the servers in turn."""
        turns = itertools.cycle(servers)
        clients = [await self.seat(next(turns), "", name=NAMES[0])]
        for name, role in zip(NAMES[1:], ["player"] * (players - 1) + ["spectator"] * spectators, strict=False):
            clients.append(await self.seat(next(turns), f"/{clients[0].code}/seats", name=name, role=role))
        return clients
