"""Paints actions with hard edges on a larger canvas, which is then shrunk to soften them."""

import math
from contextlib import suppress

from PIL import Image, ImageChops, ImageDraw

from parlour.ink.curve import discs_of
from parlour.ink.effort import Effort, ExhaustedError
from parlour.ink.flood import runs_around
from parlour.ink.history import WHITE, Fill, Stroke, actions_of

# Odd, so that each of the sheet's pixels has one of the canvas's at its centre.
SCALE = 3
MOST_COLOURS = 256


def paint_ink(ink: bytes, width: int, height: int) -> Image.Image:
    """The RGB picture of a sheet's joined ink, as far as `Effort` allows. It is slow enough to belong on a thread."""
    painter = Painter(width, height)
    with suppress(ExhaustedError):
        for action in actions_of(ink):
            if isinstance(action, Stroke):
                painter.stroke(action)
            else:
                painter.fill(action)
    return painter.picture()


class Painter:
    """The canvas holds a colour's number in each pixel, which makes the area of a fill quick to find."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._canvas = Image.new("L", (width * SCALE, height * SCALE))
        self._draw = ImageDraw.Draw(self._canvas)
        self._colours = {WHITE: 0}
        self._effort = Effort()

    def picture(self) -> Image.Image:
        self._canvas.putpalette(b"".join(self._colours))
        return self._canvas.convert("RGB").reduce(SCALE)

    def stroke(self, stroke: Stroke) -> None:
        colour = self._number_of(stroke.colour)
        last = None
        for place, size in discs_of(stroke):
            # Pillow takes in the pixels on a shape's edge, and rounds coordinates down.
            centre, radius = (place + 0.5 + 0.5j) * SCALE, size * SCALE - 0.5
            self._draw.circle((centre.real, centre.imag), radius, colour)
            if last and (way := centre - last[0]):
                side = way / abs(way) * 1j
                corners = (
                    last[0] + side * last[1],
                    centre + side * radius,
                    centre - side * radius,
                    last[0] - side * last[1],
                )
                self._draw.polygon([(corner.real, corner.imag) for corner in corners], colour)
            last = centre, radius
            self._effort.step()

    def fill(self, fill: Fill) -> None:
        """The area is found among the centres of pixels, as a browser finds it, and then grown up to its outline."""
        if fill.x >= self._width or fill.y >= self._height:
            return
        old = self._canvas.getpixel((fill.x * SCALE + SCALE // 2, fill.y * SCALE + SCALE // 2))
        centres = self._canvas.resize((self._width, self._height), Image.Resampling.NEAREST)
        inside = bytearray(centres.point([int(number == old) for number in range(MOST_COLOURS)]).tobytes())
        area = Image.new("L", self._canvas.size)
        outline = ImageDraw.Draw(area)
        for row, first, last in runs_around(inside, self._width, fill.y * self._width + fill.x):
            outline.rectangle(
                ((first - 1) * SCALE, (row - 1) * SCALE, (last + 2) * SCALE - 1, (row + 2) * SCALE - 1), 255
            )
            self._effort.step()
        was_old = self._canvas.point([255 * (number == old) for number in range(MOST_COLOURS)])
        self._canvas.paste(self._number_of(fill.colour), mask=ImageChops.darker(area, was_old))
        self._effort.breathe()

    def _number_of(self, colour: bytes) -> int:
        """Past 256 colours, the nearest of them stands in."""
        self._effort.step()
        if colour not in self._colours and len(self._colours) == MOST_COLOURS:
            colour = min(self._colours, key=lambda known: math.dist(known, colour))
        return self._colours.setdefault(colour, len(self._colours))
