"""The shapes of the settings, the moves and the view."""

from marshmallow import Schema

from parlour.api.schemas.fields import choice, flag, moment, record, several, tag, text, whole
from parlour.api.schemas.tasks import Source
from parlour.api.schemas.view import GameFrame


class ExquisiteSettings(Schema):
    seconds = whole("For each part. Null for no limit.", least=10, most=600, allow_none=True)


class ExquisitePart(Schema):
    artist = whole("Null if the game ended before anyone drew it.", allow_none=True)
    blank = flag()
    sheet = whole("The sheet that it was drawn on. Null for an upload.", allow_none=True, required=False)
    replaces = whole(
        "For an upload, the sheet that it replaced. Wiping that wipes it.", allow_none=True, required=False
    )
    ink = text("The path of its ink, if that was saved.", allow_none=True)


class ExquisiteFigure(Schema):
    figure = whole("Its number, from 1.")
    image = text("The path of the whole figure, a PNG of 700 x 1200.")
    unfolds = moment("When every screen begins to show it.")
    until = moment("When it makes way for the next.")
    parts = several(record(ExquisitePart), "Head, body and feet.")


class ExquisiteView(GameFrame):
    kind = tag("exquisite")
    phase = choice(("head", "body", "feet", "finished"))
    settings = record(ExquisiteSettings)
    drawing = several(whole(), "The seats that everyone is waiting for.")
    done = several(whole(), "The seats that have handed in their part.")
    repeat = flag("Whether this step is for parts that leavers never began.")
    figure = whole("The figure that this seat has in hand, if any.", allow_none=True)
    peep = text("The path of the bottom tenth of the part above, a PNG of 700 x 40.", allow_none=True)
    source = record(Source, "For the host: the part above, if it was drawn.", allow_none=True)
    draft = text("The path of this seat's part as a PNG, once it is begun.", allow_none=True)
    draft_ink = text("The path of that draft's ink, which is empty if none came with it.", allow_none=True)
    figures = several(record(ExquisiteFigure), "Once finished.", required=False)
