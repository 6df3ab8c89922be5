"""Who Am I: everyone wears a character that only they cannot see, and asks their way to it."""

from typing import Any

from marshmallow import Schema
from quart import Blueprint

from parlour.api.rates import count_against_address, counting_unknown_codes
from parlour.api.requests import read_body
from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import choice, flag, record, several, tag, text, whole
from parlour.api.schemas.game import GameShapes
from parlour.api.schemas.route import Route
from parlour.api.schemas.view import GameFrame
from parlour.api.tokens import bearer_hash
from parlour.games.who_am_i.wikipedia import find_article
from parlour.worker import current_worker

ANSWERS = ("yes", "no", "unknown")
VOTES = (*ANSWERS, "discuss")


class WhoAmISettings(Schema):
    ends_when = choice(("all_but_one", "first", "all"), "Who must have guessed.")
    history = flag("Whether you see all your questions, or only the last.")
    own_words = choice(
        ("off", "only", "mixed"), "Whether the room's own list fills all notes, or those left blank.", required=False
    )
    topic = text("Shown, never enforced. Null for none.", longest=60, allow_none=True)
    ask_seconds = whole(least=30, most=300)
    vote_seconds = whole(least=10, most=120)
    discuss_seconds = whole(least=90, most=600)


class WhoAmIAssign(Move):
    """Writes, or rewrites, the note of your `target`."""

    move = tag("assign")
    character = text()
    link = text("An http or https address.", required=False, allow_none=True)


class WhoAmIDraft(Move):
    """Saves an unfinished note, which counts if it is never stuck on."""

    move = tag("draft")
    character = text("May be blank.", longest=600)


class WhoAmIAskAloud(Move):
    """Opens the vote on a question that you put to the table by voice."""

    move = tag("ask_aloud")


class WhoAmIAsk(Move):
    """Asks a yes-or-no question. One that names your character is taken as a guess."""

    move = tag("ask")
    text = text()


class WhoAmIGuess(Move):
    """Names your own character."""

    move = tag("guess")
    text = text()


class WhoAmIVote(Move):
    """Casts or changes your vote. A guess takes only `yes` and `no`."""

    move = tag("vote")
    vote = choice(VOTES)


class WhoAmIAccept(Move):
    """The asker takes the majority's answer."""

    move = tag("accept")


class WhoAmIDiscuss(Move):
    """The asker opens a discussion."""

    move = tag("discuss")


class WhoAmINext(Move):
    """The asker moves on from the result."""

    move = tag("next")


class WhoAmINote(Schema):
    seat = whole("Who wears it.")
    writer = whole("Whose job it is to write it.")
    written = flag()
    character = text("For the other players; for everyone once it is guessed or the game ends.", required=False)
    link = text("Shown with the character, if it has one.", required=False)
    place = whole("Null until it is guessed.", allow_none=True)
    turns = whole("Questions, guesses and turns that ran out.")


class WhoAmIBallot(Schema):
    seat = whole()
    vote = choice(VOTES, "Null while it is awaited.", allow_none=True)


class WhoAmITurn(Schema):
    number = whole()
    seat = whole()
    kind = choice(("question", "guess"))
    text = text()
    aloud = flag("It was asked by voice, and `text` only says so.", required=False)
    votes = several(record(WhoAmIBallot))
    answer = choice(ANSWERS, "Null while it is open. A right guess is `yes`.", allow_none=True)


class WhoAmIView(GameFrame):
    kind = tag("who_am_i")
    phase = choice(("assigning", "countdown", "asking", "voting", "deciding", "discussing", "result", "finished"))
    settings = record(WhoAmISettings)
    topic = text("The game's own, or else a public room's.", allow_none=True)
    notes = several(record(WhoAmINote), "In the order of the circle.")
    turn = whole("The seat whose turn it is.", allow_none=True)
    target = whole("While assigning, the seat that you write for.", required=False)
    asked = record(WhoAmITurn, "This turn's question or guess.", allow_none=True)
    majority = choice(ANSWERS, "While deciding or discussing, what `accept` would give.", required=False)
    history = several(record(WhoAmITurn), "Your own answered turns, oldest first. Once finished, everyone's.")


class WhoAmILookup(Schema):
    character = text(longest=200)


class WhoAmIArticle(Schema):
    title = text()
    link = text()


class WhoAmIOffer(Schema):
    article = record(
        WhoAmIArticle, "Null if none matches, in a Class room, or if Wikipedia is off or out of reach.", allow_none=True
    )


routes = Blueprint("who_am_i", __name__)


# A POST keeps the character out of addresses, and so out of logs.
@routes.post("/api/rooms/<code:code>/who-am-i/article")
async def offer_article(code: str) -> Any:
    worker = current_worker()
    token = bearer_hash()
    body = await read_body(WhoAmILookup)
    async with counting_unknown_codes():
        language = await worker.database.call("who_am_i_lookup_language", code, token)
    if language is None:
        return {"article": None}
    await count_against_address("look-ups", worker.settings.lookups_per_minute)
    return {"article": await find_article(worker.settings, language, body["character"])}


GAME = GameShapes(
    settings=WhoAmISettings,
    moves=(
        *(WhoAmIAssign, WhoAmIDraft, WhoAmIAsk, WhoAmIAskAloud, WhoAmIGuess),
        *(WhoAmIVote, WhoAmIAccept, WhoAmIDiscuss, WhoAmINext),
    ),
    view=WhoAmIView,
    routes=routes,
    documented_routes=(
        Route(
            "POST",
            "/api/rooms/{code}/who-am-i/article",
            "The Wikipedia article for a character. Needs the token of a player who is writing a note.",
            body=WhoAmILookup,
            answer=WhoAmIOffer,
        ),
    ),
)
