"""From marks to the actions that show."""

from dataclasses import dataclass, field

from parlour.ink.format import (
    BEGIN,
    BEGIN_MARK,
    CLEAR,
    ERASER,
    FILL,
    FILL_MARK,
    POINTS,
    POINTS_HEADER,
    REDO,
    UNDO,
    marks_in,
)

WHITE = b"\xff\xff\xff"


@dataclass
class Stroke:
    tool: int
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
    """Those since the last clear that are not undone."""
    # None is a clear.
    done: list[Stroke | Fill | None] = []
    undone: list[Stroke | Fill | None] = []
    stroke = None
    for mark, start, end in marks_in(ink):
        if mark == POINTS:
            if stroke:
                stroke.points += ink[start + POINTS_HEADER.size : end]
            continue
        stroke = None
        if mark == BEGIN:
            _, tool, colour, size = BEGIN_MARK.unpack_from(ink, start)
            stroke = Stroke(tool, WHITE if tool == ERASER else colour, size)
            done.append(stroke)
        elif mark == FILL:
            done.append(Fill(*FILL_MARK.unpack_from(ink, start)[1:]))
        elif mark == CLEAR:
            done.append(None)
        elif mark == UNDO and done:
            undone.append(done.pop())
        elif mark == REDO and undone:
            done.append(undone.pop())
        if mark in {BEGIN, FILL, CLEAR}:
            undone.clear()
    last_clear = max((place for place, action in enumerate(done) if action is None), default=0)
    return [action for action in done[last_clear:] if action]
