"""`parlour.asgi:app`, for any ASGI server that has a lifespan. Each of its processes is one worker."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

from hypercorn.typing import ASGIFramework, ASGIReceiveCallable, ASGISendCallable, Scope

from parlour.basics.errors import OperatorError
from parlour.server.app import create_asgi_app
from parlour.server.database import RELEASE, database_to_serve
from parlour.server.logs import start_logging
from parlour.settings import read_settings
from parlour.sockets.internals import stopping_of
from parlour.worker import Worker


class Application:
    def __init__(self) -> None:
        self._started: tuple[Worker, ASGIFramework] | None = None
        self._draining: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        if not self._started:
            raise OperatorError("Parlour starts in the ASGI lifespan. Turn that on.")
        worker, serve = self._started
        if not self._draining and (stopping := stopping_of(send)):
            self._draining = asyncio.create_task(drain_after(stopping, worker))
        await serve(scope, receive, send)

    async def _live(self, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        await receive()
        async with AsyncExitStack() as running:
            try:
                worker, _ = self._started = await start_worker(running)
            except OperatorError as error:
                await send({"type": "lifespan.startup.failed", "message": str(error)})
                return
            running.callback(asyncio.create_task(stop_if_overtaken(worker)).cancel)
            await send({"type": "lifespan.startup.complete"})
            await receive()
            await worker.drain()
        await send({"type": "lifespan.shutdown.complete"})


async def start_worker(running: AsyncExitStack) -> tuple[Worker, ASGIFramework]:
    settings = read_settings()
    start_logging(settings.log_level)
    # Fetching PostgreSQL runs an event loop of its own.
    database_url = await asyncio.to_thread(running.enter_context, database_to_serve(settings))
    worker = Worker(settings, database_url, RELEASE.schema)
    serve = create_asgi_app(worker)
    await running.enter_async_context(worker.running())
    return worker, serve


async def drain_after(event: Callable[[], Awaitable[object]], worker: Worker) -> None:
    await event()
    await worker.drain()


async def stop_if_overtaken(worker: Worker) -> None:
    """ASGI gives an application no way to end its server."""
    await drain_after(worker.health.overtaken.wait, worker)
    signal.raise_signal(signal.SIGTERM)


app = Application()
