"""The Socket.IO endpoint."""

from contextlib import AsyncExitStack
from dataclasses import replace

from quart import Blueprint, websocket

from parlour.api.requests import from_any_origin
from parlour.basics.refusal import Refusal
from parlour.older.bodies.artist import Artist
from parlour.older.bodies.transport import Transport
from parlour.sockets.closing import Closing
from parlour.sockets.wire import accept_wire
from parlour.worker import current_worker

ENVELOPE_BYTES = 1024

routes = Blueprint("bodies", __name__)


@routes.websocket("/socket.io/", strict_slashes=False)
@from_any_origin
async def socket() -> None:
    """A page from another site gains nothing here: there is no token or cookie, and every client is a stranger."""
    if websocket.args.get("EIO") != "4":
        raise Refusal("old_engine", "This server speaks Engine.IO 4: use a client of Socket.IO 3 or later.")
    worker = current_worker()
    # A picture comes in a message, as base64, so the limit on uploads is the one that applies.
    most = worker.settings.max_upload_bytes * 4 // 3 + ENVELOPE_BYTES
    settings = replace(worker.settings, max_message_bytes=most)
    async with accept_wire(settings, worker.wires) as wire, AsyncExitStack() as held:
        if not worker.is_ready:
            wire.close(Closing.COME_BACK if worker.is_draining else Closing.UNAVAILABLE)
            return
        transport = Transport(wire, most)
        Artist(worker, wire, transport.server, held)
        await transport.run(websocket.scope)
