"""WebSocket frames (RFC 6455, with no extensions).

A server's frames are not masked, so one serves a whole room. wsproto reads a chunk of ink several times slower than
this does; a test holds the two to the same results.
"""

import json
import struct
from collections.abc import Iterator

from parlour.limits.token_bucket import TokenBucket
from parlour.sockets.closing import Closing

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
FINAL = MASKED = 0x80
LONGEST_SHORT = 125
# The first byte of every frame that a client may send: no reserved bit, and no control frame in pieces.
OPENINGS = frozenset((CONTINUATION, TEXT, BINARY, *(FINAL | code for code in (0, TEXT, BINARY, CLOSE, PING, PONG))))
# The codes that a close frame may carry: those registered for the wire, and the ranges left to others.
CLOSE_CODES = (range(1000, 1004), range(1007, 1015), range(3000, 5000))
# Pings, pongs and short pieces of a message cost work and carry next to nothing. Past this rate they are a flood.
TRIFLE_BURST, TRIFLES_PER_SECOND = 1000, 100

compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def frame_of(opcode: int, payload: bytes) -> bytes:
    size = len(payload)
    if size <= LONGEST_SHORT:
        return bytes((FINAL | opcode, size)) + payload
    if size < 2**16:
        return struct.pack(">BBH", FINAL | opcode, 126, size) + payload
    return struct.pack(">BBQ", FINAL | opcode, 127, size) + payload


def frame(message: str | bytes) -> bytes:
    return frame_of(TEXT, message.encode(errors="replace")) if isinstance(message, str) else frame_of(BINARY, message)


def json_frame(message: object) -> bytes:
    return frame(compact(message))


class FrameError(Exception):
    def __init__(self, reason: Closing) -> None:
        self.reason = reason


def long_size(field: bytearray) -> int:
    """A size must be written in the fewest bytes, and its top bit is reserved."""
    size = int.from_bytes(field)
    if not (LONGEST_SHORT if len(field) == 2 else 2**16 - 1) < size < 2**63:
        raise FrameError(Closing.BROKEN)
    return size


def check_close(payload: bytes) -> None:
    """It is empty, or holds a code and then a reason."""
    if payload and not any(int.from_bytes(payload[:2]) in codes for codes in CLOSE_CODES):
        raise FrameError(Closing.BROKEN)
    try:
        payload[2:].decode()
    except UnicodeDecodeError:
        raise FrameError(Closing.BAD_REASON) from None


class FrameReader:
    __slots__ = ("_largest", "_opcode", "_pieces", "_trifles", "_unread", "missing")

    def __init__(self, largest: int) -> None:
        # How many bytes the frame in hand still lacks, once its header has come.
        self.missing = 0
        self._largest = largest
        self._trifles = TokenBucket(TRIFLE_BURST, TRIFLES_PER_SECOND)
        self._unread = bytearray()
        # Of a message that comes in pieces.
        self._opcode = CONTINUATION
        self._pieces = bytearray()

    def feed(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """Yields each whole message and control frame. One that is too big is refused at its header."""
        unread = self._unread
        unread += data
        self.missing = 0
        while len(unread) >= 6:
            opening, size, start = unread[0], unread[1] ^ MASKED, 6
            opcode = opening & 0x0F
            if opening not in OPENINGS or size & MASKED or (opcode >= CLOSE and size > LONGEST_SHORT):
                raise FrameError(Closing.BROKEN)
            if size > LONGEST_SHORT:
                start += 2 if size == 126 else 8
                if len(unread) < start:
                    return
                size = long_size(unread[2 : start - 4])
            if opcode < CLOSE and size + len(self._pieces) > self._largest:
                raise FrameError(Closing.TOO_BIG)
            if len(unread) < start + size:
                self.missing = start + size - len(unread)
                return
            mask = (unread[start - 4 : start] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(unread[start : start + size]) ^ int.from_bytes(mask)).to_bytes(size)
            del unread[: start + size]
            if opening & FINAL and TEXT <= opcode <= BINARY and not self._opcode:
                yield opcode, payload
            elif whole := self._take_other(opening, payload):
                yield whole

    def _take_other(self, opening: int, payload: bytes) -> tuple[int, bytes] | None:
        """A control frame, or a piece of a message."""
        opcode = opening & 0x0F
        if len(payload) <= LONGEST_SHORT and not self._trifles.spend():
            raise FrameError(Closing.FLOODING)
        if opcode == CLOSE:
            check_close(payload)
        return (opcode, payload) if opcode >= CLOSE else self._gather(opening, payload)

    def _gather(self, opening: int, piece: bytes) -> tuple[int, bytes] | None:
        opcode = opening & 0x0F
        if (opcode == CONTINUATION) == (self._opcode == CONTINUATION):
            raise FrameError(Closing.BROKEN)
        self._opcode |= opcode
        self._pieces += piece
        if not opening & FINAL:
            return None
        whole = self._opcode, bytes(self._pieces)
        self._opcode, self._pieces = CONTINUATION, bytearray()
        return whole


def client_frame(opcode: int, payload: bytes) -> bytes:
    """As a client sends it, with a mask that changes nothing."""
    whole = frame_of(opcode, payload)
    header = whole[: len(whole) - len(payload)]
    return bytes((header[0], header[1] | MASKED)) + header[2:] + bytes(4) + payload


def unframed(frames: bytes) -> Iterator[tuple[int, bytes]]:
    """The opcode and payload of each frame that `frame_of` made."""
    offset = 0
    while offset < len(frames):
        opcode, size, start = frames[offset] & 0x0F, frames[offset + 1], offset + 2
        if size > LONGEST_SHORT:
            start += 2 if size == 126 else 8
            size = int.from_bytes(frames[offset + 2 : start])
        offset = start + size
        yield opcode, frames[start:offset]
