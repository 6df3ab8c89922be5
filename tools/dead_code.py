"""Reports Python and SQL that nothing but a test uses. Both are found by name, so a namesake hides one."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from vulture import Vulture

ROOT = Path(__file__).parents[1]
PYTHON = ("service", "tools", "loadtests")
REGISTERING = ["@routes.*", "@*.command", "@task", "@validates_schema"]
CALLED_BY_LIBRARIES = [
    *("data_received", "pause_writing"),  # asyncio
    *("base_exceptions", "incr", "get_expiry", "reset"),  # limits
    *("WholeGameHook", "dependencies", "initialize", "finalize"),  # hatch
    *("Meta", "to_python"),  # marshmallow and werkzeug
]
KEPT_FOR_TESTS = ["crash", "game_kinds"]
FUNCTION = re.compile(r"^CREATE (?:FUNCTION|PROCEDURE) (\w+)", re.MULTILINE)


def dead_python() -> Iterator[str]:
    """Attributes and a schema's fields are left out: libraries read them."""
    vulture = Vulture(ignore_names=CALLED_BY_LIBRARIES + KEPT_FOR_TESTS, ignore_decorators=REGISTERING)
    vulture.scavenge([ROOT / folder for folder in PYTHON], exclude=["node_modules"])
    for item in vulture.get_unused_code():
        if item.typ not in {"attribute", "variable"} or item.name.isupper():
            yield f"{item.filename.relative_to(ROOT)}:{item.first_lineno}: {item.message}"


def dead_sql() -> Iterator[str]:
    paths = [path for path in (ROOT / "sql").rglob("*.sql") if "migrations" not in path.parts]
    sources = {path: re.sub(r"--.*", "", path.read_text()) for path in paths}
    callers = [*sources.values(), *(path.read_text() for path in (ROOT / "service").rglob("*.py"))]
    mentions = Counter(word for source in callers for word in re.findall(r"\w+", source))
    defined = [(path, name) for path, source in sources.items() for name in FUNCTION.findall(source)]
    mentions.subtract(name for _, name in defined)
    for path, name in defined:
        if not mentions[name] and not is_dispatched(path, name, mentions):
            yield f"{path.relative_to(ROOT)}: unused function '{name}'"


def is_dispatched(path: Path, name: str, mentions: Counter[str]) -> bool:
    """A game's hooks are called by a name that is put together, and so is the function for each type of command."""
    return "hooks" in path.parts or (name.startswith("command_") and mentions[name.removeprefix("command_")] > 0)


if __name__ == "__main__":
    sys.exit("\n".join([*dead_python(), *dead_sql()]) or None)
