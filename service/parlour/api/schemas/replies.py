"""What the server sends on the socket."""

from marshmallow import Schema, fields

from parlour.api.schemas.commands import REACTIONS
from parlour.api.schemas.fields import choice, flag, mapping, moment, record, several, tag, text, whole
from parlour.api.schemas.view import View


class PatchOperation(Schema):
    op = choice(("add", "remove", "replace"))
    path = text()
    value = fields.Raw(allow_none=True)


class Changes(Schema):
    """What turns the view that you hold into the next. Only if `hello` asked for it."""

    type = tag("changes")
    version = whole()
    now = moment("The server's time.")
    places = several(
        several(fields.Integer(strict=True)),
        "Comes first. Each is `[first, last, by]`: add `by` to each seat's `place` that was in that range.",
        required=False,
    )
    patch = several(record(PatchOperation), "A JSON Patch (RFC 6902).")


class ChatLine(Schema):
    seq = whole()
    seat = whole("Null for a notice.", allow_none=True)
    name = text(allow_none=True)
    to = text(
        "`room`, `team`, `you` for a notice of what was decided for you, or a game's name for a narrower audience."
    )
    notice = text("A notice's stable code.", required=False)
    details = mapping("The values in a notice's text, for translation.", required=False)
    text = text()


class Chat(Schema):
    """Lines in order. Numbers are skipped where a line was not meant for you."""

    type = tag("chat")
    lines = several(record(ChatLine))


class SheetCount(Schema):
    """How much of a sheet's ink is stored."""

    type = tag("sheet")
    sheet = whole()
    count = whole()
    open = flag("Whether it still takes ink.")
    width = whole("1200 if left out.", required=False)
    height = whole("800 if left out.", required=False)


class SeatTyping(Schema):
    """A seat is typing."""

    type = tag("typing")
    seat = whole()


class SeatReacted(Schema):
    """A seat reacted."""

    type = tag("reaction")
    seat = whole()
    reaction = choice(REACTIONS)


class Done(Schema):
    """The command was applied."""

    type = tag("done")
    id = text()
    verdict = choice(("right", "close", "wrong"), "When a game judged the line as a guess.", required=False)
    too_long = flag("With `wrong`: it was not judged, and the other guessers did not see it.", required=False)
    spelling = text("With `right`, when a misspelling counted: the answer as it is spelt.", required=False)
    paused = flag("When the line would have been judged, but the host has paused.", required=False)


class Problem(Schema):
    """Why something was refused."""

    code = text("Stable.")
    message = text("An English sentence.")
    details = mapping("The values in that sentence, for translation.")


class Refused(Problem):
    """The message was refused, and changed nothing."""

    type = tag("refused")
    id = text(allow_none=True)


class Pong(Schema):
    """The answer to `ping`."""

    type = tag("pong")


SERVER_MESSAGES: tuple[type[Schema], ...] = (
    View,
    Changes,
    Chat,
    SheetCount,
    SeatTyping,
    SeatReacted,
    Done,
    Refused,
    Pong,
)
