"""Carries pictures to and from the database, which decides who may. A token here is always its hash."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar
from uuid import UUID

from parlour.api.paintings import PAINTINGS_PER_MINUTE, in_turn, kept_painting, off_loop
from parlour.api.rates import count_against_seat
from parlour.games.exquisite import pictures
from parlour.ink.format import check_chunk
from parlour.worker import Worker

SAVES_PER_MINUTE = 180

Result = TypeVar("Result")
Wanted = Literal["picture", "peep", "ink", "ink_above"]


def read_draft(png: bytes, ink: bytes) -> pictures.Part:
    check_chunk(ink)
    return pictures.read_part(png)


def paint_figure(uploads: list[bytes | None], inks: list[bytes | None]) -> bytes:
    return pictures.stitch([png or (ink and pictures.paint_part(ink)) for png, ink in zip(uploads, inks, strict=True)])


@dataclass(frozen=True)
class Sheet:
    """The part that one seat has in hand at one step."""

    worker: Worker
    code: str
    token: bytes
    step: int

    async def admit(self) -> None:
        """Comes before `save`, and before the upload is read. Refuses a seat that may not save, or not so often."""
        await self._call("exquisite_may_save")
        await count_against_seat("pictures", SAVES_PER_MINUTE, self.token)

    async def save(self, png: bytes, ink: bytes = b"") -> None:
        part = await self._in_turn(lambda: read_draft(png, ink))
        await self._call("exquisite_save_draft", part.png, part.peep, part.blank, ink or None)

    async def draft(self) -> bytes:
        png = await self._read("picture") or await self._paint("ink", pictures.paint_part)
        return png or await off_loop(lambda: pictures.empty(pictures.HEIGHT))

    async def peep(self) -> bytes:
        """A whole room asks at once and few parts are uploads, so ink is looked for first."""
        png = await self._paint("ink_above", pictures.paint_peep) or await self._read("peep")
        return png or await off_loop(lambda: pictures.empty(pictures.PEEP_HEIGHT))

    async def ink(self) -> bytes:
        return await self._read("ink") or b""

    async def _paint(self, wanted: Wanted, paint: Callable[[bytes], bytes]) -> bytes | None:
        if not (ink := await self._read(wanted)):
            return None
        await count_against_seat("paintings", PAINTINGS_PER_MINUTE, self.token)
        return await self._in_turn(lambda: paint(ink))

    async def _in_turn(self, job: Callable[[], Result]) -> Result:
        return await in_turn(self.code, lambda: off_loop(job))

    async def _read(self, wanted: Wanted) -> bytes | None:
        return await self._call("exquisite_read_draft", wanted)

    async def _call(self, function: str, *arguments: object) -> bytes | None:
        answer: bytes | None = await self.worker.database.call(function, self.code, self.token, self.step, *arguments)
        return answer


async def read_parts(worker: Worker, key: UUID, figure: int, wanted: Literal["picture", "ink"]) -> list[bytes | None]:
    """The head, body and feet of a figure in the summary that has this key."""
    parts: list[bytes | None] = await worker.database.call("exquisite_read_parts", key, figure, wanted)
    return parts


async def read_figure(worker: Worker, key: UUID, figure: int) -> bytes:
    async def paint() -> bytes:
        uploads = await read_parts(worker, key, figure, "picture")
        inks = await read_parts(worker, key, figure, "ink")
        return await off_loop(lambda: paint_figure(uploads, inks))

    return await kept_painting(key, figure, paint)
