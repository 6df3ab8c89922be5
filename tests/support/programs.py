"""Other people's servers, run on loopback for the length of a test."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.servers import wait_for


def program(name, *other_names):
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    found = next(filter(None, (shutil.which(each, path=path) for each in (name, *other_names))), None)
    assert found, f"{name} is not installed: see tools/test-packages.txt"
    return found


def free_port():
    """It is left in TIME_WAIT: a server that names it can have it, and for a minute nobody else is dealt it."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def listening(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, f"{command[0]} did not start"
            yield process
        finally:
            process.terminate()
