"""Checks a database's address. libpq quotes the parts that it cannot read, and one of them may be the password."""

import re

import psycopg
from psycopg.conninfo import conninfo_to_dict

from parlour.basics.errors import OperatorError


def check_url(variable: str, url: str) -> None:
    if not is_well_formed(url):
        raise OperatorError(
            f"{variable} cannot be read. Write it as postgresql://user:password@host:5432/database, "
            "with any @ / ? % or space in the password percent-encoded."
        )


def is_well_formed(url: str) -> bool:
    """A bare @ or / in a password shifts the rest of it into the host, the port or the database's name."""
    try:
        parts = conninfo_to_dict(url)
    except (psycopg.ProgrammingError, UnicodeError):
        return False
    host, port, name = (str(parts.get(part, "")) for part in ("host", "port", "dbname"))
    return ("@" not in host or host.startswith("/")) and "@" not in name and bool(re.fullmatch(r"[\d,]*", port))
