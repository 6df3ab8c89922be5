"""Intercept: two teams pass coded messages in the open."""

from typing import Any

from marshmallow import Schema, fields, validate

from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import choice, flag, record, several, tag, text, whole
from parlour.api.schemas.game import GameShapes
from parlour.api.schemas.view import GameFrame

TEAMS = ("a", "b")
WAYS_TO_WIN = ("interceptions", "miscommunications", "holding_out", "tokens", "keywords")


def digits(about: str | None = None, **options: Any) -> fields.List[Any]:
    return several(whole(least=1, most=4), about, validate=validate.Length(equal=3), **options)


def texts(count: int, about: str | None = None, **options: Any) -> fields.List[Any]:
    return several(text(), about, validate=validate.Length(equal=count), **options)


class InterceptSettings(Schema):
    seconds = whole("For coding, guessing and the tiebreak. Null for no limit.", least=10, most=600, allow_none=True)
    own_words = choice(("off", "only", "mixed"), "Whether keywords come from the room's own list.")


class InterceptSide(Move):
    """A player picks a team."""

    move = tag("side")
    team = choice(TEAMS, "Null leaves it to the shuffle.", allow_none=True)


class InterceptDeal(Move):
    """Any player fixes the teams and has the keywords dealt."""

    move = tag("deal")


class InterceptClues(Move):
    """A codemaster hands in their clues, at any step since they got the code."""

    move = tag("clues")
    clues = texts(3, "In the order of the code.")


class InterceptDraft(Move):
    """Saves unfinished clues or tiebreak answers, which count if time runs out."""

    move = tag("draft")
    words = several(
        text(), "Any may be blank. In the tiebreak, a blank changes nothing.", validate=validate.Length(max=4)
    )
    place = whole("Saves the first word as this clue, and leaves the others.", least=1, most=3, required=False)


class InterceptPick(Move):
    """Saves a guesser's digits, which count as their proposal if they have made none when time runs out."""

    move = tag("pick")
    code = digits()


class InterceptPropose(Move):
    """A guesser tells their team what they think the code is."""

    move = tag("propose")
    code = digits()
    along = flag("A shared device sends it along with its holder's. It earns no award.", required=False)


class InterceptNext(Move):
    """Any player moves on from a result."""

    move = tag("next")


class InterceptMoveCursor(Move):
    """In the tiebreak, tells a player's team which box they are in."""

    move = tag("cursor")
    place = whole("Null for none.", least=1, most=4, allow_none=True)


class InterceptAnswer(Move):
    """In the tiebreak, a player fills or empties one of their team's four boxes."""

    move = tag("answer")
    place = whole(least=1, most=4)
    word = text("May be blank.")


class InterceptKeywords(Move):
    """In the tiebreak, a player hands in their team's guesses at the other's keywords."""

    move = tag("keywords")
    words = texts(4, "For keywords 1 to 4. A blank leaves its box as the team has it.")


class InterceptTeam(Schema):
    seats = several(whole())
    codemaster = whole("Who holds this team's code, until it is shown.", allow_none=True)
    guessers = several(whole(), "While guessing, the seats that have to agree.")
    locked = flag("Its guess, or its tiebreak answers, are in.")
    interceptions = whole()
    miscommunications = whole()
    keywords = texts(4, "Once finished.", required=False)
    answers = texts(4, "Once finished, its guesses at the other team's keywords.", required=False)
    marks = several(flag(), "Which of those were right.", required=False)


class InterceptTeams(Schema):
    a = record(InterceptTeam)
    b = record(InterceptTeam)


class InterceptTurn(Schema):
    round = whole()
    team = choice(TEAMS)
    codemaster = whole()
    code = digits()
    clues = texts(3, "Empty where none was written.")
    own_guess = digits(allow_none=True)
    rival_guess = digits(allow_none=True)
    missed = flag("A miscommunication for this team.")
    intercepted = flag("An interception for the other.")


class InterceptOpenTurn(Schema):
    code = digits()
    clues = texts(3, "Your draft, or what you handed in.")
    handed_in = flag()


class InterceptCursor(Schema):
    seat = whole()
    place = whole("The tiebreak box that this seat is in.")


class InterceptProposal(Schema):
    seat = whole()
    code = digits()


class InterceptView(GameFrame):
    kind = tag("intercept")
    phase = choice(("teams", "coding", "guessing", "result", "tiebreak", "finished"))
    settings = record(InterceptSettings)
    round = whole("From 1; 0 while sides are picked.")
    rounds = whole("The last round that can be played.")
    team = choice(TEAMS, "Whose code is in play.", allow_none=True)
    codemaster = whole("The seat that holds the code in play.", allow_none=True)
    clues = texts(3, "For the code in play, once guessing has begun.", allow_none=True)
    interceptor = choice(TEAMS, "In the game for three, the team that only intercepts.", allow_none=True)
    crowded = choice(TEAMS, "The team that too many have picked. `deal` is refused meanwhile.", allow_none=True)
    teams = record(InterceptTeams)
    turns = several(record(InterceptTurn), "Those whose codes have been shown, oldest first.")
    winners = several(choice(TEAMS))
    won_by = choice(WAYS_TO_WIN, allow_none=True)
    your_team = choice(TEAMS, required=False)
    keywords = texts(4, "Your team's.", required=False)
    code = digits("In a result, the code that is shown. Otherwise, for a codemaster, their own.", required=False)
    your_turn = record(InterceptOpenTurn, "For a codemaster, until their code is shown.", required=False)
    proposals = several(record(InterceptProposal), "Your team's, earliest first.", required=False)
    guess = digits("Your team's, once it is locked.", required=False)
    cursors = several(record(InterceptCursor), "Your team's, in the tiebreak.", required=False)
    answers = texts(4, "In the tiebreak, what your team has typed or handed in.", required=False)


GAME = GameShapes(
    settings=InterceptSettings,
    moves=(
        InterceptSide,
        InterceptDeal,
        InterceptClues,
        InterceptDraft,
        InterceptPick,
        InterceptPropose,
        InterceptNext,
        InterceptMoveCursor,
        InterceptAnswer,
        InterceptKeywords,
    ),
    view=InterceptView,
)
