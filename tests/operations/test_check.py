"""`parlour check`, and what the server itself says of a proxy that is set up wrongly."""

import socket

import httpx
import pytest

from parlour.server.listener import listen
from tests.support.nginx import running_nginx
from tests.support.servers import PATIENCE, run_parlour

HOST = "proxy_set_header Host $http_host;"
UPGRADE = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;"
CLIENT = "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;"


def failures(*arguments, **environment):
    checked = run_parlour("check", *arguments, **environment)
    failed = dict(line[6:].split(": ", 1) for line in checked.stdout.splitlines() if line.startswith("FAIL"))
    assert checked.returncode == bool(failed), checked.stderr
    return failed


@pytest.mark.parametrize(
    ("lines", "failed", "logged"),
    [
        ("", {"Host", "X-Forwarded-For", "socket"}, ["Host header", "Upgrade and Connection headers"]),
        (f"proxy_set_header Host $host; {UPGRADE} {CLIENT}", {"Host"}, ["Host header"]),
        (f"{HOST} {UPGRADE} {CLIENT}", set(), []),
    ],
)
def test_a_missing_header_is_named_by_the_command_and_the_log(serve, tmp_path, lines, failed, logged):
    with (tmp_path / "log").open("w") as log:
        server = serve(stderr=log, PARLOUR_TRUSTED_PROXIES="127.0.0.1")
    with running_nginx([server], proxy_lines=lines) as nginx:
        assert failures(nginx.url, DATABASE_URL=server.database_url).keys() == failed
    for words in "Host header", "Upgrade and Connection headers":
        assert (words in (tmp_path / "log").read_text()) == (words in logged)


def test_a_proxy_that_is_not_trusted_is_found_and_no_proxy_is_no_fault(two_workers):
    server = two_workers[0]
    assert failures(f"{server.url}/r/BCDF", DATABASE_URL=server.database_url) == {}
    with running_nginx([server], tls=True) as nginx:
        failed = failures(nginx.url, DATABASE_URL=server.database_url, SSL_CERT_FILE=nginx.certificate)
        assert failed.keys() == {"X-Forwarded-For", "X-Forwarded-Proto"}
        assert "PARLOUR_TRUSTED_PROXIES" in failed["X-Forwarded-For"]
        assert "CERTIFICATE" in failures(nginx.url, DATABASE_URL=server.database_url)["address"]


def test_a_database_that_is_out_of_reach_or_not_the_one_listened_to_is_found(databases, database_url, tmp_path):
    assert failures(DATABASE_URL=f"host={tmp_path}").keys() == {"database"}
    with databases.fresh() as other:
        assert failures(DATABASE_URL=database_url, PARLOUR_LISTEN_URL=other).keys() == {"listening"}


def test_flags_set_the_seats_and_named_sites_may_frame(serve):
    server = serve(
        "--players=30",
        "--spectators=2",
        PARLOUR_MAX_PLAYERS=4,
        PARLOUR_FRAME_ANCESTORS="https://a.example/, https://*.b.example",
    )
    answer = httpx.get(f"{server.url}/api/about", timeout=PATIENCE)
    assert answer.json()["limits"].items() >= {"max_players": 30, "max_spectators": 2}.items()
    assert answer.headers["Content-Security-Policy"].endswith("frame-ancestors https://a.example https://*.b.example")
    assert "X-Frame-Options" not in answer.headers
    assert "takes sites" in run_parlour("serve", PARLOUR_FRAME_ANCESTORS="https://a.example;script-src *").stderr


def test_every_ipv6_address_takes_ipv4_too():
    with listen("::", 0) as listener:
        for loopback in "127.0.0.1", "::1":
            socket.create_connection((loopback, listener.getsockname()[1])).close()
