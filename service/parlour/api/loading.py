"""Reads JSON into a schema, or refuses it. Knows no game, so a game's routes can use it."""

import json
from collections.abc import Iterator
from typing import Any, cast

from marshmallow import Schema, ValidationError

from parlour.basics.refusal import Refusal

Message = dict[str, Any]
# A schema spends microseconds on each value, known or not. No message comes near these.
MOST_FIELDS, MOST_VALUES, MOST_DEPTH = 256, 2000, 16


def parse_object(text: str | bytes) -> Message:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("bad_json", "That is not valid JSON.") from None
    if not isinstance(value, dict):
        raise Refusal("bad_json", "Expected a JSON object.")
    return value


def load(schema: Schema, raw: Message) -> Message:
    check_bulk(raw)
    try:
        return cast("Message", schema.load(raw))
    except ValidationError as error:
        raise bad_message(*next(problems(error.messages))) from None


def bad_message(field: str, problem: str) -> Refusal:
    return Refusal("bad_message", f"{field}: {problem}", {"field": field, "problem": problem})


def check_bulk(raw: Message) -> None:
    """Takes a level at a time, and counts what a value holds before it looks at any of it."""
    if len(raw) <= MOST_FIELDS and {dict, list}.isdisjoint(map(type, raw.values())):
        return
    level: list[tuple[str, object]] = [("", raw)]
    left = MOST_VALUES
    for _ in range(MOST_DEPTH):
        below: list[tuple[str, object]] = []
        for field, value in level:
            if isinstance(value, dict | list):
                most = min(left, MOST_FIELDS) if isinstance(value, dict) else left
                if len(value) > most:
                    problem = f"Holds too much: the limits are {MOST_FIELDS} fields, and {MOST_VALUES} values in all."
                    raise bad_message(field or "_schema", problem)
                left -= len(value)
                items = value.items() if isinstance(value, dict) else enumerate(value)
                below += [(field or label(key), inner) for key, inner in items]
        if not (level := below):
            return
    raise bad_message(level[0][0], f"Nested too deeply: the limit is {MOST_DEPTH} levels.")


def label(key: object) -> str:
    return ascii(str(key)[:40]).strip("'")[:40]


def problems(messages: object, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from problems(inner, (*path, label(key)))
    elif isinstance(messages, list):
        yield from problems(messages[0], path)
    else:
        yield ".".join(path), str(messages)
