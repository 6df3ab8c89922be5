"""The peer: two Node processes of Socket.IO, joined by its PostgreSQL adapter."""

import base64
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict

from loadtests.bench.rooms import CHUNKS, ROOM_SIZE, Member, Room
from loadtests.bench.side import Side
from loadtests.bench.swarm import TEXT, Swarm
from loadtests.stack import Stack, listening, throwaway_cluster

PEERS = Path(__file__).parent / "peer"
INK_EVENT = b'42["ink","'
INDEX_DIGITS = 4


class PeerMember(Member):
    def __init__(self, swarm: Swarm, room: Room, url: str, number: int) -> None:
        super().__init__(swarm, room)
        self._number = number
        self.open(url, "/socket.io/?EIO=4&transport=websocket")

    def send_chunk(self, index: int) -> None:
        self.send(TEXT, b'%s%0*d%s"]' % (INK_EVENT, INDEX_DIGITS, index, base64.b64encode(CHUNKS[index])))

    def on_message(self, _opcode: int, payload: bytes, now: float) -> None:
        if payload.startswith(INK_EVENT):
            self.arrived(int(payload[len(INK_EVENT) : len(INK_EVENT) + INDEX_DIGITS]), now)
        elif payload == b"2":
            self.send(TEXT, b"3")
        elif payload.startswith(b"40"):
            self.is_ready = True
        elif payload.startswith(b"0"):
            self.send(TEXT, b'40{"room":"%d"}' % self._number)


class PeerSide(Side):
    name = "Socket.IO"

    def grow_to(self, count: int) -> None:
        urls = self.stack.urls
        for number in range(len(self.rooms), count):
            room = Room()
            room.members = [
                PeerMember(self.swarm, room, urls[(number + seat) % len(urls)], number) for seat in range(ROOM_SIZE)
            ]
            room.drawer = room.members[0]
            self.rooms.append(room)
            self.swarm.require(lambda: all(member.is_ready for member in self.rooms[-1].members), "the peer's sockets")


@contextmanager
def peer_stack(script: str = "relay.js") -> Iterator[Stack]:
    with throwaway_cluster() as cluster, ExitStack() as running:
        address = {name: str(value) for name, value in conninfo_to_dict(cluster.conninfo()).items()}
        environment = {
            "NODE_ENV": "production",
            "PGDATABASE": address.pop("dbname"),
            **{f"PG{name.upper()}": value for name, value in address.items()},
        }
        started = [running.enter_context(listening(["node", str(PEERS / script)], environment)) for _ in range(2)]
        yield Stack(cluster, [url for url, _ in started], [process for _, process in started])
