"""`parlour serve` as a real process."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from tests.support.databases import connect

SERVICE = Path(__file__).parents[2] / "service"
PATIENCE = 30
# httpx would read every certificate authority again for each client.
TRUST = httpx.create_ssl_context()


@dataclass
class Server:
    url: str
    database_url: str
    process: subprocess.Popen

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children()

    def sql(self, statement, *parameters):
        with connect(self.database_url) as connection:
            cursor = connection.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description is not None else None

    def hurry(self, code):
        """Makes the current phase of one room run out now."""
        self.sql(
            "WITH room AS (UPDATE rooms SET due_at = game_now() WHERE code = %s RETURNING id) "
            "UPDATE timers SET due_at = game_now() FROM room WHERE room_id = room.id AND name = 'phase'",
            code,
        )

    def cut_short(self, code, phase):
        """The same, unless the game has left that phase by itself."""
        with connect(self.database_url) as connection, connection.transaction():
            locking = "UPDATE rooms SET due_at = game_now() WHERE code = %s RETURNING id"
            (room,) = connection.execute(locking, [code]).fetchone()
            connection.execute(
                "UPDATE timers SET due_at = game_now() FROM games "
                "WHERE games.room_id = %s AND phase = %s AND timers.room_id = games.room_id AND name = 'phase'",
                [room, phase],
            )


def parlour_command(*arguments):
    return [sys.executable, "-m", "parlour", *map(str, arguments)]


def parlour_environment(**variables):
    """Wikipedia is off, so that no test reaches for the real one."""
    defaults = {"PYTHONPATH": str(SERVICE), "PARLOUR_WIKIPEDIA_URL": ""}
    return {**os.environ, **defaults, **{name: str(value) for name, value in variables.items()}}


def wait_for(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


@contextmanager
def running_server(database_url, *flags, stderr=None, **environment):
    process = subprocess.Popen(
        parlour_command("serve", "--port", 0, *flags),
        env=parlour_environment(DATABASE_URL=database_url, **environment),
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
    )
    try:
        greeting = process.stdout.readline()
        assert greeting.startswith("Parlour is at "), "the server did not start"
        url = greeting.split()[-1]
        wait_for(lambda: httpx.get(f"{url}/readyz", timeout=PATIENCE, verify=TRUST).is_success)
        yield Server(url, database_url, process)
    finally:
        process.terminate()
        process.wait()
        process.stdout.close()


def run_parlour(*arguments, **environment):
    """One command, to its end."""
    command = parlour_command(*arguments)
    return subprocess.run(
        command, env=parlour_environment(**environment), capture_output=True, text=True, timeout=PATIENCE, check=False
    )
