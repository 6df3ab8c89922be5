"""Loads the filter's lists: core/filter/lists/<language>.txt. docs/keeping-order.md has their format."""

import re
from collections.abc import Iterable
from itertools import product
from pathlib import Path

import psycopg

ALTERNATIVES = re.compile(r"\(([^()]*)\)")


def forms_of(entry: str) -> Iterable[str]:
    """`ca(t|r)(|s)` is cat, cats, car and cars."""
    return map("".join, product(*(part.split("|") for part in ALTERNATIVES.split(entry))))


def load_filter(connection: psycopg.Connection, paths: Iterable[Path]) -> None:
    for path in paths:
        by_rudeness: dict[bool, list[str]] = {True: [], False: []}
        for line in path.read_text("utf-8").splitlines():
            if line and not line.startswith("#"):
                entries = line.removeprefix("! ").split(", ")
                by_rudeness[not line.startswith("!")] += (form for entry in entries for form in forms_of(entry))
        for are_rude, forms in by_rudeness.items():
            connection.execute("SELECT add_filter_entries(%s, %s, %s)", [path.stem, are_rude, forms])
    connection.execute("ANALYZE filter_entries")
