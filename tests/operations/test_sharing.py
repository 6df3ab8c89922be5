"""`--share` and `--domain`, against stand-ins on loopback."""

import getpass
import os
import shlex
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from parlour.server.front.caddy import read_domain
from tests.support.acme import has_certificate, running_pebble
from tests.support.nginx import running_nginx
from tests.support.programs import free_port, is_listening, listening, program
from tests.support.servers import PATIENCE, run_parlour, wait_for
from tests.support.table import Table
from tests.support.tunnel import front_program, install_cloudflared, on_loopback, printed_link


@pytest.fixture
def share(serve, tmp_path):
    path = f"{install_cloudflared(tmp_path)}:{os.environ['PATH']}"
    return lambda **environment: serve("--share", PATH=path, **environment)


def visitor(url, address="127.0.0.2"):
    transport = httpx.HTTPTransport(verify=False, local_address=address)
    return httpx.Client(base_url=on_loopback(url), transport=transport, timeout=PATIENCE)


def test_a_shared_server_is_safe_as_it_starts(share):
    server = share(PARLOUR_ROOMS_PER_MINUTE=2)
    public = printed_link(server, "Friends anywhere")
    own, _, password = printed_link(server, "Make rooms").partition("/#password=")
    assert own == server.url
    with visitor(public) as stranger, visitor(public, "127.0.0.3") as maker:
        about = stranger.get("/api/about").json()
        assert (about["public_url"], about["public_rooms"]) == (public, False)
        assert password not in str(about)
        assert [stranger.get(path).status_code for path in ("/rooms", "/metrics")] == [404, 404]
        assert httpx.get(f"{server.url}/metrics").status_code == 404
        tries = [
            stranger.post("/api/rooms", json={"name": "Eve"}, headers={"X-Forwarded-For": f"192.0.2.{n}"})
            for n in range(3)
        ]
        assert [answer.json()["code"] for answer in tries] == ["wrong_password", "wrong_password", "rate_limited"]
        code = maker.post("/api/rooms", json={"name": "Ann", "password": password}).json()["code"]
        assert stranger.post(f"/api/rooms/{code}/seats", json={"name": "Eve"}).status_code == 201


def test_public_rooms_are_hidden_by_a_shared_server_alone(share, serve, database_url):
    shared, plain = share(), serve()
    table = Table(database_url)
    with table.connection:
        table.room()[0].send("options", listed=True, topic="Cats")
    assert [len(httpx.get(f"{server.url}/api/rooms").json()) for server in (shared, plain)] == [0, 1]
    assert httpx.get(f"{plain.url}/api/about").json()["public_rooms"] is True


def test_a_tunnel_that_dies_comes_back_under_a_new_address_and_never_outlives_parlour(share):
    server = share()
    first = printed_link(server, "Friends anywhere")
    front_program(server).kill()
    second = printed_link(server, "The address has changed")
    assert second != first
    assert not is_listening(urlsplit(first).port)
    with visitor(second) as friend:
        # A request that meets the old worker as it stops gets nginx's own error page.
        wait_for(lambda: (about := friend.get("/api/about")).is_success and about.json()["public_url"] == second)
    server.process.kill()
    wait_for(lambda: not is_listening(urlsplit(second).port))


@pytest.fixture
def ssh(tmp_path):
    """The command that logs in to a real sshd, which prints the file `greeting` and stays."""
    for key in "host", "guest":
        subprocess.run([program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / key], check=True)
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    port = free_port()
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
    options = {
        "ListenAddress": f"127.0.0.1:{port}",
        "HostKey": tmp_path / "host",
        "AuthorizedKeysFile": tmp_path / "guest.pub",
        "AuthenticationMethods": "publickey",
        "ForceCommand": f"cat {tmp_path / 'greeting'} -",
        "StrictModes": "no",
        "PidFile": "none",
    }
    command = [program("sshd"), "-D", "-f", os.devnull, *(f"-o{name}={value}" for name, value in options.items())]
    login = [
        "ssh",
        "-F",
        os.devnull,
        "-i",
        tmp_path / "guest",
        f"-oUserKnownHostsFile={tmp_path / 'known'}",
        "-p",
        port,
    ]
    with listening(command, port):
        yield shlex.join(map(str, [*login, f"{getpass.getuser()}@127.0.0.1"]))


def test_any_command_that_prints_an_address_will_do(serve, ssh, tmp_path):
    far_port = free_port()
    with running_nginx([far_port], tls=True) as far_end:
        greeting = f"Manage your tunnels at https://example.invalid/\r\n\x1b[1m{far_end.url}\x1b[0m is yours\r\n"
        (tmp_path / "greeting").write_text(greeting)
        server = serve("--share", PARLOUR_SHARE_COMMAND=f"{ssh} -R 127.0.0.1:{far_port}:127.0.0.1:{{port}}")
        assert printed_link(server, "Friends anywhere") == far_end.url
        checked = run_parlour("check", far_end.url, DATABASE_URL=server.database_url, SSL_CERT_FILE=far_end.certificate)
        assert (checked.returncode, checked.stdout.count("ok  ")) == (0, 8), checked.stdout
        server.process.terminate()
        wait_for(lambda: not is_listening(far_port))


@pytest.mark.parametrize(
    ("flags", "environment", "words"),
    [
        (["--share"], {"PATH": os.devnull}, "brew install cloudflared"),
        (["--share"], {"PARLOUR_SHARE_COMMAND": "echo no route; exit 1"}, "ended. It said: no route"),
        (["--share", "--lan"], {}, "Choose one"),
        (["--domain", "games.example.org {"], {}, "takes a name"),
    ],
)
def test_what_cannot_start_says_why_in_one_line(database_url, flags, environment, words):
    # The stored rule is stated, so that no change to it is logged.
    ended = run_parlour(
        "serve", "--port", 0, *flags, DATABASE_URL=database_url, PARLOUR_PUBLIC_ROOMS="on", **environment
    )
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert words in line


@pytest.mark.parametrize(
    ("typed", "domain"),
    [(" HTTPS://Games.Example.org/", "games.example.org"), ("bücher.example.:8443", "xn--bcher-kva.example:8443")],
)
def test_a_domain_is_read_as_people_type_it(typed, domain):
    assert read_domain(typed) == domain


def test_caddy_gets_a_certificate_and_keeps_it_when_it_is_started_again(serve, tmp_path):
    with running_pebble(tmp_path) as authority:
        settings = {"PARLOUR_CADDY_OPTIONS": authority.caddy_options, "PARLOUR_DATA_DIR": tmp_path}
        server = serve("--domain", authority.domain, **settings)
        assert printed_link(server, "Friends anywhere") == f"https://{authority.domain}"
        wait_for(lambda: has_certificate(authority))
    plain = httpx.get(f"http://127.0.0.1:{authority.http_port}/r/ABCD", headers={"Host": "parlour.test"})
    assert plain.headers["Location"].startswith("https://parlour.test")
    assert list((tmp_path / "caddy").rglob("parlour.test.crt"))
    caddy = front_program(server)
    caddy.kill()
    psutil.wait_procs([caddy], PATIENCE)
    wait_for(lambda: has_certificate(authority))
