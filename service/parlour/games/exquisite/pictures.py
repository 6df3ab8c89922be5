"""Decodes, paints, crops and stitches pictures. All of it is slow enough to belong on a thread."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from parlour.basics.refusal import Refusal
from parlour.ink.painter import paint_foot, paint_ink

WIDTH, HEIGHT = 700, 400
PEEP_HEIGHT = HEIGHT // 10
LONGEST_SIDE = 2048
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


@dataclass(frozen=True)
class Part:
    png: bytes
    peep: bytes
    blank: bool


def read_part(upload: bytes) -> Part:
    """Keeps an upload's pixels, with their transparency, and nothing else. Another size is stretched to fit."""
    pixels = decode(upload).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)
    pixels.info.clear()
    on_paper = Image.alpha_composite(Image.new("RGBA", pixels.size, "white"), pixels)
    return Part(
        png=encode(pixels),
        peep=peep_of(pixels),
        blank=on_paper.getcolors(1) == [(WIDTH * HEIGHT, (255, 255, 255, 255))],
    )


def paint_part(ink: bytes) -> bytes:
    return encode(paint_ink(ink, WIDTH, HEIGHT).convert("RGBA"))


def paint_peep(ink: bytes) -> bytes:
    return encode(paint_foot(ink, WIDTH, HEIGHT, PEEP_HEIGHT).convert("RGBA"))


def peep_of(pixels: Image.Image) -> bytes:
    return encode(pixels.crop((0, HEIGHT - PEEP_HEIGHT, WIDTH, HEIGHT)))


def stitch(parts: Sequence[bytes | None]) -> bytes:
    """Puts stored parts one under another. A missing one is white paper."""
    figure = Image.new("RGBA", (WIDTH, HEIGHT * len(parts)), "white")
    for place, png in enumerate(parts):
        if png:
            figure.paste(PngImageFile(io.BytesIO(png)), (0, HEIGHT * place))
    return encode(figure)


def empty(height: int) -> bytes:
    return encode(Image.new("RGBA", (WIDTH, height)))


def encode(pixels: Image.Image) -> bytes:
    file = io.BytesIO()
    pixels.save(file, "PNG", compress_level=3)
    return file.getvalue()


def decode(upload: bytes) -> Image.Image:
    if not upload.startswith(PNG_SIGNATURE):
        raise Refusal("not_png", "A picture must be a PNG file.")
    with refusing_damage():
        header = PngImageFile(io.BytesIO(upload))
    if max(header.size) > LONGEST_SIDE:
        message = f"That picture is too big: the limit is {LONGEST_SIDE:,} pixels a side."
        raise Refusal("too_many_pixels", message, {"limit": LONGEST_SIDE})
    with refusing_damage():
        # This reads the checksums to the end of the file, and uses the object up.
        header.verify()
        pixels: Image.Image = PngImageFile(io.BytesIO(upload))
        if pixels.mode == "I;16":
            # Converting 16-bit grey would clip it instead of scaling it.
            pixels = pixels.point(lambda level: level / 257)
        return pixels.convert("RGBA")


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Pillow has no one exception for a bad file.
        raise Refusal("damaged_png", "That PNG file is damaged or cut short.") from error
