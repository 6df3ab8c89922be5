"""Between this protocol's strokes and Parlour's ink. Each message of the drawer's is one chunk."""

import struct
from array import array

from parlour.ink.format import BEGIN, BEGIN_MARK, EVEN_PRESSURE, POINT, POINTS, POINTS_HEADER, REDO, UNDO
from parlour.older.binary import outgoing

Pen = dict[str, int]

DEFAULT_PEN: Pen = {"colour": 0, "size": 1}
PEN_RANGES = {"colour": range(0x1000000), "size": range(1, 11)}
# The canvas is 600 x 400, and a sheet 1200 x 800.
SCALE = 2
FURTHEST = 4095 // SCALE
MOST = 0xFFFF

STROKE_HEADER = struct.Struct("<IBH")
POINT_COUNT = struct.Struct("<H")
PLACE = struct.Struct("<HH")


def begin_mark(pen: Pen) -> bytes:
    return BEGIN_MARK.pack(BEGIN, 0, pen["colour"].to_bytes(3), pen["size"] * SCALE)


def point_mark(x: int, y: int) -> bytes:
    return POINTS_HEADER.pack(POINTS, 1) + POINT.pack(on_sheet(x), on_sheet(y), EVEN_PRESSURE)


def on_sheet(coordinate: int) -> int:
    """A negative one arrives wrapped. Echoed like that it would streak across the canvas, so it stops at the edge."""
    return 0 if coordinate > MOST // 2 else min(coordinate, FURTHEST) * SCALE


class Picture:
    """A sheet's strokes, kept in the form in which they are sent, so that an undo costs one copy."""

    def __init__(self) -> None:
        self.pen = DEFAULT_PEN
        self._strokes = bytearray()
        self._starts = array("I")
        self._visible = 0
        # Of the open stroke; 0 when there is none.
        self._points = 0

    def whole(self) -> bytes:
        return outgoing.picture(self._visible, len(self._starts), self._strokes)

    def open_end(self) -> bytes | None:
        """A pen-down where the open stroke has got to, if there is one."""
        if not self._points:
            return None
        return outgoing.point(*PLACE.unpack(self._strokes[-PLACE.size :]), starts_stroke=True)

    def begin(self, chunk: bytes) -> bytes | None:
        """Opens a stroke, drops what was undone, and returns the echo."""
        self._points = 0
        if self._visible == MOST:
            return None
        if self._visible < len(self._starts):
            del self._strokes[self._starts[self._visible] :]
            del self._starts[self._visible :]
        _, _, colour, size = BEGIN_MARK.unpack_from(chunk)
        self.pen = {"colour": int.from_bytes(colour), "size": size // SCALE}
        self._starts.append(len(self._strokes))
        self._strokes += STROKE_HEADER.pack(self.pen["colour"], self.pen["size"], 0)
        self._visible += 1
        return self._add_point(chunk[BEGIN_MARK.size :])

    def extend(self, chunk: bytes) -> bytes | None:
        return self._add_point(chunk) if 0 < self._points < MOST else None

    def step(self, mark: int) -> bool:
        """Ends the stroke, and undoes or redoes one if the mark says so. Returns whether the picture changed."""
        self._points = 0
        before = self._visible
        self._visible = min(max(before + {UNDO: -1, REDO: 1}.get(mark, 0), 0), len(self._starts))
        return self._visible != before

    def _add_point(self, mark: bytes) -> bytes:
        x, y, _ = POINT.unpack_from(mark, POINTS_HEADER.size)
        self._points += 1
        self._strokes += PLACE.pack(x // SCALE, y // SCALE)
        POINT_COUNT.pack_into(self._strokes, self._starts[-1] + STROKE_HEADER.size - POINT_COUNT.size, self._points)
        return outgoing.point(x // SCALE, y // SCALE, starts_stroke=self._points == 1)
