"""Showdown: everyone draws the same thing at once, and the room votes."""

from marshmallow import Schema

from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import choice, flag, moment, record, several, tag, text, whole
from parlour.api.schemas.game import GameShapes
from parlour.api.schemas.tasks import HandIn, Resume, Source, Write
from parlour.api.schemas.view import GameFrame


class ShowdownSettings(Schema):
    rounds = whole(least=1, most=10)
    seconds = whole("Null for no limit.", least=20, most=600, allow_none=True)
    prompts = choice(("list", "players", "host"))
    own_words = choice(("off", "mixed", "only"))


class ShowdownPick(Move):
    """Picks one of the drawings that are `offered`."""

    move = tag("pick")
    piece = whole()


class ShowdownDrawing(Schema):
    piece = whole("What `pick` and `wipe` call it.")
    sheet = whole()


class ShowdownFinalist(ShowdownDrawing):
    """All but `piece` and `sheet` come with `result`."""

    seat = whole("Its artist.", required=False)
    place = whole(required=False)
    percent = whole("Of the vote.", required=False)
    points = whole(required=False)


class ShowdownYours(Schema):
    seen = whole("In how many pairs. Null in a round with no judging.", allow_none=True)
    won = whole(allow_none=True)
    points = whole()


class ShowdownView(GameFrame):
    kind = tag("showdown")
    phase = choice(("prompting", "drawing", "review", "judging", "final", "result", "finished"))
    settings = record(ShowdownSettings)
    round = whole()
    prompt = text(allow_none=True)
    source = record(Source, "The prompt, as a piece.", allow_none=True)
    working = several(whole(), "Up to 30 of the seats that everyone is waiting for.")
    waiting = whole("How many those are in all.")
    ready = whole("How many have handed in, or picked all that they may.")
    done = flag("Whether this seat has. Null if it has nothing to do.", allow_none=True)
    offered = several(record(ShowdownDrawing), "What this seat may pick from now.")
    pairs_left = whole("With the one that is offered.", required=False, allow_none=True)
    picked = whole("This seat's latest pick.", required=False, allow_none=True)
    finalists = several(record(ShowdownFinalist))
    reveal_ends = moment("In `result`, when the last artist has been named.", allow_none=True)
    yours = record(ShowdownYours, "In `result`, how this seat's drawing did.", required=False)
    wall = several(record(ShowdownDrawing), "For the host in `review`, and a big screen in `result`.", required=False)
    text = text("This seat's prompt so far.", required=False, allow_none=True)


GAME = GameShapes(settings=ShowdownSettings, moves=(Write, HandIn, Resume, ShowdownPick), view=ShowdownView)
