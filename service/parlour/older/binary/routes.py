"""The socket at the root, and the two lists that its clients fetch."""

import asyncio
from typing import Any

from quart import Blueprint, request

from parlour.api.schemas.fields import LARGEST_INTEGER
from parlour.older.binary.incoming import MalformedError, Signal, parse
from parlour.older.binary.lobby import LobbyFeed, LobbyViewer
from parlour.older.binary.session import PATIENCE_SECONDS, Session
from parlour.protocol.socket import HELLO_SECONDS
from parlour.sockets.closing import Closing
from parlour.sockets.wire import Wire, accept_wire
from parlour.worker import Worker, current_worker
from parlour.worker.chores import wait_until

routes = Blueprint("binary", __name__)


@routes.get("/rooms")
async def rooms() -> Any:
    return await current_worker().database.call("older_rooms")


@routes.get("/players")
async def players() -> Any:
    room = request.args.get("roomId", -1, type=int)
    return await current_worker().database.call("older_players", room) if 0 <= room <= LARGEST_INTEGER else []


@routes.websocket("/")
async def socket() -> None:
    worker = current_worker()
    async with accept_wire(worker.settings, worker.wires) as wire:
        timeout = asyncio.get_running_loop().call_later(HELLO_SECONDS, wire.close, Closing.NO_HELLO)
        first = await wire.receive()
        timeout.cancel()
        try:
            if first is None or parse(first) is not Signal.HELLO:
                wire.close(Closing.NO_HELLO)
            elif not worker.is_ready:
                wire.close(Closing.COME_BACK if worker.is_draining else Closing.UNAVAILABLE)
            else:
                await converse(worker, wire)
        except MalformedError:
            wire.close(Closing.BROKEN)


async def converse(worker: Worker, wire: Wire) -> None:
    guest = await worker.database.call("older_welcome")
    lobby = LobbyViewer(wire, guest["id"])
    session = Session(worker, lobby, guest["name"])
    async with worker.hub.following(lobby, LobbyFeed):
        await wait_until(lambda: not lobby.needs_view, PATIENCE_SECONDS)
        try:
            while (received := await wire.receive()) is not None:
                await session.take(parse(received))
        except MalformedError:
            wire.close(Closing.BROKEN)
        finally:
            await session.leave()
