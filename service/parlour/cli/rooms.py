"""`parlour rooms` and `parlour sweep`."""

from datetime import UTC, datetime
from typing import Any

import click

from parlour.basics.errors import OperatorError
from parlour.cli.database import call, look
from parlour.database.calls import call_once
from parlour.server.database import RELEASE, installed_database
from parlour.settings import read_settings

ROW = "{:<7} {:>9}  {:<24} {:<17} {:<17} {}"


def counted(rooms: int) -> str:
    return f"{rooms:,} room{'' if rooms == 1 else 's'}"


def moment(unix_ms: int) -> str:
    return f"{datetime.fromtimestamp(unix_ms / 1000, UTC):%Y-%m-%d %H:%M}"


def printable(typed: str | None) -> str:
    """Anyone can write a topic or a line, and a terminal obeys control characters."""
    return "".join(letter for letter in typed or "-" if letter.isprintable())


def report_line(report: dict[str, Any]) -> str:
    return f"{moment(report['reported_at'])}  {printable(report['name'])}: {printable(report['reason'])}"


@click.group(invoke_without_command=True)
@click.pass_context
def rooms(context: click.Context) -> None:
    """List rooms and their reports, look into one, bar its maker, or delete some."""
    if context.invoked_subcommand is None:
        context.invoke(show)


@rooms.command("list")
def show() -> None:
    """Print every room, the oldest first, and then any reports. Times are UTC."""
    stored = look("list_rooms", empty=[])
    click.echo(ROW.format("CODE", "CONNECTED", "GAME", "LAST ACTION", "EXPIRES", "PUBLIC TOPIC"))
    for room in stored:
        game = f"{room['game']}/{room['phase']}" if room["game"] else "-"
        times = moment(room["acted_at"]), moment(room["expires_at"])
        click.echo(ROW.format(room["code"] or "-", room["connected"], game, *times, printable(room["topic"])))
    if reports := [f"{room['code']:<7} {report_line(report)}" for room in stored for report in room.get("reports", ())]:
        click.echo("\n".join(["", "REPORTS", *reports]))


@rooms.command("show")
@click.argument("code")
@click.option("--lines", type=click.IntRange(1, 10_000), default=50, show_default=True, help="How much of the chat.")
def inspect(code: str, lines: int) -> None:
    """Print a room's reports and its recent chat, private and deleted lines included."""
    room = look("inspect_room", code, lines, empty=None)
    if room is None:
        raise OperatorError("This database has no rooms.")
    click.echo(f"TOPIC\n{printable(room['topic'])}\n\nREPORTS")
    click.echo("\n".join(map(report_line, room["reports"])) or "-")
    click.echo("\nCHAT")
    for line in room["lines"]:
        speaker = f"{printable(line['name'])}:" if line["name"] else "*"
        click.echo(f"{'[deleted] ' if line['deleted'] else ''}{speaker} {printable(line['text'])}")


@rooms.command()
@click.argument("code")
def bar(code: str) -> None:
    """Take a room off the public list, and keep its maker's address from listing any room."""
    if call("bar_maker", code):
        click.echo("No room made from that address is listed, or can be.")
    else:
        click.echo("The room cannot be listed. Its maker's address was not recorded, so they can list another.")


@rooms.command()
def bars() -> None:
    """Print the bars, by the code of the room that earned each."""
    for barred in look("list_bars", empty=[]):
        click.echo(f"{barred['code']:<7} {moment(barred['barred_at'])}  {printable(barred['topic'])}")


@rooms.command()
@click.argument("code")
def unbar(code: str) -> None:
    """Lift a bar."""
    if not call("lift_bar", code):
        raise OperatorError("No bar goes by that code. `parlour rooms bars` lists them.")
    click.echo("The bar is lifted.")


@rooms.command()
@click.argument("codes", nargs=-1, required=True)
def delete(codes: tuple[str, ...]) -> None:
    """Delete rooms at once. Those inside are told. If a code is unknown, nothing is deleted."""
    click.echo(f"Deleted {counted(call('delete_rooms', list(codes)))}.")


@click.command()
def sweep() -> None:
    """Delete the rooms whose time is up, now."""
    deleted = 0
    with installed_database(read_settings()) as url:
        while (batch := call_once(url, RELEASE.schema, "sweep_batch"))["more"]:
            deleted += batch["rooms"]
    click.echo(f"Deleted {counted(deleted)}.")
