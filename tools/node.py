"""Node for the frontend: the machine's if Vite can use it, else conda-forge's.

`python -m tools.node npm test` runs a command with that Node on its PATH.
"""

import os
import re
import shutil
import subprocess
import sys

CONDA_MAJOR = 22


def machine_will_do() -> bool:
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    answer = subprocess.run(["node", "--version"], capture_output=True, text=True, check=False).stdout
    version = tuple(int(number) for number in re.findall(r"\d+", answer)[:2])
    return (20, 19) <= version < (21,) or version >= (22, 12)


def environment() -> dict[str, str]:
    if machine_will_do():
        return dict(os.environ)

    # A build installs these two only when it has to fetch Node.
    import platformdirs  # noqa: PLC0415

    from parlour.basics import conda  # noqa: PLC0415

    folder = conda.fetch("nodejs", CONDA_MAJOR, platformdirs.user_cache_path("parlour") / f"nodejs-{CONDA_MAJOR}")
    return os.environ | {"PATH": os.pathsep.join([str(folder), *os.get_exec_path()])}


if __name__ == "__main__":
    from parlour.basics.errors import OperatorError

    try:
        os.execvpe(sys.argv[1], sys.argv[1:], environment())
    except OperatorError as error:
        sys.exit(str(error))
