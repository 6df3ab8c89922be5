"""The database that a command works on."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from parlour.database.calls import call_once
from parlour.database.cluster import private_cluster
from parlour.database.install import install
from parlour.database.read_only import require_function, schema_to_ask
from parlour.database.release import Release
from parlour.settings import Settings, read_settings

RELEASE = Release()


def database_of(settings: Settings) -> AbstractContextManager[str]:
    """Yields the address of DATABASE_URL's database, or of the private one."""
    return nullcontext(settings.database_url) if settings.database_url else private_cluster(settings.data_dir)


@contextmanager
def installed_database(settings: Settings, *, replace_limits: bool = False, make_newest: bool = False) -> Iterator[str]:
    """Yields the database's address, once it is brought up to this build."""
    with database_of(settings) as url:
        install(url, RELEASE, settings.rule_limits, replace_limits=replace_limits, make_newest=make_newest)
        yield url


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
