"""Sketch: one player draws, the others guess."""

from marshmallow import Schema, ValidationError, validate, validates_schema

from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import choice, flag, moment, record, several, tag, text, whole
from parlour.api.schemas.game import GameShapes
from parlour.api.schemas.view import GameFrame


class SketchPlacing(Schema):
    seat = whole("Always in a view.", required=False)
    name = text("In place of the seat: whoever has this name, now or later.", longest=40, required=False)
    team = whole(least=1, most=4)

    @validates_schema
    def check_person(self, placing: dict[str, object], **_: object) -> None:
        if ("seat" in placing) == ("name" in placing):
            raise ValidationError("Give a seat or a name.", "seat")


class SketchSettings(Schema):
    words_from = choice(("list", "drawer"), "The drawer picks one of three, or types their own.")
    own_words = choice(("off", "only", "mixed"), "Whether the room's own list is used.")
    level = choice(("easy", "mixed", "hard"), "Of the built-in words.")
    theme = choice(("all", "animals", "food", "home", "nature", "travel", "play"), "Likewise.")
    seconds = whole(least=20, most=300)
    length = choice(("turns", "rounds", "minutes"), "Which of the next three ends the game.")
    turns_each = whole("Null for no end.", least=1, most=10, allow_none=True)
    rounds = whole(least=1, most=100)
    minutes = whole(least=1, most=120)
    sides = choice(("solo", "together", "teams"))
    teams = whole("How many, when `sides` is `teams`.", least=2, most=4)
    lineup = several(record(SketchPlacing), "Those left out are dealt evenly.", validate=validate.Length(max=200))
    scoring = choice(("timed", "flat"))
    order = choice(("fair", "random"))
    hints = flag()
    misspellings = flag("Whether one counts as right.")
    sprint = flag("For one game: six quick drawings by the host, under fixed settings.")


class SketchChoose(Move):
    """The drawer picks or types the word."""

    move = tag("choose")
    word = text()


class SketchReroll(Move):
    """Once a turn, the drawer asks for other words to pick from."""

    move = tag("reroll")


class SketchPoints(Schema):
    seat = whole()
    points = whole()


class SketchWrongGuess(Schema):
    seat = whole()
    text = text()


class SketchTeam(Schema):
    team = whole("From 1.")
    seats = several(whole())
    score = whole("It is also each member's score.")
    place = whole("Among the teams. Equal scores share a place.")
    to_beat = whole("All together, the room's best score so far, if it has one.", required=False)


class SketchDrawing(Schema):
    round = whole()
    word = text()
    drawer = whole()
    sheet = whole()
    guessed = several(whole(), "Seats, fastest first.")
    wrong = several(record(SketchWrongGuess), "Up to 24 of those that everyone saw.", required=False)


class SketchAudience(Schema):
    right = whole("How many spectators had the word.")
    of = whole("How many could have.")


class SketchView(GameFrame):
    kind = tag("sketch")
    phase = choice(("choosing", "drawing", "reveal", "finished"))
    settings = record(SketchSettings)
    round = whole("Counts turns, from 1.")
    rounds = whole("How many there will be if nobody comes or goes. Null while that is open.", allow_none=True)
    drawer = whole()
    mask = text("The word with `_` for each hidden letter. Null until it is chosen.", allow_none=True)
    direction = choice(("ltr", "rtl"), "The way the mask reads.")
    guessed = several(whole(), "The seats that have it right, fastest first.")
    earned = several(record(SketchPoints), "This round's points, the drawer's included.")
    teams = several(record(SketchTeam), "One, when all play together.", required=False)
    audience = record(SketchAudience, "At the reveal, if a spectator guessed.", required=False)
    ends = moment("While a game's minutes run, when they will be up.", required=False)
    choices = several(text(), "For the drawer, while choosing from a list.", required=False)
    may_reroll = flag("With `choices`.", required=False)
    word = text("For those who know it.", required=False)
    note = text("For the drawer: what the room's list says beside the word.", required=False)
    gallery = several(record(SketchDrawing), "Once finished.", required=False)


GAME = GameShapes(settings=SketchSettings, moves=(SketchChoose, SketchReroll), view=SketchView)
