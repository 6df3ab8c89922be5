"""The process that keeps the private cluster running for one command, and outlives that command to stop it.

It answers with one line of JSON, then waits on its input. The input ends however the command ends, SIGKILL included.
Every keeper of a cluster holds a shared lock, and the last one to leave stops the server.
"""

import fcntl
import json
import select
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

from parlour.basics.errors import OperatorError
from parlour.basics.locks import locked
from parlour.database.cluster.private import FOLDER, TURN_LOCK
from parlour.database.cluster.server import Cluster

USERS_LOCK = "postgres-users.lock"
WATCH_SECONDS = 1


def keep(data_dir: Path, programs: Path) -> None:
    cluster = Cluster(data_dir / FOLDER, programs=programs)
    with (data_dir / USERS_LOCK).open("a") as users, (data_dir / TURN_LOCK).open("a") as turn:
        try:
            with locked(data_dir / TURN_LOCK):
                fcntl.flock(users, fcntl.LOCK_SH)
                cluster.start()
            _answer(conninfo=cluster.conninfo())
            while not select.select([sys.stdin], [], [], WATCH_SECONDS)[0]:
                if not cluster.postmaster():
                    # The dead server's sessions may linger for a moment; the next look tries again.
                    with suppress(OperatorError, OSError), locked(data_dir / TURN_LOCK):
                        cluster.start()
        finally:
            # The turn is held through a file that is already open, because the folder may be deleted by now.
            fcntl.flock(turn, fcntl.LOCK_EX)
            if _is_last(users):
                cluster.stop()
            fcntl.flock(users, fcntl.LOCK_UN)


def _is_last(users: IO[str]) -> bool:
    try:
        fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _answer(**fields: str) -> None:
    print(json.dumps(fields), flush=True)


if __name__ == "__main__":
    # A service manager signals every process. The command still needs its database while it shuts down.
    signal.signal(signal.SIGTERM, lambda *_: None)
    try:
        keep(Path(sys.argv[1]), Path(sys.argv[2]))
    except OperatorError as error:
        _answer(error=str(error))
