"""`parlour serve` and `parlour migrate`."""

from dataclasses import replace

import click
import segno

from parlour.cli.database import RELEASE, installed_database
from parlour.database.fitness import check_notifications
from parlour.server.addresses import EVERY_ADDRESS, lan_address, url_of
from parlour.server.child import Job
from parlour.server.listener import listen
from parlour.server.logs import start_logging
from parlour.server.supervisor import MAX_WORKERS, Supervisor
from parlour.settings import read_settings


@click.command()
@click.option("--host", envvar="PARLOUR_HOST", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", envvar="PORT", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", envvar="WEB_CONCURRENCY", type=click.IntRange(1, MAX_WORKERS), default=1, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on this network in, and show their address.")
def serve(host: str | None, port: int, workers: int, lan: bool) -> None:
    """Serve the games."""
    settings = read_settings()
    host = host or (EVERY_ADDRESS if lan else "127.0.0.1")
    start_logging(settings.log_level)
    listener = listen(host, port)
    supervisor = Supervisor(workers)
    with listener, installed_database(settings, replace_limits=True) as database_url:
        check_notifications(database_url, settings.listen_url)
        port = listener.getsockname()[1]
        click.echo(f"Parlour is at {url_of(host, port)}{settings.root_path}")
        if lan:
            shared = settings.public_url or (
                url_of(lan_address() if host == EVERY_ADDRESS else host, port) + settings.root_path
            )
            settings = replace(settings, public_url=shared)
            segno.make(shared, micro=False).terminal(compact=True)
            click.echo(f"Phones on this network can open {shared}")
        supervisor.run(Job(settings, database_url, RELEASE.schema, listener))


@click.command()
def migrate() -> None:
    """Bring the database up to this build. `serve` does so too."""
    with installed_database(read_settings(), make_newest=True):
        click.echo(f"The database is up to date ({RELEASE.schema}).")
