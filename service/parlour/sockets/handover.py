"""Quart's side of a socket, without the queue and the task that it would keep for messages: a `Wire` reads those."""

import asyncio
from typing import Any, cast

from hypercorn.typing import ASGIReceiveCallable, ASGISendCallable, WebsocketScope
from quart import Quart
from quart.asgi import ASGIWebsocketConnection

from parlour.sockets.internals import TRANSPORT
from parlour.sockets.messages import MessageTransport

# Never filled. Quart only wants its `get`, to give to `websocket.receive`.
NO_MESSAGES: asyncio.Queue[Any] = asyncio.Queue()


async def discard_events(receive: ASGIReceiveCallable) -> None:
    """Hypercorn can still hold frames that came with the handshake, and would wait for ever to pass them on."""
    while (await receive())["type"] != "websocket.disconnect":
        pass


class HandedOver(ASGIWebsocketConnection):
    def __init__(self, app: Quart, scope: WebsocketScope) -> None:
        super().__init__(app, scope)
        self.queue = NO_MESSAGES

    async def __call__(self, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        if TRANSPORT not in self.scope["extensions"]:
            transport = MessageTransport(receive, send)
            self.scope["extensions"][TRANSPORT] = cast("Any", transport)
            await self._handle(transport.pass_on)
            return
        discarding = asyncio.create_task(discard_events(receive))
        try:
            await self._handle(send)
        finally:
            discarding.cancel()

    async def _handle(self, send: ASGISendCallable) -> None:
        await self.handle_websocket(self._create_websocket_from_scope(send), send)
