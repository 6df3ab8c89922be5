"""What a room is told. Each piece is framed once, however many sockets get it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict

from parlour.basics.refusal import Refusal
from parlour.ink.format import CHUNK_LENGTH, INK_HEADER
from parlour.sockets.frames import BINARY, frame_of, json_frame


class SheetCount(TypedDict):
    sheet: int
    count: int
    open: bool
    width: int
    height: int
    drawer: int
    # From here on, what a viewer was sent before a crash may not be what is stored now.
    resumed_at: int | None


class InkNews:
    """Consecutive chunks of one sheet."""

    __slots__ = ("chunks", "first", "frame", "sheet")

    def __init__(self, sheet: int, first: int, chunks: list[bytes]) -> None:
        self.sheet = sheet
        self.first = first
        self.chunks = chunks
        parts = [CHUNK_LENGTH.pack(len(chunk)) + chunk for chunk in chunks]
        self.frame = frame_of(BINARY, INK_HEADER.pack(sheet, first) + b"".join(parts))


@dataclass
class TextNews:
    message: dict[str, Any]

    @cached_property
    def frame(self) -> bytes:
        return json_frame(self.message)


def count_news(stored: SheetCount, count: int) -> TextNews:
    size = {"width": stored["width"], "height": stored["height"]}
    return TextNews({"type": "sheet", "sheet": stored["sheet"], "count": count, "open": stored["open"], **size})


def chat_news(lines: list[dict[str, Any]]) -> TextNews:
    return TextNews({"type": "chat", "lines": lines})


def refusal_news(command_id: str | None, refusal: Refusal) -> TextNews:
    return TextNews({"type": "refused", "id": command_id, **refusal.as_json()})
