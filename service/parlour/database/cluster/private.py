"""The cluster in the data folder, shared by every command that runs at the time."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from parlour.basics.errors import OperatorError
from parlour.basics.locks import locked
from parlour.database.cluster.server import Cluster

FOLDER = "postgres"
# Held while the cluster is made, started or stopped.
TURN_LOCK = "postgres-turn.lock"


@contextmanager
def private_cluster(data_dir: Path) -> Iterator[str]:
    """Yield the conninfo of the database in `data_dir`. Its server runs for as long as any command uses it."""
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        with locked(data_dir / TURN_LOCK):
            cluster = Cluster(data_dir / FOLDER)
    except OSError as error:
        raise OperatorError(
            f"Cannot keep a database in {data_dir} ({error.strerror}): set PARLOUR_DATA_DIR to a folder of your own."
        ) from error

    keeper = subprocess.Popen(
        [sys.executable, "-P", "-m", "parlour.database.cluster.keeper", data_dir, cluster.programs],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )
    try:
        answer = json.loads((keeper.stdout and keeper.stdout.readline()) or "{}")
        if "conninfo" not in answer:
            raise OperatorError(answer.get("error", f"PostgreSQL did not start: see {cluster.log}."))
        yield answer["conninfo"]
    finally:
        # Closing the pipe is not enough, since a forked worker may hold it too.
        with suppress(BrokenPipeError):
            keeper.communicate(b"\n")
