"""`parlour.asgi:app` under other people's servers, with the commands that the docs give."""

import re
import shlex
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.support.programs import free_port, listening
from tests.support.servers import PATIENCE, TRUST, Server, parlour_environment, wait_for

DOCS = Path(__file__).parents[2] / "docs/deploying.md"
ASGI_SERVERS = ("hypercorn", "uvicorn")


def asgi_command(name, port):
    (documented,) = re.findall(rf"(?m)^{name} parlour\.asgi:app.*", DOCS.read_text())
    place = f"--bind=127.0.0.1:{port}" if name == "hypercorn" else f"--port={port}"
    return [sys.executable, "-m", *shlex.split(documented), place, "--log-level=warning"]


@contextmanager
def running_asgi(name, database_url, **environment):
    port = free_port()
    url, variables = f"http://127.0.0.1:{port}", parlour_environment(DATABASE_URL=database_url, **environment)
    with listening(asgi_command(name, port), port, env=variables) as process:
        wait_for(lambda: httpx.get(f"{url}/readyz", timeout=PATIENCE, verify=TRUST).is_success)
        yield Server(url, database_url, process)
