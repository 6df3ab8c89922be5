"""Sends the chat lines and guesses of many rooms to the database in one call, which shares one commit."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.basics.refusal import Refusal
from parlour.database.calls import AbortedError, Database, UnavailableError

# Each command has a subtransaction. Past 64 of those, PostgreSQL slows down for every session.
LONGEST_BATCH = 60

Json = dict[str, Any]

log = logging.getLogger(__name__)


class Waiting(NamedTuple):
    room: int
    connection: int
    command: Json
    # None sends it by itself.
    outcome: asyncio.Future[Json | None]


def answer_in(outcome: Json) -> Json:
    """The fields of a command's `done`. Raises its refusal."""
    if "refused" in outcome:
        raise Refusal(*outcome["refused"])
    answer: Json = outcome["done"]
    return answer


async def apply_alone(database: Database, room: int, connection: int, command: Json) -> Json:
    return answer_in(await database.call("command", room, connection, command))


class CommandBatcher:
    """A batch gathers while those before it are in flight, and for the `window` less what three calls take.

    So a quiet server waits for nothing, and nor does one whose commits are slow.
    """

    def __init__(self, database: Database, pool_size: int, window: Callable[[], float]) -> None:
        self._database = database
        self._window = window
        self._places = asyncio.Semaphore(max(1, pool_size * 3 // 4))
        self._gathering: list[Waiting] = []
        self._calls: set[asyncio.Task[None]] = set()
        self._last_call_seconds = 0.0

    async def apply(self, room: int, connection: int, command: Json) -> Json:
        """Returns and raises what `apply_alone` would."""
        if not 0 < len(self._gathering) < LONGEST_BATCH:
            self._gathering = []
            call = asyncio.create_task(self._send(self._gathering))
            self._calls.add(call)
            call.add_done_callback(self._calls.discard)
        answered: asyncio.Future[Json | None] = asyncio.get_running_loop().create_future()
        self._gathering.append(Waiting(room, connection, command, answered))
        if (outcome := await answered) is None:
            return await apply_alone(self._database, room, connection, command)
        return answer_in(outcome)

    async def _send(self, batch: list[Waiting]) -> None:
        try:
            outcomes = await self._gather_and_call(batch)
        except UnavailableError as error:
            # A batch that the database gave up on has applied nothing, and one command may be to blame.
            outcomes = [None if isinstance(error, AbortedError) else UnavailableError(str(error)) for _ in batch]
        except Exception:
            log.exception("A batch of commands failed")
            outcomes = [None] * len(batch)
        for waiting, outcome in zip(batch, outcomes, strict=True):
            if waiting.outcome.cancelled():
                continue
            if isinstance(outcome, UnavailableError):
                waiting.outcome.set_exception(outcome)
            else:
                waiting.outcome.set_result(outcome)

    async def _gather_and_call(self, batch: list[Waiting]) -> list[Any]:
        if (seconds := self._window() - 3 * self._last_call_seconds) > 0:
            await asyncio.sleep(seconds)
        async with self._places:
            if batch is self._gathering:
                self._gathering = []
            batch.sort(key=lambda waiting: waiting.room)
            began_at = time.monotonic()
            outcomes: list[Any] = await self._database.call_at_once(
                "command_batch", json.dumps([waiting[:3] for waiting in batch], ensure_ascii=False)
            )
            self._last_call_seconds = time.monotonic() - began_at
            return outcomes
