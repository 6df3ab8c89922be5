"""Neither protocol can resume a seat, so one lasts exactly as long as its socket."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress

from parlour.database.calls import UnavailableError
from parlour.worker import Worker, current_worker
from parlour.worker.chores import repeat

SWEEP_SECONDS = 1.0


@asynccontextmanager
async def holding_seat(worker: Worker, function: str, *arguments: object) -> AsyncIterator[tuple[int, int, int]]:
    """As `Worker.connected`, but the seat is given up at the end."""
    async with worker.connected(function, *arguments) as (room, seat, connection):
        try:
            yield room, seat, connection
        finally:
            # If this fails, the seat is freed as a lost one.
            with suppress(UnavailableError):
                await worker.database.call("older_leave", room, seat)


async def freeing_lost_seats() -> AsyncGenerator[None]:
    """While this worker serves, it frees the seats of workers that died."""
    worker = current_worker()

    async def free() -> None:
        while worker.is_ready and await worker.database.call("older_free_lost_seat"):
            pass

    chore = asyncio.create_task(repeat(free, SWEEP_SECONDS))
    yield
    chore.cancel()
