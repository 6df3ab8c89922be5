"""What the games share in which all work at once."""

from marshmallow import Schema, fields, validate

from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import flag, record, several, storable, tag, whole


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


class Effort(Schema):
    seat = whole()
    done = flag()
    draws = flag("Or else writes.")
    effort = whole("Grows as they draw or type.")


class WorkInProgress(Schema):
    work = several(
        record(Effort), "Of up to 24 seats, the unfinished before the rest. Empty while nobody works in private."
    )
