"""Lets requests and sockets in by turns, and holds each address to its share of them."""

import json
from typing import Any

from hypercorn.typing import ASGIFramework, ASGIReceiveCallable, ASGISendCallable, Scope

from parlour.basics.refusal import too_many_at_once
from parlour.limits.caller import CALLER, caller_at
from parlour.limits.fair_queue import FAIR_QUEUE
from parlour.limits.keyed_semaphore import KeyedSemaphore, QueueFullError

# An answer is held in memory until it is read. Thirty browsers make at most 180 requests at once on HTTP/1.1.
REQUESTS_IN_HAND = 256


class Admission:
    def __init__(self, app: ASGIFramework, most_per_address: int) -> None:
        self._app = app
        self._places = {
            "http": KeyedSemaphore(REQUESTS_IN_HAND, most_per_address),
            "websocket": KeyedSemaphore(most_per_address, most_per_address),
        }

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        caller = caller_at(scope["client"][0] if scope["client"] else "")
        CALLER.set(caller)
        try:
            async with self._places[scope["type"]].entered(caller):
                await FAIR_QUEUE.wait(caller)
                await self._app(scope, receive, send)
        except QueueFullError as full:
            kind = "http" if scope["type"] == "http" else "websocket.http"
            headers = [(b"content-type", b"application/json")]
            start: Any = {"type": f"{kind}.response.start", "status": 429, "headers": headers}
            body: Any = {
                "type": f"{kind}.response.body",
                "body": json.dumps(too_many_at_once(full.limit).as_json()).encode(),
            }
            await send(start)
            await send(body)
