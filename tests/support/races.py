"""Calls that really meet at a room's lock."""

from concurrent.futures import ThreadPoolExecutor

from parlour.basics.refusal import Refusal
from tests.support.servers import wait_for

WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"


def race(table, room, *runners):
    """Each runner gets a connection of its own. Returns their results, with a refusal's code for a refusal."""

    def run(runner):
        with table.connect() as connection:
            try:
                return runner(connection)
            except Refusal as refusal:
                return refusal.code

    with ThreadPoolExecutor(len(runners)) as threads, table.connect() as gate:
        with gate.transaction():
            gate.execute("SELECT FROM rooms WHERE id = %s FOR UPDATE", [room])
            results = [threads.submit(run, runner) for runner in runners]
            wait_for(lambda: table.value(WAITING) == len(runners))
        return [result.result() for result in results]
