"""`parlour check`: tries what operators get wrong, and changes nothing."""

from collections.abc import Callable
from contextlib import ExitStack

import click

from parlour.basics.errors import OperatorError
from parlour.database.cron import check_cron
from parlour.database.fitness import check_extensions, check_notifications, check_server, connected
from parlour.server.database import database_of
from parlour.server.front.caddy import read_domain
from parlour.settings import Settings, read_settings
from parlour.settings.values import text


class Report:
    def __init__(self) -> None:
        self.has_failed = False

    def attempt(self, subject: str, trial: Callable[[], str]) -> bool:
        """Prints what the trial returns, or the `OperatorError` that it raises."""
        try:
            click.echo(f"ok    {subject}: {trial()}")
        except OperatorError as error:
            click.echo(f"FAIL  {subject}: {error}")
            self.has_failed = True
            return False
        return True


@click.command()
@click.argument("url", required=False)
def check(url: str | None) -> None:
    """Try the database, and the running server at URL through its proxy."""
    settings, report = read_settings(), Report()
    check_database(settings, report)
    domain = text("PARLOUR_DOMAIN")
    if url := url or settings.public_url or (domain and read_domain(domain) + settings.root_path):
        check_address(url if "://" in url else f"https://{url}", report)
    else:
        click.echo("To try the proxy and a socket too, add the address that players open.")
    if report.has_failed:
        raise SystemExit(1)


def check_database(settings: Settings, report: Report) -> None:
    url = ""

    def reach() -> str:
        nonlocal url
        url = held.enter_context(database_of(settings))
        with connected(url) as connection:
            check_server(connection)
            check_extensions(connection)
            where = "in DATABASE_URL" if settings.database_url else f"private, in {settings.data_dir}"
            return f"PostgreSQL {connection.info.server_version // 10000}, {where}."

    def listen() -> str:
        check_notifications(url, settings.listen_url)
        return "Notifications arrive."

    def cron() -> str:
        with connected(url) as connection:
            return "pg_cron runs retention." if check_cron(connection) else "None here, so workers run retention."

    with ExitStack() as held:
        if report.attempt("database", reach):
            report.attempt("listening", listen)
            report.attempt("cron", cron)


def check_address(url: str, report: Report) -> None:
    from parlour.cli.check.address import Address  # noqa: PLC0415 - no other command needs an HTTP client

    address = Address(url)
    if report.attempt("address", address.reach):
        report.attempt("Host", address.host)
        report.attempt("X-Forwarded-For", address.client)
        report.attempt("X-Forwarded-Proto", address.scheme)
        report.attempt("socket", address.socket)
