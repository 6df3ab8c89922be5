"""Whether a database can serve Parlour. Each failure is one line that says what to do."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from parlour.basics.errors import OperatorError
from parlour.database.calls import connection_options

OLDEST_MAJOR = 15
EXTENSIONS = ("unaccent", "fuzzystrmatch")
NOTIFICATION_SECONDS = 3


@contextmanager
def connected(url: str, variable: str = "DATABASE_URL") -> Iterator[psycopg.Connection]:
    try:
        with psycopg.connect(url, **connection_options(url)) as connection:
            yield connection
    except psycopg.errors.InsufficientPrivilege as error:
        raise OperatorError(
            f"The role in {variable} lacks a right ({first_line(error)}). Use the role that owns the database."
        ) from None
    except psycopg.OperationalError as error:
        if "session is read-only" in str(error):
            raise OperatorError(f"The database is read-only. Name the primary in {variable}.") from None
        raise OperatorError(f"Cannot reach the database; check {variable} ({first_line(error)})") from None


def first_line(error: psycopg.Error) -> str:
    return " ".join(str(error).partition("\n")[0].split())


def check_server(connection: psycopg.Connection) -> None:
    major = connection.info.server_version // 10000
    if major < OLDEST_MAJOR:
        raise OperatorError(f"This is PostgreSQL {major}. Use {OLDEST_MAJOR} or later.")
    encoding = connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise OperatorError(
            f"The database's encoding is {encoding}. Make one with `createdb --encoding UTF8 --template template0`."
        )
    if not connection.execute("SELECT FROM pg_collation WHERE collname = 'und-x-icu'").rowcount:
        raise OperatorError("This PostgreSQL lacks ICU, by which guesses are compared. Use a build that has it.")


def check_extensions(connection: psycopg.Connection) -> None:
    for extension in EXTENSIONS:
        if not connection.execute("SELECT FROM pg_available_extensions WHERE name = %s", [extension]).rowcount:
            raise OperatorError(f"This PostgreSQL lacks the {extension} extension. Install its contrib package.")


def check_notifications(url: str, listen_url: str | None) -> None:
    """A pooler in transaction mode accepts LISTEN and delivers nothing, and so does another database."""
    channel = f"parlour_probe_{secrets.token_hex(8)}"
    with connected(listen_url or url, "PARLOUR_LISTEN_URL" if listen_url else "DATABASE_URL") as listener:
        listener.execute(f"LISTEN {channel}")
        with connected(url) as speaker:
            speaker.execute(f"NOTIFY {channel}")
        heard = list(listener.notifies(timeout=NOTIFICATION_SECONDS, stop_after=1))
    if not heard:
        raise OperatorError(
            "Notifications do not arrive. Set PARLOUR_LISTEN_URL to the same database as DATABASE_URL, "
            "reached directly and not through a pooler."
        )
