"""The same measurement of a released build, taken from git's history."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from loadtests.stack import SERVICE
from tests.upgrade.released import unpack


@contextmanager
def serving_release(commit: str) -> Iterator[Path]:
    """Every Parlour that is started in the block is that build."""
    with tempfile.TemporaryDirectory(prefix="parlour-release-") as name:
        unpack(commit, folder := Path(name))
        before = SERVICE.set(folder / "service")
        try:
            yield folder
        finally:
            SERVICE.reset(before)


def run_own_benchmark(folder: Path, *arguments: object) -> None:
    """For a part that calls the package's own Python, and not its protocol."""
    command = [sys.executable, "-m", "loadtests.bench", *map(str, arguments)]
    subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": str(folder / "service")}, check=True)
