"""`make bench [ARGS=...]`. Linux only."""

import resource
import sys
from collections.abc import Callable

import click
import uvloop

from loadtests.bench import comparisons, crowds, guessing, hosting, measures
from loadtests.bench.ceiling import measure_ceiling
from loadtests.bench.neighbours import measure_neighbours

PARTS = (
    "cpu",
    "capacity",
    "verdicts",
    "guess",
    "slow",
    "quiet",
    "memory",
    "recovery",
    "workers",
    "ceiling",
    "neighbours",
    "bytes",
    "thousand",
    "asgi",
    "wake",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(("all", *PARTS)))
@click.option("--rooms", type=click.IntRange(1, 400), default=80, show_default=True, help="For cpu, asgi.")
@click.option("--seconds", type=click.IntRange(1, 15), default=10, show_default=True, help="Of each run.")
@click.option("--repeats", type=click.IntRange(1, 7), default=5, show_default=True, help="Of each case.")
@click.option("--step", type=click.IntRange(10, 200), default=40, show_default=True, help="Rooms added, for capacity.")
def main(parts: tuple[str, ...], rooms: int, seconds: int, repeats: int, step: int) -> None:
    """Measures Parlour, by default its CPU beside Socket.IO's."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    wanted = set(PARTS if "all" in parts else parts or ["cpu"])
    others: dict[str, Callable[[], None]] = {
        "capacity": lambda: comparisons.compare_capacity(step, (seconds + 1) // 2),
        "verdicts": lambda: guessing.measure_verdicts(seconds),
        "guess": lambda: guessing.measure_guess_cpu((seconds + 1) // 2, repeats),
        "slow": lambda: guessing.measure_slow_commits(seconds, repeats),
        "quiet": lambda: measures.measure_quiet((seconds + 1) // 2),
        "memory": measures.measure_memory,
        "recovery": measures.measure_recovery,
        "workers": lambda: measures.measure_workers(seconds),
        "ceiling": lambda: uvloop.run(measure_ceiling((seconds + 1) // 2)),
        "neighbours": lambda: uvloop.run(measure_neighbours((seconds + 1) // 2)),
        "bytes": crowds.measure_crowd_bytes,
        "thousand": lambda: crowds.measure_thousand(seconds),
        "asgi": lambda: hosting.compare_servers(rooms, seconds, repeats),
        "wake": lambda: hosting.measure_waking(repeats),
    }
    for part, measure in others.items():
        if part in wanted:
            measure()
            sys.stdout.flush()
    if "cpu" in wanted:
        print(f"cpu_ratio={comparisons.compare_cpu(rooms, seconds, repeats):.3f}")


main(prog_name="make bench")
