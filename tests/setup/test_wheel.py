"""What a host installs: a wheel, built from the source distribution, and run far from the checkout."""

import os
import re
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.support.programs import free_port

ROOT = Path(__file__).parents[2]
OWN_SETTINGS = ("PYTHONPATH", "DATABASE_URL", "PARLOUR_DATA_DIR")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in OWN_SETTINGS}


def run(*command):
    subprocess.run(command, env=ENVIRONMENT, check=True)


@pytest.fixture
def wheel(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", ROOT)
    return next((tmp_path / "dist").glob("*.whl"))


@contextmanager
def serving(parlour, folder):
    port = free_port()
    command = [parlour, "serve", "--port", str(port), "--workers", "1"]
    environment = ENVIRONMENT | {"PARLOUR_DATA_DIR": str(folder / "data")}
    with (
        subprocess.Popen(command, cwd=folder, env=environment) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False) as client,
    ):
        try:
            deadline = time.monotonic() + 120
            while not is_ready(client):
                assert server.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
            yield client
        finally:
            server.terminate()


def is_ready(client):
    with suppress(httpx.TransportError):
        return client.get("/readyz").is_success
    return False


@pytest.mark.long
def test_an_installed_wheel_serves_the_whole_game_and_keeps_its_rooms(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    assert {f"parlour/{path.relative_to(ROOT)}" for path in (ROOT / "sql").rglob("*.sql")} <= packed

    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
    run(*pip, "install", "--quiet", "--no-compile", "--constraint", ROOT / "deploy/requirements.txt", wheel)

    with serving(venv / "bin/parlour", tmp_path) as client:
        page = client.get("/").raise_for_status().text
        script = client.get(re.search(r'<script[^>]* src="\.?(/assets/[^"]+)"', page)[1]).raise_for_status()
        assert "javascript" in script.headers["content-type"]
        code = client.post("/api/rooms", json={"name": "Ann"}).raise_for_status().json()["code"]

    with serving(venv / "bin/parlour", tmp_path) as client:
        assert client.get(f"/api/rooms/{code}").json()["host"] == "Ann"
