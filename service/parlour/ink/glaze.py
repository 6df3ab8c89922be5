"""What the marker, and colouring behind lines, make of each colour that they pass over."""

from parlour.ink.format import MARKER, PEN
from parlour.ink.history import WHITE, Fill, Stroke


class Glazes:
    """Is shown each action in turn, since which colours are lines depends on them."""

    def __init__(self) -> None:
        self._lines: set[bytes] = set()
        self._ground: set[bytes] = set()

    def note(self, action: Stroke | Fill) -> None:
        if isinstance(action, Stroke) and action.tool == PEN:
            self._lines.add(action.colour)
        elif isinstance(action, Fill) or action.tool != MARKER:
            self._ground.add(action.colour)

    def recoloured(self, under: bytes, stroke: Stroke) -> bytes:
        if stroke.tool == MARKER:
            return bytes((old * ((dye + 256) // 2) + 127) // 255 for old, dye in zip(under, stroke.colour, strict=True))
        is_ground = under == WHITE or (under in self._ground and under not in self._lines)
        return stroke.colour if is_ground else under
