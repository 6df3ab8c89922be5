"""The path of a nib, as a browser lays it: parabolas from midpoint to midpoint, each bent by its point."""

import math
from collections.abc import Iterator

from parlour.ink.format import EVEN_PRESSURE, POINT
from parlour.ink.history import Stroke

# A centre, as a complex number, and a radius.
Disc = tuple[complex, float]

# A little over a browser's, so that even after rounding no fill can step across the thinnest line.
MIN_RADIUS = 1.0
LIGHTEST = 0.3
MAX_SEGMENTS = 24
# As far as rounding can have moved a point.
MAX_LEAN = 0.5


def discs_of(stroke: Stroke) -> Iterator[Disc]:
    """Joined by straight segments, these make the stroke."""
    points = leaning(
        (complex(x, y), max(MIN_RADIUS, stroke.size * (LIGHTEST + (1 - LIGHTEST) * pressure / EVEN_PRESSURE) / 2))
        for x, y, pressure in POINT.iter_unpack(stroke.points)
    )
    start = bend = next(points, None)
    if start is None or bend is None:
        return
    yield start
    for point in points:
        end = between(bend, point, 0.5)
        segments = segments_for(bend[0] - start[0], end[0] - bend[0])
        for segment in range(1, segments):
            share = segment / segments
            yield between(between(start, bend, share), between(bend, end, share), share)
        yield end
        start, bend = end, point
    yield bend


def stays_above(stroke: Stroke, row: int) -> bool:
    """Under the hardest pressure, a nib's radius is still less than its size."""
    highest = row - stroke.size - 2
    return all(y < highest for _, y, _ in POINT.iter_unpack(stroke.points))


def leaning(points: Iterator[Disc]) -> Iterator[Disc]:
    """Points are whole numbers, which makes a slow line wobble, so all but the ends lean towards their neighbours."""
    before = None
    if (at := next(points, None)) is None:
        return
    for after in points:
        pull = 0j if before is None else (before[0] + after[0] - 2 * at[0]) / 3
        yield at[0] + complex(held_back(pull.real), held_back(pull.imag)), at[1]
        before, at = at, after
    yield at


def held_back(pull: float) -> float:
    return pull if abs(pull) < MAX_LEAN else math.copysign(MAX_LEAN, pull)


def segments_for(coming: complex, going: complex) -> int:
    """Only the bend's distance from the straight line counts, unless the stroke doubles back."""
    turn = coming.conjugate() * going
    bow = 2 * abs(turn.imag) / abs(coming + going) if turn.real > 0 else abs(going - coming)
    return min(MAX_SEGMENTS, math.ceil(math.sqrt(bow)))


def between(one: Disc, other: Disc, share: float) -> Disc:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share
