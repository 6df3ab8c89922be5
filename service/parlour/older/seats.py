"""Neither protocol can resume a seat, so one lasts exactly as long as its socket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from parlour.database.calls import UnavailableError
from parlour.worker import Worker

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


async def free_lost_seats(worker: Worker) -> None:
    """Those of workers that died."""
    while worker.is_ready and await worker.database.call("older_free_lost_seat"):
        pass
