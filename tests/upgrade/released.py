"""A release, taken from git's history: its server, and the client and bots that were written against it."""

import builtins
import subprocess
from functools import cached_property
from pathlib import Path
from types import ModuleType
from unittest.mock import MagicMock

from tests.support.servers import run_parlour, running_server

ROOT = Path(__file__).parents[2]
FIRST_GAMES = ["exquisite", "intercept", "sketch", "who_am_i"]
# Each released commit, and its games.
RELEASES = {"9eb0998": FIRST_GAMES, "f71c157": [*FIRST_GAMES, "telephone"]}
RELEASED_GAMES = [(commit, kind) for commit, kinds in RELEASES.items() for kind in kinds]
# A release's helpers import its server, of which they need only the size of a part in Exquisite Corpse.
ITS_SERVER = MagicMock(WIDTH=700, HEIGHT=400)


def unpack(commit, folder):
    archive = subprocess.run(["git", "-C", ROOT, "archive", commit], capture_output=True, check=False)
    assert archive.returncode == 0, (
        f"This clone lacks the released commit {commit}. Run `git fetch --unshallow`, or clone the whole history."
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


class Released:
    def __init__(self, commit, folder):
        unpack(commit, folder)
        self.folder = folder
        # Hearts, wiping, the pad and the CSV.
        self.has_pieces = commit != "9eb0998"
        self.service = folder / "service"
        self.kinds = RELEASES[commit]
        self._modules = {}
        self.bots = {kind: self._load(f"tests.support.games.{kind}") for kind in self.kinds}

    @cached_property
    def clients(self):
        """Its client, which as the protocol asks ignores what it does not know."""
        module = self._load("tests.support.clients")
        module.checked = lambda message: message
        return module

    def serve(self, url, **environment):
        return running_server(url, PYTHONPATH=self.service, **environment)

    def migrate(self, url):
        done = run_parlour("migrate", DATABASE_URL=url, PYTHONPATH=self.service)
        assert done.returncode == 0, done.stderr

    def _load(self, name):
        """The module's own imports also come from the release, and never from this build."""
        if name not in self._modules:
            path = self.folder / f"{name.replace('.', '/')}.py"
            module = self._modules[name] = ModuleType(name)
            vars(module).update(__file__=str(path), __builtins__={**vars(builtins), "__import__": self._import})
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
        return self._modules[name]

    def _import(self, name, *rest):
        match name.partition(".")[0]:
            case "tests":
                return self._load(name)
            case "parlour":
                return ITS_SERVER
        return __import__(name, *rest)
