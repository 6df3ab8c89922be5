"""Calls the database for a command."""

from typing import Any

from parlour.database.calls import call_once
from parlour.database.read_only import require_function, schema_to_ask
from parlour.server.database import RELEASE, database_of, installed_database
from parlour.settings import read_settings


def call(function: str, *arguments: object) -> Any:
    with installed_database(read_settings()) as url:
        return call_once(url, RELEASE.schema, function, *arguments)


def look(function: str, *arguments: object, empty: Any) -> Any:
    """Like `call`, but changes nothing, so the answer may be another build's. It is `empty` if there is none."""
    with database_of(read_settings()) as url:
        schema = schema_to_ask(url, RELEASE)
        if schema is None:
            return empty
        require_function(url, schema, function)
        return call_once(url, schema, function, *arguments)
