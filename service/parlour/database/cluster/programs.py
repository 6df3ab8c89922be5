"""Where PostgreSQL's programs are: the machine's own, or else conda-forge's."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import platformdirs

from parlour.database.cluster.account import Account

MAJORS = (18, 17, 16, 15)

# Debian, Red Hat, Alpine, Homebrew on Arm and on Intel, and Postgres.app keep the server off the PATH.
USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/libexec/postgresql*",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def installed(account: Account, majors: Sequence[int], first: Sequence[Path] = ()) -> Iterator[Path]:
    """The bin folders that hold a server of one of these versions: `first`, then the PATH's, then the newest."""
    on_path = [(Path(folder) / "postgres").resolve().parent for folder in os.get_exec_path() if _holds_server(folder)]
    usual = [folder for pattern in USUAL_FOLDERS for folder in sorted(Path("/").glob(pattern), reverse=True)]
    for folder in dict.fromkeys([*first, *on_path, *usual]):
        if major_of(folder, account) in majors:
            yield folder


def major_of(folder: Path, account: Account) -> int | None:
    """The version of the server in a bin folder, if there is one that the account can run."""
    if not _holds_server(folder):
        return None
    try:
        answer = account.run([folder / "postgres", "--version"]).stdout
    except OSError:
        return None
    version = re.search(r"\(PostgreSQL\) (\d+)", answer)
    return int(version[1]) if version else None


def fetched(account: Account, major: int) -> Path:
    from parlour.basics import conda  # noqa: PLC0415 - slow to import, and most machines never need it

    # Root's stand-in cannot run programs that lie in root's home.
    cache = platformdirs.site_cache_path("parlour") if account.stand_in else platformdirs.user_cache_path("parlour")
    return conda.fetch("postgresql", major, cache / f"postgresql-{major}")


def _holds_server(folder: str | Path) -> bool:
    return all(os.access(Path(folder, program), os.X_OK) for program in ("postgres", "initdb"))
