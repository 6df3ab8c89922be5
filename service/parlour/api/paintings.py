"""Work on pictures, off the event loop. A summary's pictures are painted once, and kept in the database."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from uuid import UUID
from weakref import WeakValueDictionary

from parlour.ink.effort import MOST_SECONDS, TooMuchInkError
from parlour.worker import current_worker

# A sheet that needs longer is begun again on a thread for such, so that no ordinary picture waits behind it.
QUICK_SECONDS = 2
QUICK = ThreadPoolExecutor(2, "pictures", initializer=lambda: MOST_SECONDS.set(QUICK_SECONDS))
SLOW = ThreadPoolExecutor(1, "slow-pictures")
REFUSED = b""
# That one seat may ask for during a game.
PAINTINGS_PER_MINUTE = 20

Result = TypeVar("Result")
_turns: WeakValueDictionary[str | UUID, asyncio.Lock] = WeakValueDictionary()


async def off_loop(job: Callable[[], Result]) -> Result:
    loop = asyncio.get_running_loop()
    try:
        return await loop.run_in_executor(QUICK, job)
    except TooMuchInkError:
        return await loop.run_in_executor(SLOW, job)


async def in_turn(owner: str | UUID, work: Callable[[], Awaitable[Result]]) -> Result:
    """A room or a summary has one picture in hand at a time, so however much it asks for, the others' get by.

    A thread cannot be stopped. So work that has begun is finished, and keeps its turn, though its asker hangs up.
    """
    turn = _turns.setdefault(owner, asyncio.Lock())

    def finish(task: asyncio.Future[Result]) -> None:
        turn.release()
        if not task.cancelled():
            # Its asker may be gone, and then a refusal is no fault to log.
            task.exception()

    await turn.acquire()
    task = asyncio.ensure_future(work())
    task.add_done_callback(finish)
    return await asyncio.shield(task)


async def kept_painting(key: UUID, number: int, paint: Callable[[], Awaitable[bytes]]) -> bytes:
    """Whichever worker is asked first paints it, so no worker's death can leave it undone. A refusal is kept too."""
    database = current_worker().database

    async def read() -> bytes | None:
        kept: bytes | None = await database.call("read_painting", key, number)
        return kept

    async def read_or_paint() -> bytes:
        if (png := await read()) is None:
            edition = await database.call("painting_edition", key, number)
            try:
                png = await paint()
            except TooMuchInkError:
                png = REFUSED
            await database.call("keep_painting", key, number, png, edition)
        return png

    if (png := await read()) is None:
        png = await in_turn(key, read_or_paint)
    if png == REFUSED:
        raise TooMuchInkError
    return png
