"""Runs python-socketio over a wire, which brings Parlour's limits, its heartbeat and its drain."""

import logging
import re
from typing import Any

import socketio

from parlour.limits.token_bucket import TokenBucket
from parlour.protocol.session import FLOOD_BURST, FLOOD_PER_SECOND
from parlour.sockets.closing import Closing
from parlour.sockets.frames import frame
from parlour.sockets.wire import Wire

# Close, pong, and the Socket.IO packets that are not binary. The library would hoard a binary packet's attachments.
ACCEPTED = re.compile(r"[13]\Z|4[0-3]")

# The library logs a traceback for each packet that it cannot read, which would let any client fill the log.
SILENCE = logging.getLogger(__name__)
SILENCE.disabled = True


class Transport:
    """A server for one socket. Rooms are PostgreSQL's, so there is nothing for sockets to share."""

    def __init__(self, wire: Wire, max_message_bytes: int) -> None:
        self.server = socketio.AsyncServer(
            async_mode="asgi",
            transports=["websocket"],
            cors_allowed_origins="*",
            max_http_buffer_size=max_message_bytes,
            async_handlers=False,
            monitor_clients=False,
            logger=SILENCE,
            engineio_logger=SILENCE,
        )
        self._wire = wire
        self._messages = TokenBucket(FLOOD_BURST, FLOOD_PER_SECOND)
        self._is_greeted = False

    async def run(self, scope: object) -> None:
        await self.server.handle_request(scope, self._receive, self._send)

    async def _receive(self) -> dict[str, Any]:
        if not self._is_greeted:
            self._is_greeted = True
            return {"type": "websocket.connect"}
        received = await self._wire.receive()
        if not self._messages.spend():
            self._wire.close(Closing.FLOODING)
        elif isinstance(received, str) and ACCEPTED.match(received):
            return {"type": "websocket.receive", "text": received}
        self._wire.close(Closing.BROKEN)
        return {"type": "websocket.disconnect"}

    async def _send(self, event: dict[str, Any]) -> None:
        if event["type"] == "websocket.send":
            self._wire.write(frame(event["text"]))
        elif event["type"] == "websocket.close":
            self._wire.close(Closing.BROKEN if "reason" in event else Closing.SILENT)
