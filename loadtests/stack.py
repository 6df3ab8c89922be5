"""A throwaway PostgreSQL, and Parlour's own servers on it, all on loopback."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from urllib.request import urlopen

import psutil

import parlour
from parlour.database.cluster import Cluster

# All load comes from one address.
NO_ADDRESS_LIMITS = {f"PARLOUR_{what}_PER_MINUTE": "1000000" for what in ("ROOMS", "JOINS", "UNKNOWN_CODES")}
NO_ADDRESS_LIMITS["PARLOUR_CONNECTIONS_PER_ADDRESS"] = "1000000"
# The package that is served: this build's, or a release's.
SERVICE = ContextVar("service", default=Path(parlour.__file__).parents[1])


@dataclass(frozen=True)
class Stack:
    cluster: Cluster
    urls: list[str]
    servers: list[psutil.Process]

    @property
    def database_url(self) -> str:
        return self.cluster.conninfo()

    @property
    def workers(self) -> list[psutil.Process]:
        return [worker for server in self.servers for worker in server.children()]


@contextmanager
def throwaway_cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="parlour-load-") as folder, Cluster(Path(folder)) as cluster:
        yield cluster


@contextmanager
def listening(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[tuple[str, psutil.Process]]:
    """Runs a server whose first line ends with its address."""
    with subprocess.Popen(command, env={**os.environ, **environment}, stdout=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stdout.readline() if server.stdout else ""
            if not greeting:
                raise SystemExit(f"{command[-1]} did not start.")
            yield greeting.split()[-1], psutil.Process(server.pid)
        finally:
            server.terminate()


@contextmanager
def parlour_stack(servers: int = 1, workers: int = 1, environment: Mapping[str, str] | None = None) -> Iterator[Stack]:
    """Shipped settings but for the limits on an address. Each server has a port of its own."""
    command = [sys.executable, "-m", "parlour", "serve", "--port", "0", "--workers", str(workers)]
    with throwaway_cluster() as cluster, ExitStack() as running:
        variables = {
            "DATABASE_URL": cluster.conninfo(),
            "PYTHONPATH": str(SERVICE.get()),
            **NO_ADDRESS_LIMITS,
            **(environment or {}),
        }
        started = [running.enter_context(listening(command, variables)) for _ in range(servers)]
        for url, _ in started:
            urlopen(f"{url}/readyz", timeout=60).close()
        yield Stack(cluster, [url for url, _ in started], [process for _, process in started])
