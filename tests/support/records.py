"""JSON that reads as `view.game.phase`, and the check that it has the shape the schemas promise."""

import json
from functools import lru_cache

from marshmallow import fields

from parlour.api.schemas.replies import SERVER_MESSAGES
from parlour.games import GAMES


def remembering(schema):
    """Each message is much like the last, so a record within it is checked only when it is new."""
    for field in schema.fields.values():
        if isinstance(inner := getattr(field, "inner", field), fields.Nested):
            inner.schema.load = remembered(remembering(inner.schema).load)
    return schema


def remembered(load):
    load_text = lru_cache(maxsize=256)(lambda text, **options: load(json.loads(text), **options))
    return lambda value, **options: load_text(json.dumps(value), **options)


SCHEMAS = {schema().fields["type"].validate.comparable: remembering(schema()) for schema in SERVER_MESSAGES}
GAME_VIEWS = {kind: remembered(remembering(game.view()).load) for kind, game in GAMES.items()}


class Record(dict):
    def __getattr__(self, name):
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


def parse(text):
    return json.loads(text, object_hook=Record)


def checked(message):
    if game := message.get("game"):
        GAME_VIEWS[game["kind"]](game)
    SCHEMAS[message["type"]].load({**message, "game": None} if game else message)
    return message
