"""One cluster in one folder: start it, stop it, crash it."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil
from psycopg import pq
from psycopg.conninfo import make_conninfo

from parlour.basics.errors import OperatorError
from parlour.database.cluster import data
from parlour.database.cluster.account import Account

# Without a TCP port, this only names the socket's file.
DEFAULT_PORT = 5432
PATIENCE_SECONDS = 120
POLL_SECONDS = 0.02


class Cluster:
    """A cluster with a database `parlour`. As a context manager, it runs for the length of the block.

    `programs` is a bin folder, found unless it or PARLOUR_POSTGRES_BIN is given. `settings` apply at each start.
    `port` also opens a TCP port on loopback, where any local user is trusted: it is for throwaway clusters.
    """

    def __init__(
        self,
        folder: Path,
        *,
        programs: Path | None = None,
        settings: Mapping[str, object] | None = None,
        port: int | None = None,
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder.resolve()
        self.log = self.folder / "postgres.log"
        self.settings = dict(settings or {})
        self.port = port
        self._account = Account.for_folder(self.folder)
        self._account.take(self.folder)
        chosen = programs or os.environ.get("PARLOUR_POSTGRES_BIN")
        self.programs = data.prepare(self._account, Path(chosen).absolute() if chosen else None)
        self._sockets: Path | None = None
        self._child: subprocess.Popen[str] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def conninfo(self, database: str = data.DATABASE) -> str:
        """The address of a started cluster: its TCP port if it has one. It holds across restarts."""
        host = "127.0.0.1" if self.port else str(self._sockets)
        return make_conninfo(host=host, port=self.port or DEFAULT_PORT, user=data.SUPERUSER, dbname=database)

    def postmaster(self) -> psutil.Process | None:
        """The server's first process, if it runs. A pid file can outlive it, and its number can be reused."""
        with suppress(IndexError, ValueError, psutil.Error):
            process = psutil.Process(int(self._pid_file()[0]))
            if _alive(process) and process.name() == "postgres" and Path(process.cwd()) == self.folder / data.DATA:
                return process
        return None

    def start(self) -> None:
        """Start the server unless it runs, and wait until it takes connections."""
        if self.postmaster():
            self._sockets = Path(self._pid_file()[4])
        else:
            self._launch()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while pq.PGconn.ping(self.conninfo().encode()) != pq.Ping.OK:
            starting = self.postmaster() or (self._child and self._child.poll() is None)
            if not starting or time.monotonic() > deadline:
                self.stop()
                reason = data.complaint(self.log.read_text(errors="replace"))
                raise OperatorError(f"PostgreSQL did not start ({reason}): see {self.log}.")
            time.sleep(POLL_SECONDS)

    def stop(self) -> None:
        """Shut down cleanly, ending every session, and wait until every process is gone."""
        if postmaster := self.postmaster():
            family = [postmaster, *postmaster.children()]
            postmaster.send_signal(signal.SIGINT)
            self._wait_for(family)
        elif self._child:
            self._child.terminate()
            self._child.wait()
        if self._sockets:
            with suppress(OSError):
                for leftover in self._sockets.glob(".s.PGSQL.*"):
                    leftover.unlink()
                self._sockets.rmdir()

    def crash(self) -> None:
        """Kill every process at once. Commits that were not yet written are lost, and the next start recovers."""
        if postmaster := self.postmaster():
            postmaster.suspend()
            family = [postmaster, *postmaster.children()]
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._wait_for(family)

    def _launch(self) -> None:
        if self._child:
            self._child.poll()  # PostgreSQL takes an unreaped predecessor for a live one.
        if self._sockets and not self._sockets.exists():
            self._sockets.mkdir(0o700)
        # A socket's path holds about 100 bytes, which the data folder or TMPDIR can pass.
        self._sockets = self._sockets or Path(tempfile.mkdtemp(prefix="parlour-", dir="/tmp"))
        self._account.take(self._sockets)
        settings = {
            "listen_addresses": "127.0.0.1" if self.port else "",
            "port": self.port or DEFAULT_PORT,
            "unix_socket_directories": self._sockets,
            **self.settings,
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        if self.log.exists():
            self.log.replace(self.log.with_suffix(".previous.log"))
        with self.log.open("a") as log:
            self._child = self._account.spawn([self.programs / "postgres", *options], data.DATA, log)
        if self._child.stdin:
            self._child.stdin.close()

    def _wait_for(self, family: list[psutil.Process]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while any(_alive(process) for process in family):
            if time.monotonic() > deadline:
                raise OperatorError(f"PostgreSQL (process {family[0].pid}) did not stop: see {self.log}.")
            time.sleep(POLL_SECONDS)
        if self._child:
            self._child.poll()

    def _pid_file(self) -> list[str]:
        try:
            return (self.folder / data.DATA / "postmaster.pid").read_text().splitlines()
        except FileNotFoundError:
            return []


def _alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
