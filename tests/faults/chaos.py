"""`make chaos`: faults in random order on one stack, with the ledger audited after each."""

import asyncio
import itertools
import secrets
import statistics
import time
from collections import defaultdict
from random import Random

import click

from tests.faults import client_faults, server_faults
from tests.faults.stack import running_stack
from tests.faults.trial import running_trial

# Each fault, its share of a hundred, and what is shorter than in the tests. The slow ones are rare.
DECK = [
    (server_faults.worker_killed, 30, {}),
    (server_faults.worker_killed_before_its_bell, 4, {}),
    (server_faults.worker_frozen, 4, {"seconds": 10}),
    (server_faults.all_workers_stopped, 3, {"seconds": 5}),
    (server_faults.listener_cut, 22, {}),
    (server_faults.listener_black_holed, 3, {}),
    (server_faults.all_listeners_black_holed, 1, {"seconds": 4}),
    (server_faults.database_crashed, 8, {}),
    (server_faults.standby_promoted, 3, {}),
    (server_faults.workers_upgraded, 2, {}),
    (client_faults.client_stops_reading, 2, {}),
    (client_faults.client_floods, 16, {}),
    (client_faults.client_vanishes, 1, {}),
    (client_faults.thousand_never_say_hello, 1, {}),
]


def dealt(random):
    cards = [(fault, options) for fault, share, options in DECK for _ in range(share)]
    while True:
        yield from random.sample(cards, len(cards))


async def run(stack, seed, count, minutes):
    """A run that fails or is out of time still reports the faults that it got through."""
    recoveries = defaultdict(list)
    async with asyncio.timeout(minutes * 60), running_trial(stack, seed) as trial:
        try:
            for number, (fault, options) in enumerate(itertools.islice(dealt(Random(seed)), count), 1):
                seconds = await trial.suffer(fault, **options)
                recoveries[fault.__name__].append(seconds)
                click.echo(f"{number:4}  {fault.__name__:30} {seconds:5.1f} s", err=True)
        finally:
            report(recoveries, trial.ledger)


def report(recoveries, ledger):
    click.echo(f"\n{'seconds to recover':30} {'faults':>6} {'median':>7} {'longest':>8}")
    for name in (fault.__name__ for fault, *_ in DECK if fault.__name__ in recoveries):
        seconds = recoveries[name]
        click.echo(f"{name:30} {len(seconds):6} {statistics.median(seconds):7.1f} {max(seconds):8.1f}")
    click.echo("\nThe ledger:")
    for what, total in sorted(ledger.totals.items()):
        click.echo(f"{total:9,}  {what}")
    click.echo(f"{ledger.memory:9,}  MiB in the largest worker")


@click.command()
@click.option("--seed", type=int, default=lambda: secrets.randbelow(10**6), help="Decides the order of the faults.")
@click.option("--faults", type=click.IntRange(1), default=100, show_default=True)
@click.option("--minutes", type=click.IntRange(1), default=30, show_default=True, help="Fail if it takes longer.")
def main(seed, faults, minutes):
    """Stops at the first broken promise."""
    click.echo(f"Seed {seed}")
    started = time.monotonic()
    with running_stack() as stack:
        try:
            asyncio.run(run(stack, seed, faults, minutes))
        except TimeoutError:
            if time.monotonic() - started < minutes * 60:
                raise
            raise SystemExit(f"Out of time after {minutes} minutes. Every audit until then passed.") from None
    click.echo(f"{faults} faults in {time.monotonic() - started:.0f} seconds, and every audit passed.")


if __name__ == "__main__":
    main()
