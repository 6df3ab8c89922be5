"""What the games share in which all work at once."""

from marshmallow import Schema, fields, validate

from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import storable, tag, whole


class Write(Move):
    """Saves the text so far, of up to 120 characters. An empty one takes it away."""

    move = tag("write")
    text = fields.String(required=True, validate=[storable, validate.Length(max=2000)])


class HandIn(Move):
    """Hands in what has been written or drawn."""

    move = tag("done")


class Resume(Move):
    """Takes it back, while others are still at work."""

    move = tag("resume")


class Source(Schema):
    """The piece that a seat is working from."""

    id = whole("What `wipe` calls it.")
    seat = whole("Its maker. Null for what came from a list.", allow_none=True)
