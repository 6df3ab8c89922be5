"""Parlour beside the peer."""

import statistics
from collections.abc import Iterator
from contextlib import closing, contextmanager

import psycopg

from loadtests.bench.drawing import Run, draw, spread
from loadtests.bench.parlour_side import ParlourSide
from loadtests.bench.peer_side import PeerSide, peer_stack
from loadtests.bench.side import Side
from loadtests.bench.swarm import Swarm
from loadtests.stack import parlour_stack

WARM_UP_SECONDS = 4
HELD_MS = 100
MOST_ROOMS = 800


@contextmanager
def both_sides() -> Iterator[tuple[ParlourSide, PeerSide]]:
    """Each has a PostgreSQL of its own, with the same settings. One idles while the other is measured."""
    with parlour_stack(servers=2) as ours, peer_stack() as theirs, closing(Swarm()) as swarm:
        yield ParlourSide(swarm, ours), PeerSide(swarm, theirs)


def compare_cpu(rooms: int, seconds: int, repeats: int) -> float:
    with both_sides() as (parlour, peer):
        runs: dict[Side, list[Run]] = {peer: [], parlour: []}
        for side in runs:
            side.grow_to(rooms)
            draw(side, WARM_UP_SECONDS)
        for _ in range(repeats):
            for side, done in runs.items():
                done.append(draw(side, seconds))
                print(f"{side.name:10} {done[-1]}")
        with psycopg.connect(parlour.stack.database_url) as connection:
            stored = connection.execute("SELECT count(*) FROM parlour.ink").fetchall()[0][0]
        sent = sum(len(room.sent_at) for room in parlour.rooms)
    for side, done in runs.items():
        print(
            f"{side.name:10} µs {spread([run.cpu_us for run in done])}  p99 ms {spread([run.p99_ms for run in done])}"
        )
    ratios = [ours.cpu_us / theirs.cpu_us for ours, theirs in zip(runs[parlour], runs[peer], strict=True)]
    print(f"Parlour stored {stored} of {sent} chunks. Ratio {spread(ratios, 2)}")
    if stored != sent or any(run.lost for done in runs.values() for run in done):
        raise SystemExit("Ink was lost.")
    print(f"cpu_ratio={statistics.median(ratios):.3f}")
    return statistics.median(ratios)


def most_rooms(side: Side, step: int, seconds: int) -> int:
    """Adds rooms until p99 passes 100 ms twice at one size. The generator's own lateness counts against the side."""
    for count in range(2 * step, MOST_ROOMS + 1, step):
        side.grow_to(count)
        draw(side, 1)
        for _ in range(2):
            run = draw(side, seconds)
            print(f"{side.name:10} {count} rooms: {run}")
            if run.p99_ms + run.lag_ms < HELD_MS and not run.lost:
                break
        else:
            return count - step
    return MOST_ROOMS


def compare_capacity(step: int, seconds: int) -> None:
    with peer_stack() as stack, closing(Swarm()) as swarm:
        theirs = most_rooms(PeerSide(swarm, stack), step, seconds)
    with parlour_stack(servers=2) as stack, closing(Swarm()) as swarm:
        ours = most_rooms(ParlourSide(swarm, stack), step, seconds)
    print(f"Rooms held with p99 under {HELD_MS} ms: Parlour {ours}, Socket.IO {theirs}, ratio {ours / theirs:.2f}")
