"""Guesses on top of the drawing: how soon they are answered, on a quick database and a slow one, and their CPU."""

import itertools
import statistics
from collections.abc import Sequence

import psycopg

from loadtests.bench.drawing import Run, draw, percentile_ms, spread
from loadtests.bench.measures import ROOMS, parlour
from loadtests.bench.parlour_side import WORD, ParlourSide, Player
from loadtests.bench.standby import commit_ms, distant_standby

GUESSES_PER_SECOND = 200
WRONG = [f"wrong guess {number}" for number in range(18)]
# One guess in twenty is right, and one is close.
MIXED = [WORD, f"{WORD[:-1]}r", *WRONG]
SLOW_ROOMS, SLOW_COMMIT_SECONDS = 40, 0.010
WARM_UP_SECONDS = 3


class Guessers:
    def __init__(self, side: ParlourSide) -> None:
        self._side = side
        players = [player for player in side.players if player is not player.room.drawer]
        # A stride that shares no factor with their number visits every guesser, and the rooms evenly.
        self._turns = (players[number * 37 % len(players)] for number in itertools.count())
        self._knowing: set[Player] = set()

    def guess_while_drawing(self, texts: Sequence[str], seconds: int) -> Run:
        """Fails unless every guess gets a verdict."""
        sent = 0

        def guess(elapsed: float) -> None:
            nonlocal sent
            if sent < elapsed * GUESSES_PER_SECOND:
                player, text = next(each for each in self._turns if each not in self._knowing), texts[sent % len(texts)]
                sent += 1
                player.command(type="say", text=text)
                if text == WORD:
                    self._knowing.add(player)

        run = draw(self._side, seconds, guess)
        self._side.swarm.require(lambda: len(run.tally.verdict_delays) == sent, "the verdicts")
        return run


def warm_guessers(side: ParlourSide) -> Guessers:
    """Leaves out what happens once: a new database's first vacuum, and each connection's first plans."""
    with psycopg.connect(side.stack.database_url, autocommit=True) as connection:
        connection.execute("VACUUM ANALYZE")
    guessers = Guessers(side)
    guessers.guess_while_drawing(MIXED, WARM_UP_SECONDS)
    return guessers


def report_verdicts(side: ParlourSide, seconds: int) -> Run:
    run = warm_guessers(side).guess_while_drawing(MIXED, seconds)
    delays = run.tally.verdict_delays
    print(f"Ink meanwhile: {run}")
    print(f"{len(delays)} verdicts: p50 {percentile_ms(delays, 0.5):.1f} ms  p99 {percentile_ms(delays, 0.99):.1f} ms")
    return run


def measure_verdicts(seconds: int) -> None:
    with parlour(servers=2) as side:
        side.grow_to(ROOMS)
        report_verdicts(side, seconds)


def with_slow_commits(seconds: int) -> Run:
    with parlour(servers=2) as side:
        side.grow_to(SLOW_ROOMS)
        with distant_standby(side.stack.cluster, SLOW_COMMIT_SECONDS):
            print(f"A commit takes {commit_ms(side.stack.cluster):.1f} ms")
            return report_verdicts(side, seconds)


def measure_slow_commits(seconds: int, repeats: int) -> float:
    runs = [with_slow_commits(seconds) for _ in range(repeats)]
    verdicts = [percentile_ms(run.tally.verdict_delays, 0.99) for run in runs]
    print(f"p99 ms: ink {spread([run.p99_ms for run in runs])}, verdicts {spread(verdicts)}")
    return statistics.median(verdicts)


def added_ms(side: ParlourSide, guessers: Guessers, texts: Sequence[str], seconds: int) -> tuple[float, float]:
    """What a guess adds to the CPU of the drawing alone: the workers', and PostgreSQL's."""
    alone, run = draw(side, seconds), guessers.guess_while_drawing(texts, seconds)
    each = run.tally.delivered / len(run.tally.verdict_delays) / 1000
    return (run.server_us - alone.server_us) * each, (run.database_us - alone.database_us) * each


def measure_guess_cpu(seconds: int, repeats: int) -> float:
    """Returns that of a wrong one."""
    costs = []
    with parlour(servers=2) as side:
        side.grow_to(SLOW_ROOMS)
        guessers = warm_guessers(side)
        # The mix goes once: right guesses end rounds.
        for name, texts, times in (("A wrong guess", WRONG, repeats), ("With one in twenty right", MIXED, 1)):
            turns = [added_ms(side, guessers, texts, seconds) for _ in range(times)]
            workers, database = map(statistics.median, zip(*turns, strict=True))
            print(f"{name}: {workers + database:.2f} ms of CPU (workers {workers:.2f}, PostgreSQL {database:.2f})")
            costs.append(workers + database)
    return float(costs[0])
