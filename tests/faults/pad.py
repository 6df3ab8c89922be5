"""A bot's ink."""

from collections import defaultdict
from dataclasses import dataclass, field

from tests.support.ink import END, begin, ink_message, points

CHUNKS_A_MESSAGE = 500
CHUNKS_A_STROKE = 200


@dataclass
class Drawing:
    """What this seat drew on a sheet, and how much of that the server has ever sent back."""

    chunks: list = field(default_factory=list)
    acknowledged: int = 0
    # By a picture that its drawer uploaded.
    is_replaced: bool = False


def numbered_chunk(number):
    """No two are alike, so a chunk that is doubled or out of place shows."""
    place = points((number % 1200, number // 1200))
    return place if number % CHUNKS_A_STROKE else END + begin() + place


class Pad:
    """The sheet on show, kept equal to the server's as frontend/src/net/inkSync.ts keeps it."""

    def __init__(self, send, hand_in):
        self.sheet, self.chunks, self.is_open = None, [], False
        self.drawings = defaultdict(Drawing)
        self._send, self._hand_in = send, hand_in
        self._confirmed = 0
        self._is_counted = self._drew_here = False

    @property
    def cursor(self):
        return self.sheet and {"sheet": self.sheet, "count": self._confirmed}

    def draw(self):
        chunk = numbered_chunk(len(self.drawings[self.sheet].chunks))
        self.drawings[self.sheet].chunks.append(chunk)
        self.chunks.append(chunk)
        self._drew_here = True
        if self._is_counted:
            self._send(ink_message(self.sheet, len(self.chunks) - 1, [chunk]))

    def disconnected(self):
        self._is_counted = False

    def named(self, sheet):
        if sheet != self.sheet:
            self._is_counted = self.is_open = False
            self._hand_in_rest(max(0, self._confirmed - 1))

    def counted(self, sheet, count, is_open):
        if sheet != self.sheet:
            self.sheet, self.chunks, self._confirmed, self._drew_here = sheet, [], 0, False
        self._is_counted = self.is_open = is_open
        self._confirmed = min(self._confirmed, count)
        if is_open and self._drew_here:
            for first in range(count, len(self.chunks), CHUNKS_A_MESSAGE):
                self._send(ink_message(sheet, first, self.chunks[first : first + CHUNKS_A_MESSAGE]))
        elif self._drew_here:
            self._hand_in_rest(self._confirmed)
        else:
            del self.chunks[count:]

    def received(self, sheet, first, chunks):
        assert (sheet, first) == (self.sheet, self._confirmed), "ink came out of order"
        self._confirmed = first + len(chunks)
        if self.chunks[first : self._confirmed] != chunks:
            self.chunks[first:] = chunks
        if drawing := self.drawings.get(sheet):
            drawing.acknowledged = max(drawing.acknowledged, self._confirmed)

    def refused(self):
        self._drew_here = False
        del self.chunks[self._confirmed :]

    def _hand_in_rest(self, first):
        if self._drew_here and first < len(self.chunks):
            self._hand_in(self.sheet, first, self.chunks[:])
        self._drew_here = False
