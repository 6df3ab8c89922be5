"""From marks to the actions that show."""

import struct
from dataclasses import dataclass, field

from parlour.ink.format import BEGIN, CLEAR, FILL, POINT_BYTES, POINTS, REDO, UNDO

WHITE = b"\xff\xff\xff"
BEGIN_MARK = struct.Struct("<x?3sB")
FILL_MARK = struct.Struct("<x3sHH")


@dataclass
class Stroke:
    colour: bytes
    size: int
    # As they are stored.
    points: bytearray = field(default_factory=bytearray)


@dataclass
class Fill:
    colour: bytes
    x: int
    y: int


def actions_of(ink: bytes) -> list[Stroke | Fill]:
    """Those since the last clear that are not undone. The ink must be well formed."""
    # None is a clear.
    done: list[Stroke | Fill | None] = []
    undone: list[Stroke | Fill | None] = []
    stroke = None
    offset = 0
    while offset < len(ink):
        mark, length = ink[offset], 1
        if mark == POINTS:
            start, offset = offset + 2, offset + 2 + ink[offset + 1] * POINT_BYTES
            if stroke:
                stroke.points += ink[start:offset]
            continue
        stroke = None
        if mark == BEGIN:
            erases, colour, size = BEGIN_MARK.unpack_from(ink, offset)
            stroke, length = Stroke(WHITE if erases else colour, size), BEGIN_MARK.size
            done.append(stroke)
        elif mark == FILL:
            length = FILL_MARK.size
            done.append(Fill(*FILL_MARK.unpack_from(ink, offset)))
        elif mark == CLEAR:
            done.append(None)
        elif mark == UNDO and done:
            undone.append(done.pop())
        elif mark == REDO and undone:
            done.append(undone.pop())
        if mark in {BEGIN, FILL, CLEAR}:
            undone.clear()
        offset += length
    last_clear = max((place for place, action in enumerate(done) if action is None), default=0)
    return [action for action in done[last_clear:] if action]
