"""The `action` that comes in and the `state` that goes out. Pictures are slow, so both belong on a thread."""

import base64
import io
from typing import Any

from marshmallow import EXCLUDE, Schema, fields
from PIL import Image

from parlour.api.schemas.fields import tag
from parlour.basics.refusal import Refusal
from parlour.games.exquisite import pictures

PARTS = ("head", "body", "feet")
PNG_URL = "data:image/png;base64,"


class AddDrawing(Schema):
    """Its `body` and `part` are not trusted to say where the drawing goes."""

    class Meta:
        unknown = EXCLUDE

    type = tag("ADD_DRAWING")
    drawing = fields.String(required=True)
    body = fields.Raw(load_default=None)
    part = fields.Raw(load_default=None)


def read_drawing(url: str, most_bytes: int) -> pictures.Part:
    try:
        png = base64.b64decode(url.removeprefix(PNG_URL))
    except ValueError:
        png = b""
    if len(png) > most_bytes:
        raise Refusal("too_big", f"That is too big: the limit is {most_bytes:,} bytes.", {"limit": most_bytes})
    return pictures.read_part(png)


def write_state(stored: dict[str, Any]) -> dict[str, Any]:
    """From `older_trio_state`. A part that nobody drew is transparent."""
    body = dict.fromkeys((*PARTS, "peep", "final"), "")
    if (stored["level"] or 1) > 1:
        body["peep"] = data_url(peep_in_place(stored["peep"]))
    if stored["parts"]:
        parts = [base64.b64decode(png) if png else pictures.empty(pictures.HEIGHT) for png in stored["parts"]]
        body |= dict(zip(PARTS, map(data_url, parts), strict=True))
        body["final"] = data_url(pictures.stitch(parts))
    return {"level": stored["level"], "num": stored["num"], "peep": body["peep"], "body": body}


def peep_in_place(strip: str | None) -> bytes:
    """This API's peep is as large as a part, and transparent but for the bottom tenth."""
    sheet = Image.new("RGBA", (pictures.WIDTH, pictures.HEIGHT))
    if strip:
        sheet.paste(Image.open(io.BytesIO(base64.b64decode(strip))), (0, pictures.HEIGHT - pictures.PEEP_HEIGHT))
    return pictures.encode(sheet)


def data_url(png: bytes) -> str:
    return PNG_URL + base64.b64encode(png).decode()
