"""A stand-in for a tunnel. Run as a program, this is `cloudflared`: nginx with TLS, on a new port at each start."""

import os
import signal
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.nginx import running_nginx

ROOT = Path(__file__).parents[2]
# The browsers of the tests find this name on loopback.
NAME = "parlour.test"
PREAMBLE = """\
INF Using this means accepting the terms (https://example.invalid/terms/). See https://example.invalid/docs for more.
INF Requesting a tunnel on example.invalid...
"""


def install_cloudflared(folder):
    """Returns the folder, for the PATH."""
    script = folder / "cloudflared"
    script.write_text(f'#!/bin/sh\ncd "{ROOT}" && exec "{sys.executable}" -m tests.support.tunnel "$@"\n')
    script.chmod(0o755)
    return folder


def printed_link(server, words):
    """The link at the end of the next line that has these words. A QR code may come before it."""
    return next(line for line in server.process.stdout if words in line).split()[-1]


def on_loopback(url):
    return url.replace(NAME, "127.0.0.1")


def front_program(server):
    """The supervisor's only child in a session of its own, given a database that is not the private one."""
    (program,) = (child for child in server.workers if os.getsid(child.pid) == child.pid)
    return program


def main(*arguments):
    assert arguments[:-1] == ("tunnel", "--no-autoupdate", "--url")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    print(PREAMBLE, file=sys.stderr)
    with running_nginx([urlsplit(arguments[-1]).port], tls=True) as nginx:
        print(f"INF |  https://{NAME}:{urlsplit(nginx.url).port}    |", file=sys.stderr)
        print(f"INF Settings: map[url:{arguments[-1]}]", file=sys.stderr)
        signal.pause()


if __name__ == "__main__":
    main(*sys.argv[1:])
