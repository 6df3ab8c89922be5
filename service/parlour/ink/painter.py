"""Paints actions with hard edges on a larger canvas, which is then shrunk to soften them."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageDraw

from parlour.ink.canvas import MOST_COLOURS, SCALE
from parlour.ink.curve import Disc, discs_of, stays_above
from parlour.ink.effort import Effort
from parlour.ink.flood import flood
from parlour.ink.format import BEHIND, MARKER, POINT_BYTES, SOLID
from parlour.ink.glaze import Glazes
from parlour.ink.history import WHITE, Fill, Stroke, actions_of

# Only so many of a solid stroke's points enclose anything.
SOLID_POINTS = 255


class Layer(NamedTuple):
    """A sheet's ink under another's, and the third of the picture that is torn away once it is painted."""

    ink: bytes
    torn: int | None = None


def paint_ink(ink: bytes, width: int, height: int, under: Iterable[Layer] = ()) -> Image.Image:
    """The RGB picture of a sheet's joined ink: whole, or refused by `Effort`. It belongs on a thread."""
    painter = Painter(width, height)
    for layer in (*under, Layer(ink)):
        painter.lay(layer)
    return painter.picture()


def paint_foot(ink: bytes, width: int, height: int, rows: int) -> Image.Image:
    """The last rows of the same picture, for a part of the work."""
    painter = Painter(width, height)
    painter.lay(Layer(ink), height - rows)
    return painter.picture(height - rows)


class Painter:
    """The canvas holds a colour's number in each pixel, which makes the area of a fill quick to find."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._canvas = Image.new("L", (width * SCALE, height * SCALE))
        self._draw = ImageDraw.Draw(self._canvas)
        self._colours = {WHITE: 0}
        self._glazes = Glazes()
        self._effort = Effort()

    def picture(self, top: int = 0) -> Image.Image:
        shown = self._canvas.crop((0, top * SCALE, *self._canvas.size))
        shown.putpalette(b"".join(self._colours))
        return shown.convert("RGB").reduce(SCALE)

    def lay(self, layer: Layer, top: int = 0) -> None:
        """What is above the row `top` is left out, unless a fill comes later, which it might hold back."""
        self._glazes = Glazes()
        actions = actions_of(layer.ink)
        last_fill = max((place for place, action in enumerate(actions) if isinstance(action, Fill)), default=0)
        for place, action in enumerate(actions):
            from_row = top if place >= last_fill else 0
            if isinstance(action, Fill):
                self.fill(action, from_row)
            elif from_row and stays_above(action, from_row):
                self._glazes.note(action)
                self._effort.step()
            else:
                self.stroke(action, from_row)
        if layer.torn is not None:
            third = self._canvas.width // 3
            box = (layer.torn * third, 0, (layer.torn + 1) * third, self._canvas.height)
            self._canvas.paste(self._number_of(WHITE), box)

    def stroke(self, stroke: Stroke, from_row: int) -> None:
        if stroke.tool in {MARKER, BEHIND}:
            self._glaze(stroke)
        else:
            colour = self._number_of(stroke.colour)
            self._trace(self._draw, discs_of(stroke), colour, from_row)
            if stroke.tool == SOLID:
                outline = discs_of(replace(stroke, points=stroke.points[: SOLID_POINTS * POINT_BYTES]))
                centres = [(place + 0.5 + 0.5j) * SCALE for place, _ in outline]
                if centres[1:]:
                    self._draw.polygon([(centre.real, centre.imag) for centre in centres], colour)
        self._glazes.note(stroke)

    def _glaze(self, stroke: Stroke) -> None:
        """Each colour under the stroke is swapped once, however often the stroke passes over it."""
        discs = list(discs_of(stroke))
        if not (box := self._box_around(discs)):
            return
        left, top, right, bottom = box
        mask = Image.new("L", (right - left, bottom - top))
        corner = complex(left, top) / SCALE
        self._trace(ImageDraw.Draw(mask), ((place - corner, size) for place, size in discs), 255)

        def numbers_under() -> list[int]:
            return [number for number, count in enumerate(self._canvas.crop(box).histogram(mask)) if count]

        numbers = numbers_under()
        if len(self._colours) + len(numbers) > MOST_COLOURS:
            self._merge_colours()
            numbers = numbers_under()
        colours = list(self._colours)
        swaps = {number: self._number_of(self._glazes.recoloured(colours[number], stroke)) for number in numbers}
        swapped = self._canvas.crop(box).point([swaps.get(number, number) for number in range(MOST_COLOURS)])
        self._canvas.paste(swapped, box, mask)
        self._effort.step()

    def _box_around(self, discs: list[Disc]) -> tuple[int, int, int, int] | None:
        """The part of the canvas that they may touch, if any."""
        if not discs:
            return None
        reach = max(size for _, size in discs) + 2
        across, down = [place.real for place, _ in discs], [place.imag for place, _ in discs]
        left, right = max(0, int(min(across) - reach)), min(self._width, int(max(across) + reach))
        top, bottom = max(0, int(min(down) - reach)), min(self._height, int(max(down) + reach))
        return (left * SCALE, top * SCALE, right * SCALE, bottom * SCALE) if left < right and top < bottom else None

    def _trace(self, draw: ImageDraw.ImageDraw, discs: Iterable[Disc], colour: int, from_row: int = 0) -> None:
        last, top = None, (from_row - 1) * SCALE
        for place, size in discs:
            # Pillow takes in the pixels on a shape's edge, and rounds coordinates down.
            centre, radius = (place + 0.5 + 0.5j) * SCALE, size * SCALE - 0.5
            x, y = centre.real, centre.imag
            if shows := y + radius > top:
                draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)
            if last and (shows or last[0].imag + last[1] > top) and (way := centre - last[0]):
                side = way / abs(way) * 1j
                was, now = side * last[1], side * radius
                a, b, c, d = last[0] + was, centre + now, centre - now, last[0] - was
                draw.polygon((a.real, a.imag, b.real, b.imag, c.real, c.imag, d.real, d.imag), colour)
            last = centre, radius
            self._effort.step()

    def fill(self, fill: Fill, from_row: int) -> None:
        self._glazes.note(fill)
        fresh = self._number_of(fill.colour)
        if fill.x >= self._width or fill.y >= self._height:
            return
        flood(self._canvas, fill, fresh, self._effort, from_row)

    def _number_of(self, colour: bytes) -> int:
        self._effort.step()
        if colour not in self._colours and len(self._colours) == MOST_COLOURS:
            self._merge_colours()
        return self._colours.setdefault(colour, len(self._colours))

    def _merge_colours(self) -> None:
        """Frees half of the numbers. The colours that cover least give way to the nearest of the rest."""
        areas = self._canvas.histogram()
        kept = sorted(self._colours, key=lambda colour: -areas[self._colours[colour]])[: MOST_COLOURS // 2]
        fresh = {colour: number for number, colour in enumerate(kept)}
        nearest = [fresh[min(kept, key=partial(math.dist, colour))] for colour in self._colours]
        self._canvas.paste(self._canvas.point(nearest + [0] * (MOST_COLOURS - len(nearest))))
        self._colours = fresh
        self._effort.step()
