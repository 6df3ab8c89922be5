"""The socket: waits for hello, and then passes each message on."""

import asyncio
from contextlib import AsyncExitStack

from quart import Blueprint

from parlour.api.loading import Message, parse_object
from parlour.api.rates import counting_unknown_codes
from parlour.api.tokens import hash_token
from parlour.basics.refusal import Refusal
from parlour.fanout.news import refusal_news
from parlour.fanout.viewer import Viewer
from parlour.limits.token_bucket import TokenBucket
from parlour.protocol.parsing import check_message, command_id
from parlour.protocol.session import FLOOD_BURST, FLOOD_PER_SECOND, PONG, Session
from parlour.sockets.closing import Closing
from parlour.sockets.wire import Wire, accept_wire
from parlour.worker import current_worker

HELLO_SECONDS = 10

routes = Blueprint("socket", __name__)


@routes.websocket("/api/rooms/<code:code>/socket")
async def socket(code: str) -> None:
    worker = current_worker()
    async with accept_wire(worker.settings, worker.wires) as wire, AsyncExitStack() as seated:
        hello = await wait_for_hello(wire)
        if hello is None:
            return
        if not worker.is_ready:
            wire.close(Closing.COME_BACK if worker.is_draining else Closing.UNAVAILABLE)
            return
        try:
            async with counting_unknown_codes():
                seating = worker.connected("connect", code, hash_token(hello["token"]), is_wanted=lambda: wire.is_open)
                place = await seated.enter_async_context(seating)
        except Refusal as refusal:
            wire.write(refusal_news(None, refusal).frame)
            wire.close(Closing.__members__.get(refusal.code.upper(), Closing.BAD_TOKEN))
            return
        await worker.wait_for_other_joiners(code)
        viewer = Viewer(wire, *place)
        viewer.takes_changes = hello.get("changes", False)
        viewer.takes_pad = hello.get("pad", False)
        viewer.last_line = hello.get("chat")
        if held := hello.get("ink"):
            viewer.sheet, viewer.ink_count = held["sheet"], held["count"]
        async with worker.hub.following(viewer) as feed:
            await Session(worker, feed, viewer).run()


async def wait_for_hello(wire: Wire) -> Message | None:
    """None if the socket closed first."""
    timeout = asyncio.get_running_loop().call_later(HELLO_SECONDS, wire.close, Closing.NO_HELLO)
    messages = TokenBucket(FLOOD_BURST, FLOOD_PER_SECOND)
    try:
        while (received := await wire.receive()) is not None:
            if not messages.spend():
                wire.close(Closing.FLOODING)
            elif hello := read_hello(wire, received):
                return hello
        return None
    finally:
        timeout.cancel()


def read_hello(wire: Wire, received: str | bytes) -> Message | None:
    raw: Message = {}
    try:
        raw = parse_object(received) if isinstance(received, str) else {}
        if raw.get("type") == "hello":
            return check_message(raw)
        if raw.get("type") != "ping":
            raise Refusal("hello_first", "Send `hello` first.")
        wire.write(PONG.frame)
    except Refusal as refusal:
        wire.write(refusal_news(command_id(raw), refusal).frame)
    return None
