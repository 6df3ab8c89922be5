"""A fill, at a cost that follows its area. Pillow's own visits each pixel in Python, and does not cross corners."""

from collections.abc import Iterator

from PIL import Image, ImageDraw

from parlour.ink.canvas import MOST_COLOURS, SCALE
from parlour.ink.effort import Effort
from parlour.ink.history import Fill

FIRST_REACH = 32

# A row of the sheet, and a first and last column.
Run = tuple[int, int, int]


def flood(canvas: Image.Image, fill: Fill, number: int, effort: Effort, from_row: int) -> None:
    """The area is found among the centres of pixels, as a browser finds it, and then grown up to its outline.

    It may be left unpainted above `from_row`.
    """
    old = canvas.getpixel((fill.x * SCALE + SCALE // 2, fill.y * SCALE + SCALE // 2))
    if old == number:
        return
    is_old = [255 * (each == old) for each in range(MOST_COLOURS)]
    reach = FIRST_REACH
    while not (runs := runs_within(canvas, fill, reach, is_old, effort)):
        reach *= 4
    if not (runs := [run for run in runs if run[0] >= from_row - 1]):
        return
    rows, firsts, lasts = zip(*runs, strict=True)
    left, top = min(firsts) - 1, min(rows) - 1
    box = (left * SCALE, top * SCALE, (max(lasts) + 2) * SCALE, (max(rows) + 2) * SCALE)
    recoloured = canvas.crop(box).point([number if each == old else each for each in range(MOST_COLOURS)])
    area = Image.new("1", recoloured.size)
    outline = ImageDraw.Draw(area)
    for row, first, last in runs:
        x, y = (first - 1 - left) * SCALE, (row - 1 - top) * SCALE
        outline.rectangle((x, y, x + (last - first + 3) * SCALE - 1, y + 3 * SCALE - 1), 255)
        effort.step()
    canvas.paste(recoloured, box, area)
    effort.step()


def runs_within(canvas: Image.Image, fill: Fill, reach: int, is_old: list[int], effort: Effort) -> list[Run]:
    """The area, or nothing if it may go further from the fill's point than `reach`."""
    left, right = max(0, fill.x - reach), min(canvas.width // SCALE, fill.x + reach + 1)
    top, bottom = max(0, fill.y - reach), min(canvas.height // SCALE, fill.y + reach + 1)
    width, box = right - left, (left * SCALE, top * SCALE, right * SCALE, bottom * SCALE)
    centres = canvas.resize((width, bottom - top), Image.Resampling.NEAREST, box)
    runs = []
    for row, first, last in runs_around(
        bytearray(centres.point(is_old).tobytes()), width, (fill.y - top) * width + fill.x - left
    ):
        if reach in {abs(top + row - fill.y), fill.x - left - first, left + last - fill.x}:
            return []
        runs.append((top + row, left + first, left + last))
        effort.step()
    return runs


def runs_around(inside: bytearray, width: int, seed: int) -> Iterator[Run]:
    """Each run of full bytes that is joined to the seed. It zeroes them."""
    seeds = [seed]
    while seeds:
        seed = seeds.pop()
        if not inside[seed]:
            continue
        row = seed // width
        row_start, row_end = row * width, (row + 1) * width
        first = max(inside.rfind(0, row_start, seed) + 1, row_start)
        after = end_of_run(inside, seed, row_end)
        inside[first:after] = bytes(after - first)
        yield row, first - row_start, after - 1 - row_start
        # One pixel further each way takes in the diagonal neighbours.
        left, right = max(first - 1, row_start), min(after + 1, row_end)
        for shift in (-width, width) if row else (width,):
            place = left + shift
            while (place := inside.find(255, place, right + shift)) >= 0:
                seeds.append(place)
                place = end_of_run(inside, place, right + shift)


def end_of_run(inside: bytearray, start: int, limit: int) -> int:
    end = inside.find(0, start, limit)
    return limit if end < 0 else end
