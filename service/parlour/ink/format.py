"""Checks the shape of an ink message, so that only whole, well-formed marks are ever stored."""

import struct

from parlour.basics.refusal import Refusal

INK_HEADER = struct.Struct("<II")
CHUNK_LENGTH = struct.Struct("<H")
LARGEST_INDEX = 2**31 - 1
WIDTH, HEIGHT = 1200, 800
MAX_CHUNK_BYTES = 4096
MAX_PEN_SIZE = 120
BEGIN, POINTS, END, FILL, UNDO, REDO, CLEAR = range(1, 8)
BARE_MARKS = frozenset((END, UNDO, REDO, CLEAR))
BEGIN_FIELDS = struct.Struct("<xB3xB")
FILL_FIELDS = struct.Struct("<4xHH")
POINT_BYTES = 5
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
            chunks.append(message[start:offset])
            check_chunk(chunks[-1])
    except (struct.error, IndexError):
        raise bad_ink("it is cut short") from None
    if max(sheet, first + len(chunks)) > LARGEST_INDEX:
        raise bad_ink("the sheet or index is out of range")
    return sheet, first, chunks


def check_sheet(ink: bytes) -> None:
    """Checks all the ink of a sheet, joined into one chunk."""
    try:
        check_chunk(ink)
    except (struct.error, IndexError):
        raise bad_ink("it is cut short") from None


def check_chunk(chunk: bytes) -> None:
    offset = 0
    while offset < len(chunk):
        mark = chunk[offset]
        if mark == POINTS:
            offset = check_points(chunk, offset)
        elif mark in BARE_MARKS:
            offset += 1
        elif mark == BEGIN:
            tool, size = BEGIN_FIELDS.unpack_from(chunk, offset)
            if tool > 1 or not 0 < size <= MAX_PEN_SIZE:
                raise bad_ink("unknown tool or size")
            offset += BEGIN_FIELDS.size
        elif mark == FILL:
            x, y = FILL_FIELDS.unpack_from(chunk, offset)
            if x >= WIDTH or y >= HEIGHT:
                raise bad_ink("a fill must start on the sheet")
            offset += FILL_FIELDS.size
        else:
            raise bad_ink("unknown mark")


def check_points(chunk: bytes, offset: int) -> int:
    start = offset + 2
    end = start + chunk[offset + 1] * POINT_BYTES
    if not start < end <= len(chunk):
        raise bad_ink("points are missing")
    high_bytes = chunk[start + 1 : end : POINT_BYTES] + chunk[start + 3 : end : POINT_BYTES]
    if high_bytes.translate(None, HIGH_BYTES):
        raise bad_ink("a point is too far from the sheet")
    return end
