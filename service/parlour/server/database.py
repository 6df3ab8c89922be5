"""The database that a server or a command works on."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from parlour.database.cluster import private_cluster
from parlour.database.fitness import check_notifications
from parlour.database.install import install
from parlour.database.release import Release
from parlour.database.rules import change_rules, stored_rules
from parlour.settings import RULE_LIMITS, Settings, variable_of

RELEASE = Release()

log = logging.getLogger(__name__)


def database_of(settings: Settings) -> AbstractContextManager[str]:
    """Yields the address of DATABASE_URL's database, or of the private one."""
    return nullcontext(settings.database_url) if settings.database_url else private_cluster(settings.data_dir)


@contextmanager
def installed_database(settings: Settings, *, make_newest: bool = False) -> Iterator[str]:
    """Yields the database's address, once it is brought up to this build."""
    with database_of(settings) as url:
        install(url, RELEASE, RULE_LIMITS | settings.rule_limits, make_newest=make_newest)
        yield url


@contextmanager
def database_to_serve(settings: Settings) -> Iterator[str]:
    with installed_database(settings) as url:
        check_notifications(url, settings.listen_url)
        apply_rules(url, settings.rule_limits)
        yield url


def apply_rules(url: str, stated: dict[str, int]) -> None:
    """A stored rule that this start says nothing about is left alone."""
    for name, before in change_rules(url, stated).items():
        log.info("Changed a stored rule", extra={"rule": variable_of(name), "was": before, "now": stated[name]})
    for name, value in stored_rules(url).items():
        if name not in stated and value != RULE_LIMITS.get(name, value):
            log.info(
                "Kept a stored rule; `parlour rules reset` undoes it", extra={"rule": variable_of(name), "now": value}
            )
