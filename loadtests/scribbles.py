"""Ink that looks like a hand's."""

import math
from collections.abc import Iterator
from random import Random

from tests.support.ink import END, begin, points

WIDTH, HEIGHT = 1200, 800
# A pointer reports 120 times a second, and a browser sends 20 chunks a second.
POINTS_PER_CHUNK = 6
PIXELS_PER_POINT = 5


def wander(random: Random, count: int, width: int = WIDTH, height: int = HEIGHT) -> list[tuple[int, int]]:
    """A smooth line that turns back at the edges of the sheet."""
    x, y = random.uniform(0, width), random.uniform(0, height)
    heading = random.uniform(0, math.tau)
    places = []
    for _ in range(count):
        is_outside = not (0 <= x < width and 0 <= y < height)
        heading = math.atan2(height / 2 - y, width / 2 - x) if is_outside else heading + random.gauss(0, 0.2)
        x += PIXELS_PER_POINT * math.cos(heading)
        y += PIXELS_PER_POINT * math.sin(heading)
        places.append((round(x), round(y)))
    return places


def stroke_chunks(random: Random, size: int, chunks: int = 10) -> list[bytes]:
    places = wander(random, chunks * POINTS_PER_CHUNK)
    pieces = [points(*places[start : start + POINTS_PER_CHUNK]) for start in range(0, len(places), POINTS_PER_CHUNK)]
    pieces[0] = begin(random.randbytes(3), size) + pieces[0]
    pieces[-1] += END
    return pieces


def scribbles(random: Random, size: int = 8) -> Iterator[bytes]:
    """Chunks without end, in strokes of half a second."""
    while True:
        yield from stroke_chunks(random, size)
