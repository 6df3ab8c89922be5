"""Finds queries that read beyond their own room, from the plans that PostgreSQL's auto_explain reports."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from psycopg.errors import Diagnostic

from tests.support.strategies import Json

EXPLAIN_EVERYTHING = """
    LOAD 'auto_explain';
    SET auto_explain.log_nested_statements = on;
    SET auto_explain.log_format = json;
    SET auto_explain.log_level = info;
    SET auto_explain.log_min_duration = 0;
"""
ROOM_TABLES = """
    SELECT table_name::text FROM information_schema.columns WHERE table_schema = 'parlour' AND column_name = 'room_id'
"""
INDEXES = """
    SELECT index.relname, indexed.relname, pg_get_indexdef(indexrelid, 1, true), indpred IS NOT NULL
    FROM pg_index JOIN pg_class AS index ON index.oid = indexrelid JOIN pg_class AS indexed ON indexed.oid = indrelid
    WHERE indexed.relnamespace = 'parlour'::regnamespace
"""


def room_tables(connection: psycopg.Connection) -> list[str]:
    return ["rooms", *(name for (name,) in connection.execute(ROOM_TABLES))]


def nodes_of(plan: Json) -> Iterator[Json]:
    yield plan
    for child in plan.get("Plans", []):
        yield from nodes_of(child)


class PlanCheck:
    def __init__(self, connection: psycopg.Connection) -> None:
        self._connection = connection
        self._tables = room_tables(connection)
        self._indexes = {name: facts for name, *facts in connection.execute(INDEXES)}
        self._plans: set[str] = set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        self._connection.add_notice_handler(self._note)
        self._connection.execute(EXPLAIN_EVERYTHING)
        try:
            yield
        finally:
            self._connection.execute("SET auto_explain.log_min_duration = -1")
            self._connection.remove_notice_handler(self._note)

    def tables_read(self) -> set[str]:
        return {node["Relation Name"] for _query, node in self._nodes() if "Relation Name" in node}

    def faults(self) -> list[str]:
        return sorted({f"{fault}: {query}" for query, node in self._nodes() if (fault := self._fault_of(node))})

    def _note(self, notice: Diagnostic) -> None:
        # A statement that the client sent itself has no context. Only what the functions run is of interest.
        if notice.context and (plan := str(notice.message_primary).partition("plan:")[2]):
            self._plans.add(plan)

    def _nodes(self) -> Iterator[tuple[str, Json]]:
        for explained in map(json.loads, self._plans):
            query = " ".join(explained["Query Text"].split())
            yield from ((query, node) for node in nodes_of(explained["Plan"]))

    def _fault_of(self, node: Json) -> str | None:
        if node["Node Type"] == "Seq Scan" and node["Relation Name"] in self._tables:
            return f"scans {node['Relation Name']}"
        table, first_column, is_partial = self._indexes.get(node.get("Index Name"), (None, None, None))
        if table not in self._tables:
            return None
        room_column = "id" if table == "rooms" else "room_id"
        conditions = node.get("Index Cond", "")
        if re.search(rf"\({room_column} = ", node.get("Filter", "")) and f"({room_column} = " not in conditions:
            return f"finds its room by reading {node['Index Name']}"
        # A partial index that does not lead with the room is a short list in itself, such as the rooms that are due.
        is_short_list = is_partial and first_column != "room_id"
        if not is_short_list and f"({first_column} = " not in conditions:
            return f"reads all of {node['Index Name']}"
        return None
