"""Request bodies. None is taken in until its route asks for it, and then only as much as the route allows."""

import asyncio
from collections.abc import AsyncIterator, Callable, Generator, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar, cast

from hypercorn.typing import ASGIReceiveCallable, ASGIReceiveEvent
from quart import Quart, Request, Response, has_request_context, request
from quart.asgi import ASGIHTTPConnection
from quart.wrappers.request import Body
from werkzeug.exceptions import RequestTimeout

from parlour.basics.refusal import too_big
from parlour.limits.caller import CALLER
from parlour.limits.keyed_semaphore import KeyedSemaphore
from parlour.worker import current_worker

JSON_BYTES, JSON_SECONDS = 16 * 2**10, 10
UPLOAD_SECONDS = 60
UPLOADS_OF_SEAT = KeyedSemaphore(width=1, length=16)
# A class hands in its pictures together.
UPLOADS_OF_ADDRESS = KeyedSemaphore(width=32, length=256)
# Python runs one thread at a time, so a second would read no faster, and would only take turns from the event loop.
READER = ThreadPoolExecutor(1, thread_name_prefix="uploads")
READS_OF_ADDRESS = KeyedSemaphore(width=1)

Result = TypeVar("Result")


class LazyBody(Body):
    def __init__(self, expected_content_length: int | None, max_content_length: int | None) -> None:
        super().__init__(expected_content_length, max_content_length)
        self.is_wanted = asyncio.Event()
        self._is_dropped = False

    def __aiter__(self) -> Body:
        self.is_wanted.set()
        return super().__aiter__()

    def __await__(self) -> Generator[Any, None, Any]:
        self.is_wanted.set()
        return super().__await__()

    def append(self, data: bytes) -> None:
        if not self._is_dropped:
            super().append(data)

    def drop(self) -> None:
        """What is still to come is read, and not kept."""
        self._is_dropped = True
        self.clear()
        self.is_wanted.set()


class LazyRequest(Request):
    body_class = LazyBody


class LazyConnection(ASGIHTTPConnection):
    async def handle_messages(self, request: Request, receive: ASGIReceiveCallable) -> None:
        async def receive_when_wanted() -> ASGIReceiveEvent:
            event = await receive()
            if event.get("body"):
                await cast("LazyBody", request.body).is_wanted.wait()
            return event

        await super().handle_messages(request, receive_when_wanted)


async def read_bytes(most: int, seconds: float) -> bytes:
    """The request keeps the body, so its form can be read afterwards."""
    most = min(most, current_worker().settings.max_upload_bytes)
    if (request.content_length or 0) > most:
        raise too_big(most)
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for piece in request.body:
                body += piece
                if len(body) > most:
                    raise too_big(most)
    except TimeoutError:
        raise RequestTimeout from None
    request.body.set_result(whole := bytes(body))
    return whole


@asynccontextmanager
async def uploading(seat: Hashable, most: int | None = None) -> AsyncIterator[bytes]:
    """A large body, from a seat whose token was checked. The seat's next upload waits until this one is dealt with."""
    async with UPLOADS_OF_SEAT.entered(seat), UPLOADS_OF_ADDRESS.entered(CALLER.get()):
        yield await read_bytes(most or current_worker().settings.max_upload_bytes, UPLOAD_SECONDS)


async def read_aside(read: Callable[[bytes], Result], body: bytes) -> Result:
    """Parses an upload off the event loop. Addresses take turns."""
    async with READS_OF_ADDRESS.entered(CALLER.get()):
        return await asyncio.get_running_loop().run_in_executor(READER, read, body)


async def drop_body(response: Response) -> Response:
    if has_request_context():
        cast("LazyBody", request.body).drop()
    return response


def guard_bodies(app: Quart) -> None:
    app.request_class = LazyRequest
    app.asgi_http_class = LazyConnection
    app.after_request(drop_body)
