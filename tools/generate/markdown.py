"""JSON Schema to the API reference."""

import json

from marshmallow import class_registry

from parlour.api.schemas.commands import Command, Move
from parlour.protocol import catalogue
from tools.generate.definitions import UNIONS, Shape, definitions

INTRODUCTION = """# API reference

Generated from the marshmallow schemas by `make generate`. [The protocol](protocol.md) says how these fit together,
and describes binary ink and close codes. A field marked `?` may be left out. A record that extends another has
that one's fields too."""

SECTIONS = {"ClientMessage": "To the server", "ServerMessage": "From the server", "GameView": "GameView"}
# The keywords that bound a value, and the unit that each pair counts.
BOUNDS = (("minimum", "maximum", ""), ("minLength", "maxLength", " characters"), ("minItems", "maxItems", " items"))


def markdown() -> str:
    shapes = definitions(Command, Move)
    blocks = [INTRODUCTION, "## HTTP", _routes(), f"An error is a 4xx or 503 with a {_link(catalogue.ERROR.__name__)}."]
    listed = set(UNIONS)
    for union, heading in SECTIONS.items():
        names = [schema.__name__ for schema in UNIONS[union]]
        blocks += [f"## {heading}", *(_record(name, shapes) for name in names)]
        listed.update(names)
    blocks += ["## Records", *(_record(name, shapes) for name in shapes if name not in listed)]
    return "\n\n".join(blocks) + "\n"


def _routes() -> str:
    rows = []
    for route in catalogue.ROUTES:
        body = _link(route.body.__name__) if route.body else ""
        answer = ("list of " if route.many else "") + _link(route.answer.__name__) if route.answer else ""
        rows.append([f"`{route.method} {route.path}`", body, f"{route.status} {answer}".strip(), route.about])
    return _table(["request", "body", "answer", "meaning"], rows)


def _record(name: str, shapes: dict[str, Shape]) -> str:
    """What it extends and its constants go in a sentence, and the rest of its own fields in a table."""
    base = _base(name, shapes)
    inherited = _rows(shapes[base]) if base else []
    lead, rows = [f"Extends {_link(base)}."] if base else [], []
    for row, field in zip(_rows(shapes[name]), shapes[name]["properties"].values(), strict=True):
        if row in inherited:
            continue
        key, value, meaning = row
        if len(_values(field)) == 1 and not meaning:
            lead.append(f"{key} is {value}.")
        else:
            rows.append(row)
    table = _table(["field", "value", "meaning"], rows) if rows else None
    return "\n\n".join(filter(None, [f"### {name}", shapes[name].get("description"), " ".join(lead), table]))


def _base(name: str, shapes: dict[str, Shape]) -> str | None:
    """The nearest ancestor that the reference lists, and all of whose fields the record has."""
    keys = shapes[name]["properties"].keys()
    ancestors = (kind.__name__ for kind in class_registry.get_class(name).__mro__[1:])
    return next((each for each in ancestors if each in shapes and shapes[each]["properties"].keys() <= keys), None)


def _rows(shape: Shape) -> list[list[str]]:
    return [
        [f"`{key}`" if key in shape.get("required", ()) else f"`{key}?`", _type(field), field.get("description", "")]
        for key, field in shape["properties"].items()
    ]


def _values(shape: Shape) -> list[object]:
    return [shape["const"]] if "const" in shape else shape.get("enum", [])


def _type(shape: Shape) -> str:
    if "$ref" in shape:
        return _link(shape["$ref"].rpartition("/")[2])
    if members := shape.get("anyOf") or shape.get("allOf"):
        return " or ".join(map(_type, members))
    if values := _values(shape):
        return " or ".join(f"`{json.dumps(value)}`" for value in values)
    kinds = shape.get("type", "anything")
    return " or ".join(_kind(kind, shape) for kind in ([kinds] if isinstance(kinds, str) else kinds))


def _kind(kind: str, shape: Shape) -> str:
    if kind == "null":
        return "`null`"
    words = f"list of {_type(shape['items'])}" if kind == "array" else kind
    for least, most, unit in BOUNDS:
        # Every whole number fits PostgreSQL's integer; only a tighter bound is news.
        if shape.get(most, 2**31) < 2**31 - 1:
            words += f" ({shape.get(least, 0)} to {shape[most]}{unit})"
    return words


def _link(name: str) -> str:
    return f"[{name}](#{name.lower()})"


def _table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)
