"""Turns incoming text into one of a closed set of messages, or a refusal that says what is wrong."""

from collections.abc import Mapping
from typing import cast

from marshmallow import Schema, validate

from parlour.api.loading import Message, load
from parlour.api.schemas.commands import PLAIN_MESSAGES, Command
from parlour.basics.refusal import Refusal
from parlour.games import GAMES


def tag_of(schema: Schema, field: str) -> str:
    return str(cast("validate.Equal", schema.fields[field].validate).comparable)


def moves_by_name() -> dict[str, dict[str, Schema]]:
    named: dict[str, dict[str, Schema]] = {}
    for kind, game in GAMES.items():
        for move in game.moves:
            named.setdefault(tag_of(move(), "move"), {})[kind] = move()
    return named


MESSAGES = {tag_of(schema(), "type"): schema() for schema in PLAIN_MESSAGES}
MOVES = moves_by_name()
SETTINGS: dict[str, Schema] = {kind: game.settings(partial=True) for kind, game in GAMES.items()}
COMMAND_ID = Command()


def command_id(raw: Message) -> str | None:
    """The id under which to answer, if the message has a usable one."""
    return None if COMMAND_ID.validate({"id": raw.get("id")}) else raw["id"]


def check_message(raw: Message) -> Message:
    kind = raw.get("type")
    if kind == "move":
        return check_move(raw)
    if not isinstance(kind, str) or kind not in MESSAGES:
        raise Refusal("unknown_type", "There is no message of that type.")
    message = load(MESSAGES[kind], raw)
    return check_setup(message) if kind in {"start", "setup"} else message


def check_move(raw: Message) -> Message:
    name = raw.get("move")
    if not isinstance(name, str) or name not in MOVES:
        raise Refusal("unknown_move", "No game has a move of that name.")
    move, kinds = load_for_games(MOVES[name], raw)
    return {**move, "kinds": kinds}


def check_setup(message: Message) -> Message:
    named = message.get("game")
    if named is not None and named not in SETTINGS:
        raise Refusal("unknown_game", "There is no game of that name.")
    settings, kinds = load_for_games({named: SETTINGS[named]} if named else SETTINGS, message.get("settings", {}))
    return {**message, "settings": settings, "kinds": kinds}


def load_for_games(schemas: Mapping[str, Schema], raw: Message) -> tuple[Message, list[str]]:
    """Only the database knows the room's game, so this lists the games whose schemas accept the value."""
    accepted: dict[str, Message] = {}
    refusals: list[tuple[int, Refusal]] = []
    for kind, schema in schemas.items():
        try:
            accepted[kind] = load(schema, raw)
        except Refusal as refusal:
            refusals.append((len(raw.keys() - schema.fields.keys()), refusal))
    if not accepted:
        raise min(refusals, key=lambda unknown_fields: unknown_fields[0])[1]
    return next(iter(accepted.values())), list(accepted)
