"""A transport made of plain ASGI messages, for a server that keeps its own to itself."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any, cast

from hypercorn.typing import ASGIReceiveCallable, ASGISendCallable, ASGISendEvent

from parlour.sockets.frames import BINARY, CLOSE, PING, PONG, TEXT, client_frame, unframed

# With this much unsent, the protocol is told to wait until all of it has gone.
HIGH_WATER_BYTES = 2**16


def event_of(opcode: int, payload: bytes) -> Any:
    if opcode == CLOSE:
        return {"type": "websocket.close", "code": int.from_bytes(payload[:2]), "reason": payload[2:].decode()}
    return {"type": "websocket.send", **({"text": payload.decode()} if opcode == TEXT else {"bytes": payload})}


class MessageTransport(asyncio.Transport):
    """Turns frames into messages and back, so that a `Wire` keeps all its limits.

    ASGI has no pings, so this answers the wire's itself. Noticing a dead link is left to the server.
    """

    def __init__(self, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        super().__init__()
        self._receive = receive
        self._send = send
        self._protocol = asyncio.Protocol()
        self._unsent: deque[tuple[int, bytes]] = deque()
        self._unsent_bytes = 0
        self._has_unsent = asyncio.Event()
        self._may_read = asyncio.Event()
        self._may_read.set()
        self._is_behind = self._is_closed = False
        self._tasks: list[asyncio.Task[None]] = []

    async def pass_on(self, event: ASGISendEvent) -> None:
        """For Quart's own events. Messages flow once it has accepted the socket, and the wire alone closes it."""
        if not self._tasks:
            await self._send(event)
        if event["type"] == "websocket.accept":
            self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
            for task in self._tasks:
                task.add_done_callback(lambda _: self.abort())

    def get_protocol(self) -> asyncio.BaseProtocol:
        return self._protocol

    def set_protocol(self, protocol: asyncio.BaseProtocol) -> None:
        self._protocol = cast("asyncio.Protocol", protocol)

    def is_closing(self) -> bool:
        return self._is_closed

    def pause_reading(self) -> None:
        self._may_read.clear()

    def resume_reading(self) -> None:
        self._may_read.set()

    def get_write_buffer_size(self) -> int:
        return self._unsent_bytes

    def write(self, data: Any) -> None:
        for opcode, payload in unframed(data):
            if opcode == PING:
                asyncio.get_running_loop().call_soon(self._protocol.data_received, client_frame(PONG, payload))
            else:
                self._unsent.append((opcode, payload))
                self._unsent_bytes += len(payload)
                self._has_unsent.set()
        if self._unsent_bytes > HIGH_WATER_BYTES and not self._is_behind:
            self._is_behind = True
            self._protocol.pause_writing()

    def write_eof(self) -> None:
        """The close frame before it has said as much."""

    def abort(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            for task in self._tasks:
                task.cancel()
            self._protocol.connection_lost(None)

    async def _read(self) -> None:
        while (event := await self._receive())["type"] != "websocket.disconnect":
            if event["type"] == "websocket.receive":
                text = event.get("text")
                frame = (
                    client_frame(BINARY, event["bytes"] or b"") if text is None else client_frame(TEXT, text.encode())
                )
                self._protocol.data_received(frame)
                await self._may_read.wait()

    async def _write(self) -> None:
        # Servers raise one or the other once the client has gone.
        with suppress(OSError, RuntimeError):
            while await self._has_unsent.wait():
                while self._unsent:
                    opcode, payload = self._unsent.popleft()
                    await self._send(event_of(opcode, payload))
                    self._unsent_bytes -= len(payload)
                    if opcode == CLOSE:
                        return
                self._has_unsent.clear()
                if self._is_behind:
                    self._is_behind = False
                    self._protocol.resume_writing()
