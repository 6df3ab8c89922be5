"""JSON Schema to TypeScript, by json-schema-to-typescript."""

import json
import subprocess
from pathlib import Path

from tools.generate.definitions import Shape, reference

BANNER = "/* Generated from the marshmallow schemas by `make generate`. Do not edit. */"


def typescript(shapes: dict[str, Shape], frontend: Path) -> str:
    document = {
        "title": "Wire",
        "description": "Anything that crosses the wire.",
        "anyOf": [reference(name) for name in shapes],
        "components": {"schemas": {name: _titled(name, shape) for name, shape in shapes.items()}},
    }
    command = [str(frontend / "node_modules/.bin/json2ts"), "--bannerComment", BANNER]
    return subprocess.run(
        command, input=json.dumps(document), stdout=subprocess.PIPE, encoding="utf-8", cwd=frontend, check=True
    ).stdout


def _titled(name: str, shape: Shape) -> Shape:
    properties = {key: _plain(value) for key, value in shape.get("properties", {}).items()}
    return shape | {"title": name} | ({"properties": properties} if properties else {})


def _plain(shape: Shape) -> Shape:
    """The converter copies a definition whose reference has a description, and makes tuples of bounded lists."""
    shape = {key: value for key, value in shape.items() if key not in {"minItems", "maxItems"}}
    if "$ref" in shape:
        shape["anyOf"] = [{"$ref": shape.pop("$ref")}]
    if "items" in shape:
        shape["items"] = _plain(shape["items"])
    return shape
