"""A cluster's data directory: making it, and finding the programs that can read it."""

import shutil
import sys
from pathlib import Path
from subprocess import CompletedProcess

from parlour.basics.errors import OperatorError
from parlour.database.cluster import programs
from parlour.database.cluster.account import Account

DATA = "data"
DRAFT = "data.draft"
MAKER = "made-by"
DATABASE = "parlour"
SUPERUSER = "parlour"

NEEDS = "BEGIN; CREATE EXTENSION unaccent; CREATE EXTENSION fuzzystrmatch; SELECT '' COLLATE \"und-x-icu\"; ROLLBACK;\n"


def prepare(account: Account, chosen: Path | None) -> Path:
    """Make the data directory if there is none, and return the bin folder to run it from."""
    if (account.folder / DATA).exists():
        return _programs_for_data(account, chosen)
    if chosen:
        if programs.major_of(chosen, account) in programs.MAJORS and _create(account, chosen):
            return chosen
        raise OperatorError(
            f"{chosen} holds no PostgreSQL 15 to 18 with ICU, unaccent and fuzzystrmatch: name another."
        )
    for folder in programs.installed(account, programs.MAJORS):
        if _create(account, folder):
            return folder
        print(f"The PostgreSQL in {folder} lacks ICU, unaccent or fuzzystrmatch.", file=sys.stderr)
    return prepare(account, programs.fetched(account, programs.MAJORS[0]))


def complaint(output: str) -> str:
    """The line of a PostgreSQL program's output that says why it failed."""
    lines = output.strip().splitlines() or ["no reason given"]
    return next((line for line in lines if "FATAL" in line or "error:" in line), lines[-1]).strip()


def _create(account: Account, folder: Path) -> bool:
    """Build the directory under another name, so that an interrupted start leaves nothing half made."""
    draft = account.folder / DRAFT
    shutil.rmtree(draft, ignore_errors=True)
    options = ["--encoding=UTF8", "--locale=C", "--auth=trust", f"--username={SUPERUSER}"]
    _check(account.run([folder / "initdb", *options], DRAFT), account)

    alone: list[str | Path] = [folder / "postgres", "--single", "-c", "exit_on_error=on", "postgres"]
    if account.run(alone, DRAFT, NEEDS).returncode != 0:
        shutil.rmtree(draft)
        return False
    _check(account.run(alone, DRAFT, f"CREATE DATABASE {DATABASE};\n"), account)
    (account.folder / MAKER).write_text(str(folder))
    draft.rename(account.folder / DATA)
    return True


def _check(result: CompletedProcess[str], account: Account) -> None:
    if result.returncode != 0:
        raise OperatorError(
            f"Could not make a database in {account.folder} ({complaint(result.stdout)}): "
            "set PARLOUR_DATA_DIR to another folder, or set DATABASE_URL."
        )


def _programs_for_data(account: Account, chosen: Path | None) -> Path:
    """Only the major version that made a data directory can read it."""
    data, maker = account.folder / DATA, account.folder / MAKER
    try:
        major = int((data / "PG_VERSION").read_text())
    except (FileNotFoundError, ValueError):
        raise OperatorError(f"{data} is not a whole database: restore it, or move it away to start afresh.") from None
    account.take(data)

    missing = OperatorError(
        f"The rooms in {data} need PostgreSQL {major}, which was not found: "
        "install it and set PARLOUR_POSTGRES_BIN to its bin folder, or move that data away to start afresh."
    )
    if chosen:
        if programs.major_of(chosen, account) != major:
            raise missing
        return chosen
    first = [Path(maker.read_text())] if maker.exists() else []
    if folder := next(programs.installed(account, [major], first), None):
        return folder
    if major not in programs.MAJORS:
        raise missing
    try:
        return programs.fetched(account, major)
    except OperatorError as error:
        raise missing from error
