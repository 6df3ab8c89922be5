"""The messages that a client is sent."""

import re
import struct

from parlour.sockets.frames import frame
from parlour.sockets.wire import Wire

# The bits of a role.
DRAWER, OWNER = 1, 2

FETCH_ROOMS = b"\x00\x01"
FETCH_PLAYERS = b"\x00\x02"
ALREADY_IN_ROOM = b"\x02\x01"
ROOM_FULL = b"\x02\x02"
LEFT = b"\x02\x03"
KICKED = b"\x02\x04"


def send(wire: Wire, *messages: bytes) -> None:
    if messages:
        wire.write(b"".join(map(frame, messages)))


def welcome(player: int) -> bytes:
    return struct.pack("<BI", 1, player)


def entered(room: int) -> bytes:
    return struct.pack("<BBI", 2, 0, room)


def point(x: int, y: int, *, starts_stroke: bool) -> bytes:
    return struct.pack("<BBHH", 3, 2 if starts_stroke else 1, x, y)


def pen_change(name: str, value: int) -> bytes:
    return struct.pack("<BBI", 4, 1, value) if name == "colour" else struct.pack("<BBB", 4, 2, value)


def hint(mask: str) -> bytes:
    """Sketch's mask shows punctuation, which this protocol hides."""
    return b"\x04\x03" + text(re.sub(r"\S", "_", mask))


def picture(visible: int, total: int, strokes: bytes | bytearray) -> bytes:
    return struct.pack("<BBHH", 4, 4, visible, total) + strokes


def role(bits: int) -> bytes:
    return struct.pack("<BBB", 5, 1, bits)


def chat(player: int, line: str) -> bytes:
    return struct.pack("<BBI", 6, 1, player) + text(line)


def notice(line: str) -> bytes:
    return b"\x06\x02" + text(line)


def text(line: str) -> bytes:
    """The stock client reads each byte as one character."""
    return line.encode("latin-1", "replace") + b"\0"


def departure(how: bytes, last_role: int) -> list[bytes]:
    """It ends with no role, or the client would carry one into its next room."""
    handed_over = [role(last_role & ~DRAWER)] if last_role & DRAWER else []
    if last_role & OWNER:
        handed_over.append(role(0))
    return [how, *handed_over, FETCH_PLAYERS, role(0), FETCH_ROOMS]
