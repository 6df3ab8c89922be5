"""The ink format's one reader. It refuses all but whole, well-formed marks, so only those are ever stored."""

import struct
from collections.abc import Iterator

from parlour.basics.refusal import Refusal

INK_HEADER = struct.Struct("<II")
CHUNK_LENGTH = struct.Struct("<H")
LARGEST_INDEX = 2**31 - 1
WIDTH, HEIGHT = 1200, 800
MAX_CHUNK_BYTES = 4096
# No sheet holds more, so a longer message is not read to its end.
MAX_CHUNKS = 50_000
MAX_PEN_SIZE = 120
BEGIN, POINTS, END, FILL, UNDO, REDO, CLEAR = range(1, 8)
PEN, ERASER, MARKER, BEHIND, SOLID = range(5)
BARE_MARKS = frozenset((END, UNDO, REDO, CLEAR))
# The mark, the tool, the colour and the size.
BEGIN_MARK = struct.Struct("<BB3sB")
# The mark, the colour and the place.
FILL_MARK = struct.Struct("<B3sHH")
# The mark and the number of points. Each point is a place and a pressure.
POINTS_HEADER, POINT = struct.Struct("<BB"), struct.Struct("<hhB")
POINT_BYTES = POINT.size
EVEN_PRESSURE = 128
# A coordinate runs from -2048 to 4095, which its high byte alone decides.
HIGH_BYTES = bytes([*range(0x10), *range(0xF8, 0x100)])


def bad_ink(problem: str) -> Refusal:
    return Refusal("bad_ink", f"That is not valid ink: {problem}.", {"problem": problem})


def parse_ink(message: bytes) -> tuple[int, int, list[bytes]]:
    """Returns the sheet, the index of the first chunk, and the chunks."""
    chunks: list[bytes] = []
    try:
        sheet, first = INK_HEADER.unpack_from(message)
        offset = INK_HEADER.size
        while offset < len(message) or not chunks:
            (length,) = CHUNK_LENGTH.unpack_from(message, offset)
            start = offset + CHUNK_LENGTH.size
            offset = start + length
            if not 0 < length <= MAX_CHUNK_BYTES:
                raise bad_ink(f"a chunk holds 1 to {MAX_CHUNK_BYTES} bytes")
            if offset > len(message):
                raise bad_ink("it is cut short")
            if len(chunks) == MAX_CHUNKS:
                raise Refusal("sheet_full", "The sheet holds as much ink as it can.")
            chunks.append(message[start:offset])
            check_chunk(chunks[-1])
    except struct.error:
        raise bad_ink("it is cut short") from None
    if max(sheet, first + len(chunks)) > LARGEST_INDEX:
        raise bad_ink("the sheet or index is out of range")
    return sheet, first, chunks


def check_chunk(ink: bytes) -> None:
    for _ in marks_in(ink):
        pass


def marks_in(ink: bytes) -> Iterator[tuple[int, int, int]]:
    """Each mark of a chunk, or of a sheet's joined ink, with where it starts and ends."""
    start = 0
    try:
        while start < len(ink):
            mark = ink[start]
            if mark == POINTS:
                end = end_of_points(ink, start)
            elif mark in BARE_MARKS:
                end = start + 1
            elif mark == BEGIN:
                _, tool, _, size = BEGIN_MARK.unpack_from(ink, start)
                if tool > SOLID or not 0 < size <= MAX_PEN_SIZE:
                    raise bad_ink("unknown tool or size")
                end = start + BEGIN_MARK.size
            elif mark == FILL:
                _, _, x, y = FILL_MARK.unpack_from(ink, start)
                if x >= WIDTH or y >= HEIGHT:
                    raise bad_ink("a fill must start on the sheet")
                end = start + FILL_MARK.size
            else:
                raise bad_ink("unknown mark")
            yield mark, start, end
            start = end
    except (struct.error, IndexError):
        raise bad_ink("it is cut short") from None


def end_of_points(ink: bytes, offset: int) -> int:
    start = offset + POINTS_HEADER.size
    end = start + ink[offset + 1] * POINT_BYTES
    if not start < end <= len(ink):
        raise bad_ink("points are missing")
    high_bytes = ink[start + 1 : end : POINT_BYTES] + ink[start + 3 : end : POINT_BYTES]
    if high_bytes.translate(None, HIGH_BYTES):
        raise bad_ink("a point is too far from the sheet")
    return end
