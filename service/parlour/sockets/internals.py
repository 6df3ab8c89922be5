"""The one module that reaches into Hypercorn."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, cast

import hypercorn.asyncio.run
from hypercorn.asyncio.tcp_server import TCPServer
from hypercorn.protocol.ws_stream import WSStream
from hypercorn.typing import ASGIFramework, ASGIReceiveCallable, ASGISendCallable, Scope
from quart import websocket

from parlour.limits.caller import caller_at
from parlour.limits.fair_queue import FAIR_QUEUE
from parlour.limits.keyed_semaphore import KeyedSemaphore, QueueFullError

TRANSPORT = "parlour.transport"
# What Hypercorn parses in one turn.
TURN_BYTES = 8192


class PacedReader:
    """As much of a `StreamReader` as Hypercorn uses."""

    def __init__(self, reader: asyncio.StreamReader, peer: str) -> None:
        # It reads ahead until it holds twice this.
        cast("Any", reader)._limit = TURN_BYTES
        self.at_eof = reader.at_eof
        self._reader = reader
        self._peer = peer

    async def read(self, _most: int) -> bytes:
        data = await self._reader.read(TURN_BYTES)
        await FAIR_QUEUE.wait(("bytes", self._peer))
        return data


def pace_connections(most_per_address: int, is_proxy: Callable[[str], bool]) -> None:
    """Hypercorn takes any number of connections, and parses all that they have sent before anything else may run."""
    connections = KeyedSemaphore(most_per_address, most_per_address)

    class PacedServer(TCPServer):
        _is_read_out = False

        async def run(self) -> None:
            host = (self.writer.get_extra_info("peername") or [""])[0]
            peer = caller_at(host)
            self.reader = cast("asyncio.StreamReader", PacedReader(self.reader, peer))
            try:
                # A proxy's connections are many people's, whom `Admission` tells apart.
                async with connections.entered(self if is_proxy(host) else peer):
                    await super().run()
            except QueueFullError:
                self.writer.transport.abort()

        async def _read_data(self) -> None:
            """Hypercorn keeps a link that its client has closed, and so its place, until the keep-alive runs out."""
            await super()._read_data()
            self._is_read_out = True
            await self.idle_task.stop()

        async def _idle_timeout(self) -> None:
            if not self._is_read_out:
                await super()._idle_timeout()

    cast("Any", hypercorn.asyncio.run).TCPServer = PacedServer


def stream_behind(send: ASGISendCallable) -> Any:
    """Hypercorn's own object for a socket. None under another server, or if middleware stands in between."""
    stream = getattr(send, "__self__", None)
    return stream if isinstance(stream, WSStream) else None


def stopping_of(send: ASGISendCallable) -> Callable[[], Awaitable[None]] | None:
    """A wait that ends as Hypercorn begins to stop. It tells the lifespan only after its sockets have closed."""
    stream = stream_behind(send)
    return stream.context.terminated.wait if stream else None


class ExposeTransport:
    """Lets a socket's handler reach its transport, and turns deflate off, for which Hypercorn has no setting."""

    def __init__(self, app: ASGIFramework) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        if scope["type"] == "websocket":
            scope["extensions"] = scope.get("extensions") or {}
            if stream := stream_behind(send):
                stream.handshake.extensions = None
                # Over HTTP/2 the transport carries other streams too, and TLS cannot be shut in one direction.
                if scope["http_version"] == "1.1":
                    transport = stream.send.__self__.send.__self__.writer.transport
                    if transport.can_write_eof():
                        scope["extensions"][TRANSPORT] = transport
        await self._app(scope, receive, send)


def current_transport() -> asyncio.Transport:
    return cast("asyncio.Transport", websocket.scope["extensions"][TRANSPORT])


def take_over(transport: asyncio.Transport, protocol: asyncio.Protocol) -> Callable[[], None]:
    """Hypercorn hears no more of this link. What is returned tells it that the link has ended."""
    own = transport.get_protocol()
    transport.set_protocol(protocol)
    return lambda: own.connection_lost(None)
