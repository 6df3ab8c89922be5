"""Programs from conda-forge, for a machine that lacks its own."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import VirtualPackage, install, solve

from parlour.basics.errors import OperatorError
from parlour.basics.locks import locked


def fetch(package: str, major: int, prefix: Path) -> Path:
    """Install one major version of a package under `prefix`, unless it is there, and return its bin folder."""
    complete = prefix / ".complete"
    # A PostgreSQL that root fetches is run by another user.
    umask = os.umask(0o022)
    try:
        prefix.mkdir(parents=True, exist_ok=True)
        with locked(prefix / ".lock"):
            if not complete.exists():
                print(f"Fetching {package} {major} from conda-forge into {prefix} (once) ...", file=sys.stderr)
                asyncio.run(_install(f"{package} {major}.*", prefix))
                complete.touch()
    except Exception as error:  # rattler's errors share no base class
        cause = str(error).strip().partition("\n")[0]
        raise OperatorError(
            f"Could not fetch {package} {major} from conda-forge ({cause}): check the network, or install it yourself."
        ) from error
    finally:
        os.umask(umask)
    return prefix / "bin"


async def _install(spec: str, prefix: Path) -> None:
    records = await solve(["conda-forge"], [spec], virtual_packages=VirtualPackage.detect())
    megabytes = sum(record.size or 0 for record in records) // 1_000_000
    print(f"Downloading {len(records)} packages, {megabytes} MB ...", file=sys.stderr)
    with TemporaryDirectory(dir=prefix.parent) as downloads:
        await install(records, prefix, cache_dir=Path(downloads), show_progress=True)
