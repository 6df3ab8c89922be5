"""`make bench [ARGS=...]`. Linux only."""

import resource
import sys
from collections.abc import Callable

import click
import uvloop

from loadtests.bench import comparisons, crowds, guessing, hosting, measures
from loadtests.bench.ceiling import measure_ceiling
from loadtests.bench.evening.compare import compare_evenings, compare_players_held
from loadtests.bench.neighbours import measure_cliffs, measure_neighbours
from loadtests.bench.releases import run_own_benchmark, serving_release
from loadtests.bench.showdown import measure_showdown
from tests.upgrade.released import RELEASES

PARTS = (
    "evening",
    "held",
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
    "cliffs",
    "bytes",
    "thousand",
    "showdown",
    "asgi",
    "wake",
    "cpu",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(("all", *PARTS)))
@click.option("--rooms", type=click.IntRange(1, 400), default=80, show_default=True, help="For cpu, evening, asgi.")
@click.option("--seconds", type=click.IntRange(1, 15), default=10, show_default=True, help="Of each run.")
@click.option("--repeats", type=click.IntRange(1, 7), default=5, show_default=True, help="Of each case.")
@click.option("--step", type=click.IntRange(1, 200), default=40, show_default=True, help="For capacity, held.")
@click.option("--most", type=click.IntRange(1, 1500), default=800, show_default=True, help="Rooms seated, for held.")
@click.option("--crowd", type=click.IntRange(10, 500), default=500, show_default=True, help="For cliffs, showdown.")
@click.option("--only", multiple=True, help="A neighbour or a cliff, by the name of its row.")
@click.option("--beside", type=click.Choice(list(RELEASES)), help="Measure that release first, in the same way.")
def main(
    parts: tuple[str, ...],
    rooms: int,
    seconds: int,
    repeats: int,
    step: int,
    most: int,
    crowd: int,
    only: tuple[str, ...],
    beside: str | None,
) -> None:
    """Measures Parlour, by default its CPU beside Socket.IO's."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    wanted = set(PARTS if "all" in parts else parts or ["cpu"])
    # Some return their main figure.
    measurements: dict[str, Callable[[], float | None]] = {
        "cpu": lambda: comparisons.compare_cpu(rooms, seconds, repeats),
        "evening": lambda: compare_evenings(rooms),
        "held": lambda: compare_players_held(step, most),
        "capacity": lambda: comparisons.compare_capacity(step, (seconds + 1) // 2),
        "verdicts": lambda: guessing.measure_verdicts(seconds),
        "guess": lambda: guessing.measure_guess_cpu((seconds + 1) // 2, repeats),
        "slow": lambda: guessing.measure_slow_commits(seconds, repeats),
        "quiet": lambda: measures.measure_quiet((seconds + 1) // 2),
        "memory": measures.measure_memory,
        "recovery": measures.measure_recovery,
        "workers": lambda: measures.measure_workers(seconds),
        "ceiling": lambda: uvloop.run(measure_ceiling((seconds + 1) // 2)),
        "neighbours": lambda: measure_neighbours((seconds + 1) // 2, only),
        "cliffs": lambda: measure_cliffs((seconds + 1) // 2, crowd, only),
        "bytes": crowds.measure_crowd_bytes,
        "thousand": lambda: crowds.measure_thousand(seconds),
        "showdown": lambda: measure_showdown(crowd),
        "asgi": lambda: hosting.compare_servers(rooms, seconds, repeats),
        "wake": lambda: hosting.measure_waking(repeats),
    }
    for part in filter(wanted.__contains__, PARTS):
        before = measure_release(beside, part, measurements[part], seconds) if beside else None
        figure = measurements[part]()
        if before and figure:
            print(f"{part}: {figure:.3g} beside {before:.3g} of {beside}, which is {figure / before:.2f} times")
        sys.stdout.flush()


def measure_release(commit: str, part: str, measure: Callable[[], float | None], seconds: int) -> float | None:
    """A target that the release misses is no failure of this run."""
    print(f"{commit}:", flush=True)
    try:
        with serving_release(commit) as folder:
            if part != "ceiling":
                return measure()
            run_own_benchmark(folder, part, "--seconds", seconds)
    except SystemExit as failure:
        print(failure)
    finally:
        print("This build:", flush=True)
    return None


main(prog_name="make bench")
