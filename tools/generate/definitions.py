"""The wire as JSON Schema: a definition for each marshmallow schema, and one for each union of them."""

import inspect
from collections.abc import Iterable
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from parlour.api.schemas.view import GameFrame
from parlour.games import GAMES
from parlour.protocol import catalogue

Shape = dict[str, Any]

UNIONS = {
    "ClientMessage": catalogue.CLIENT_MESSAGES,
    "ServerMessage": catalogue.SERVER_MESSAGES,
    "GameView": catalogue.GAME_VIEWS,
}


def definitions(*extra: type[Schema]) -> dict[str, Shape]:
    named: dict[str, type[Schema]] = {}

    def name_of(schema: Schema | type[Schema]) -> str:
        kind = schema if isinstance(schema, type) else type(schema)
        if named.setdefault(kind.__name__, kind) is not kind:
            raise SystemExit(f"Two schemas are named {kind.__name__}: rename one.")
        return kind.__name__

    def any_game(_converter: object, field: fields.Field[Any], ret: Shape) -> Shape:
        """A field that nests the common frame holds the view of any one game."""
        if isinstance(field, fields.Nested) and field.nested is GameFrame:
            for keyword in ("$ref", "allOf"):
                ret.pop(keyword, None)
            return {"anyOf": [reference("GameView"), *([{"type": "null"}] if field.allow_none else [])]}
        return {}

    plugin = MarshmallowPlugin(schema_name_resolver=name_of)
    spec = APISpec("Parlour", "1", "3.1.0", plugins=[plugin])
    converter: Any = plugin.converter
    converter.add_attribute_function(any_game)
    for schema in (*_roots(), *extra):
        converter.resolve_nested_schema(schema)

    shapes: dict[str, Shape] = spec.to_dict()["components"]["schemas"]
    for name, shape in shapes.items():
        shape["additionalProperties"] = False
        if about := named[name].__doc__:
            shape["description"] = inspect.cleandoc(about)
    unions = {name: {"anyOf": [reference(each.__name__) for each in members]} for name, members in UNIONS.items()}
    return unions | dict(sorted(shapes.items()))


def reference(name: str) -> Shape:
    return {"$ref": f"#/components/schemas/{name}"}


def _roots() -> Iterable[type[Schema]]:
    for members in UNIONS.values():
        yield from members
    yield from (game.settings for game in GAMES.values())
    yield from (schema for route in catalogue.ROUTES for schema in (route.body, route.answer) if schema)
    yield catalogue.ERROR
