"""The database that a server or a command works on."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from parlour.database.cluster import private_cluster
from parlour.database.fitness import check_notifications
from parlour.database.install import install
from parlour.database.release import Release
from parlour.settings import Settings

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


@contextmanager
def database_to_serve(settings: Settings) -> Iterator[str]:
    with installed_database(settings, replace_limits=True) as url:
        check_notifications(url, settings.listen_url)
        yield url
