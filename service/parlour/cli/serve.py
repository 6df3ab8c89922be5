"""`parlour serve` and `parlour migrate`."""

from contextlib import closing
from dataclasses import replace
from ipaddress import ip_address

import click

from parlour.basics.errors import OperatorError
from parlour.cli.publishing import Publisher, show_address
from parlour.server.addresses import EVERY_ADDRESS, lan_address, reachable_host, url_of
from parlour.server.child import Job
from parlour.server.database import RELEASE, database_to_serve, installed_database
from parlour.server.front.caddy import caddy, read_domain
from parlour.server.front.tunnel import tunnel
from parlour.server.listener import listen
from parlour.server.logs import start_logging
from parlour.server.supervisor import MAX_WORKERS, Supervisor
from parlour.settings import read_settings

SEATS = click.IntRange(1, 2**31 - 1)


@click.command()
@click.option("--host", envvar="PARLOUR_HOST", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", envvar="PORT", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", envvar="WEB_CONCURRENCY", type=click.IntRange(1, MAX_WORKERS), default=1, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on this network in, and show their address.")
@click.option("--share", is_flag=True, help="Let friends anywhere in, through a tunnel. Only you can make rooms.")
@click.option("--domain", envvar="PARLOUR_DOMAIN", help="Serve HTTPS under this name, with Caddy.")
@click.option("--players", "max_players", type=SEATS, help="Players in a room. It is remembered.  [at first: 15]")
@click.option(
    "--spectators", "max_spectators", type=SEATS, help="Spectators in a room. It is remembered.  [at first: 15]"
)
@click.option("--screens", "max_screens", type=SEATS, help="Big screens in a room. It is remembered.  [at first: 5]")
def serve(
    host: str | None, port: int, workers: int, lan: bool, share: bool, domain: str | None, **limits: int | None
) -> None:
    """Serve the games."""
    if lan + share + bool(domain) > 1:
        raise OperatorError("Choose one of --lan, --share and --domain.")
    settings = read_settings(is_shared=share).with_limits(**limits)
    host = host or (EVERY_ADDRESS if lan else "127.0.0.1")
    start_logging(settings.log_level)
    with listen(host, port) as listener:
        supervisor = Supervisor(workers)
        bound, port = listener.getsockname()[:2]
        near = reachable_host(bound)
        program = tunnel(settings, near, port) if share else domain and caddy(settings, read_domain(domain), near, port)
        with database_to_serve(settings) as database_url:
            own_url = url_of(host, port) + settings.root_path
            click.echo(f"Parlour is at {own_url}")
            if lan:
                shared = url_of(lan_address() if host == EVERY_ADDRESS else host, port) + settings.root_path
                settings = replace(settings, public_url=settings.public_url or shared, own_url=own_url)
                show_address("Phones on this network can open", settings)
            elif ip_address(bound).is_loopback and not (program or settings.public_url or settings.trusted_proxies):
                click.echo("Only this computer can open that. Add --lan or --share (with make, LAN=1 or SHARE=1).")
            job = Job(settings, database_url, RELEASE.schema, listener)
            if not program:
                supervisor.run(listener, lambda: job)
                return
            with closing(Publisher(program, job, own_url if share else None)) as publisher:
                supervisor.run(listener, publisher.current_job)


@click.command()
def migrate() -> None:
    """Bring the database up to this build. `serve` does so too."""
    with installed_database(read_settings(), make_newest=True):
        click.echo(f"The database is up to date ({RELEASE.schema}).")
