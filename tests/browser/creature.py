"""A drawing for plain clients to hand in."""

import math
from random import Random

from tests.support.ink import END, begin, points


def creature(random: Random, scale: float = 1) -> list[bytes]:
    """A lumpy body of some colour, and two eyes. At a `scale` of 1 it suits a sheet of 1200 x 800."""

    def at(x: float, y: float) -> tuple[int, int]:
        return round(x * scale), round(y * scale)

    colour, lumps = tuple(random.randrange(40, 230) for _ in range(3)), random.randrange(3, 9)
    radii = [(turn * math.pi / 30, 250 + 50 * math.sin(lumps * turn * math.pi / 30)) for turn in range(61)]
    body = [at(600 + 1.3 * radius * math.cos(angle), 400 + radius * math.sin(angle)) for angle, radius in radii]
    eyes = [begin((0, 0, 0), 48) + points(at(x, random.randrange(300, 380))) + END for x in (520, 680)]
    return [begin(colour, 24) + points(*body) + END, *eyes]
