"""`make bench-data`: the same calls against a small database and two that hold ten times as much, in turn."""

import sys
from contextlib import ExitStack
from statistics import median

import click

from loadtests.data.commands import Round
from loadtests.data.crowd import store_rooms
from loadtests.stack import throwaway_cluster
from tests.support.databases import Databases
from tests.support.plans import PlanCheck
from tests.support.table import Table

BACKLOG = 1000
WARM_UP_ROUNDS = 10
TARGET = 1.2
COUNTS = "SELECT (SELECT count(*) FROM rooms), (SELECT count(*) FROM chat_lines), (SELECT count(*) FROM ink)"


def prepare(name: str, table: Table, rooms: int, history: int) -> Round:
    store_rooms(table, rooms, history)
    played = Round(table, BACKLOG * history)
    table.sql("VACUUM ANALYZE")
    click.echo("{:20} {:7,} rooms, {:9,} lines, {:9,} chunks".format(name, *table.sql(COUNTS)[0]))
    return played


def print_ratios(rounds: dict[str, Round]) -> float:
    """Returns the worst. Each is the median of the ratios within a turn, so a noisy moment weighs on both sides."""
    (base_name, base), *larger = rounds.items()
    click.echo(f"\n{'':14} {base_name + ', ms':>10}" + "".join(f"{name:>22}" for name, _ in larger))
    worst = 0.0
    for call, base_seconds in base.seconds.items():
        ratios = [
            median(more / less for more, less in zip(played.seconds[call], base_seconds, strict=True))
            for _, played in larger
        ]
        worst = max(worst, *ratios)
        click.echo(f"{call:14} {median(base_seconds) * 1000:10.2f}" + "".join(f"{ratio:22.2f}" for ratio in ratios))
    return worst


def plan_faults(table: Table, played: Round) -> list[str]:
    check = PlanCheck(table.connection)
    with check.watching():
        played.play()
    return check.faults()


@click.command()
@click.option("--rooms", type=click.IntRange(10), default=5000, show_default=True, help="In the small database.")
@click.option("--turns", type=click.IntRange(1), default=60, show_default=True)
def main(rooms: int, turns: int) -> None:
    """Print what each call costs with ten times the rooms, and ten times the chat and ink. Exits with 1 on a scan."""
    sizes = {"base": (rooms, 1), "10 x rooms": (10 * rooms, 1), "10 x chat and ink": (rooms, 10)}
    with throwaway_cluster() as cluster, ExitStack() as connections:
        databases = Databases(cluster.conninfo())
        tables = {name: Table(connections.enter_context(databases.fresh())) for name in sizes}
        for table in tables.values():
            connections.enter_context(table.connection)
        rounds = {name: prepare(name, tables[name], *size) for name, size in sizes.items()}
        order = list(rounds.values())
        for turn in range(-WARM_UP_ROUNDS, turns):
            order.append(order.pop(0))
            for played in order:
                if turn == 0:
                    played.seconds.clear()
                played.play()
        worst = print_ratios(rounds)
        faults = sorted({fault for name in sizes for fault in plan_faults(tables[name], rounds[name])})
    click.echo("\n".join(["", *faults, f"Queries that read beyond their room: {len(faults)}"]))
    click.echo(f"worst_ratio={worst:.2f} (the target is at most {TARGET})")
    sys.exit(bool(faults))


main()
