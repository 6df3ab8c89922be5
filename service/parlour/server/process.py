"""One worker process."""

import asyncio
import gc
import logging
import resource
import signal
import sys
from contextlib import suppress

import uvloop
from hypercorn.asyncio import serve
from hypercorn.config import Config

from parlour.server.app import create_asgi_app
from parlour.server.child import OVERTAKEN, Job
from parlour.server.listener import BACKLOG
from parlour.server.logs import start_logging
from parlour.sockets.internals import pace_connections
from parlour.worker import Worker

# A worker that cannot drain, as when the database is silent, is ended by the kernel after this long.
LAST_SECONDS = 3.5
# Longer than proxies keep an idle connection, so that none sends a request just as the worker closes it.
# Caddy keeps one for 120 seconds.
KEEP_ALIVE_SECONDS = 130
OPEN_FILES = 65536
# While a thread reads a word list or a picture, the loop waits this long for the interpreter after each system call.
THREAD_SWITCH_SECONDS = 0.0002

log = logging.getLogger(__name__)


def hypercorn_config(listener: int) -> Config:
    config = Config()
    config.bind = [f"fd://{listener}"]
    config.backlog = BACKLOG
    config.graceful_timeout = LAST_SECONDS
    config.keep_alive_timeout = KEEP_ALIVE_SECONDS
    config.include_server_header = False
    config.errorlog = logging.getLogger("hypercorn")
    return config


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be met at about 70 full rooms."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))


def stop_request(lifeline: int) -> asyncio.Event:
    """Set by SIGTERM, or by the end of the pipe from the supervisor, so that no worker outlives it."""
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()

    def begin_to_stop() -> None:
        if not stop.is_set():
            signal.setitimer(signal.ITIMER_REAL, LAST_SECONDS)
            stop.set()

    def supervisor_gone() -> None:
        loop.remove_reader(lifeline)
        begin_to_stop()

    loop.add_signal_handler(signal.SIGTERM, begin_to_stop)
    loop.add_reader(lifeline, supervisor_gone)
    return stop


async def run_worker(job: Job) -> int:
    """Returns the status to exit with."""
    settings = job.settings
    worker = Worker(settings, job.database_url, job.schema)
    app = create_asgi_app(worker)
    stop = stop_request(job.lifeline[0].fileno())

    async def drain() -> None:
        await stop.wait()
        await worker.drain()

    async def stop_if_overtaken() -> None:
        await worker.health.overtaken.wait()
        stop.set()

    async with worker.running():
        draining = asyncio.create_task(drain())
        watching = asyncio.create_task(stop_if_overtaken())
        pace_connections(settings.connections_per_address, app.is_proxy)
        # Hypercorn stops accepting as the drain begins, so that new connections go to the other workers.
        await serve(app, hypercorn_config(job.listener.detach()), shutdown_trigger=stop.wait, mode="asgi")
        await draining
        watching.cancel()
    return OVERTAKEN if worker.health.overtaken.is_set() else 0


def work(job: Job) -> None:
    # A crowd's views are thousands of short-lived objects. Any that meet a collection count toward a full one, which
    # stops every room for a tenth of a second.
    gc.set_threshold(10_000)
    start_logging(job.settings.log_level)
    allow_many_sockets()
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    try:
        sys.exit(uvloop.run(run_worker(job)))
    except Exception:
        log.exception("A worker failed")
        sys.exit(1)
