"""A game's best pictures side by side, in the shape that chats give a link's picture."""

import io
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageOps

from parlour.ink.painter import Layer, paint_ink

SIZE = (1200, 630)
PICTURE_HEIGHT, GAP, BORDER = 540, 40, 5
# WhatsApp shows no picture that is larger.
MOST_BYTES = 600_000
GROUND, INK = "#ffc83d", "#2b2233"


class Strip(NamedTuple):
    ink: bytes
    width: int
    height: int
    under: Sequence[Layer] = ()


def those_that_fit(sizes: Sequence[tuple[int, int]]) -> int:
    """How many of these pictures, from the first, have room. One always has."""
    reaches = accumulate(width * PICTURE_HEIGHT / height + GAP for width, height in sizes)
    return max(1, sum(reach <= SIZE[0] - GAP for reach in reaches))


def framed(strips: Sequence[Strip]) -> Image.Image:
    whole = Image.new("RGB", (strips[0].width, sum(strip.height for strip in strips)))
    for strip, top in zip(strips, accumulate((strip.height for strip in strips), initial=0), strict=False):
        whole.paste(paint_ink(*strip), (0, top))
    fitted = ImageOps.contain(whole, (SIZE[0] - 2 * GAP, PICTURE_HEIGHT), Image.Resampling.LANCZOS)
    return ImageOps.expand(fitted, BORDER, INK)


def paint_cover(pictures: Sequence[Sequence[Strip]]) -> bytes:
    frames = [framed(strips) for strips in pictures]
    cover = Image.new("RGB", SIZE, GROUND)
    left = (SIZE[0] + GAP - sum(frame.width + GAP for frame in frames)) // 2
    for frame in frames:
        cover.paste(frame, (left, (SIZE[1] - frame.height) // 2))
        left += frame.width + GAP
    png = as_png(cover)
    # At half a byte for each pixel, any picture fits.
    return png if len(png) <= MOST_BYTES else as_png(cover.quantize(16))


def as_png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
