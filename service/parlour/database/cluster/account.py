"""The user that PostgreSQL's programs run as. They refuse to run as root."""

import os
import pwd
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from parlour.basics.errors import OperatorError

OPEN_FILES = Path("/proc/self/fd")


@dataclass(frozen=True)
class Account:
    """Runs programs on one folder: as this process's user or, in root's place, as `stand_in`."""

    folder: Path
    stand_in: pwd.struct_passwd | None

    @classmethod
    def for_folder(cls, folder: Path) -> Self:
        if os.geteuid() != 0:
            return cls(folder, None)
        users = {user.pw_name: user for user in pwd.getpwall() if user.pw_uid != 0}
        owners = [name for name, user in users.items() if user.pw_uid == folder.stat().st_uid]
        for name in (*owners, "postgres", "nobody"):
            if name in users:
                return cls(folder, users[name])
        raise OperatorError("PostgreSQL cannot run as root: run Parlour as another user, or add a user named postgres.")

    def take(self, folder: Path) -> None:
        """Make a folder, with all that it holds, this account's alone."""
        folder.chmod(0o700)
        if self.stand_in and folder.stat().st_uid != self.stand_in.pw_uid:
            for path in (*folder.rglob("*"), folder):
                os.chown(path, self.stand_in.pw_uid, self.stand_in.pw_gid, follow_symlinks=False)

    def spawn(self, command: Sequence[str | Path], data: str, output: IO[str] | int) -> subprocess.Popen[str]:
        """Start a program, out of reach of the terminal's Ctrl-C. `data` names its data directory in the folder."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        with self._way_in() as (folder, descriptors):
            return subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                cwd="/",
                env=environment | {"LC_ALL": "C", "PGDATA": str(folder / data)},
                pass_fds=descriptors,
                start_new_session=True,
                user=self.stand_in.pw_uid if self.stand_in else None,
                group=self.stand_in.pw_gid if self.stand_in else None,
                extra_groups=[] if self.stand_in else None,
            )

    def run(self, command: Sequence[str | Path], data: str = "", script: str = "") -> subprocess.CompletedProcess[str]:
        with self.spawn(command, data, subprocess.PIPE) as process:
            output, _ = process.communicate(script)
        return subprocess.CompletedProcess(command, process.returncode, output)

    @contextmanager
    def _way_in(self) -> Iterator[tuple[Path, list[int]]]:
        """The folder's path for a program, and the descriptors that the path depends on.

        A stand-in cannot pass through root's home. Linux lets it in through a descriptor that root opened,
        so no permission above the folder has to be loosened.
        """
        if not (self.stand_in and OPEN_FILES.is_dir()):
            yield self.folder, []
            return
        descriptor = os.open(self.folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            yield OPEN_FILES / str(descriptor), [descriptor]
        finally:
            os.close(descriptor)
