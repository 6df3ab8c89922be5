"""Puts the SQL and a fresh build of the frontend into the wheel. An editable install uses the checkout's own."""

import importlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import ModuleType
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WholeGameHook(BuildHookInterface):  # type: ignore[type-arg]
    static: str | None = None

    def dependencies(self) -> list[str]:
        return [] if self._node().machine_will_do() else ["platformdirs", "py-rattler"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        frontend = Path(self.root, "frontend")
        environment = self._node().environment()
        self.static = tempfile.mkdtemp(prefix="parlour-static-")

        installed = frontend / "node_modules/.package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < (frontend / "package-lock.json").stat().st_mtime:
            subprocess.run(["npm", "ci", "--include=dev", "--no-audit"], cwd=frontend, env=environment, check=True)
        # A folder of its own leaves alone what a server in the checkout is serving.
        subprocess.run(
            ["npm", "run", "build", "--", "--outDir", self.static], cwd=frontend, env=environment, check=True
        )
        build_data["force_include"] |= {self.static: "parlour/static", str(Path(self.root, "sql")): "parlour/sql"}

    def finalize(self, *_: Any) -> None:
        if self.static:
            shutil.rmtree(self.static)

    def _node(self) -> ModuleType:
        """Hatch loads this file by its path, with the project nowhere on the import path."""
        sys.path[:0] = [self.root, str(Path(self.root, "service"))]
        return importlib.import_module("tools.node")
