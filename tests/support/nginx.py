"""Real nginx, from the files in deploy/nginx, in front of servers on loopback."""

import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.programs import free_port, listening, program

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx"
MAIN = """
daemon off;
pid nginx.pid;
error_log error.log;
worker_rlimit_nofile 8192;
events { worker_connections 8192; }
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include parlour/site.conf;
}
"""


@dataclass
class Nginx:
    """Stands in for a server wherever only `url` is read. With TLS, point SSL_CERT_FILE at `certificate`."""

    url: str
    redirecting_url: str
    certificate: Path
    error_log: Path


@contextmanager
def running_nginx(servers, *, tls=False, root_path="", proxy_lines=None):
    """`servers` are ports, or have a `url`. They need not be up. Give them PARLOUR_TRUSTED_PROXIES=127.0.0.1.

    `proxy_lines` take the place of all that the shipped location has beside its `proxy_pass`.
    """
    with tempfile.TemporaryDirectory(prefix="parlour-nginx-") as name:
        folder = Path(name)
        # Under root, nginx's workers run as nobody.
        folder.chmod(0o755)
        site = shutil.copytree(SHIPPED, folder / "parlour")
        certificate = make_certificate(site / "tls")
        port, redirecting_port = free_port(), free_port()
        ports = [server if isinstance(server, int) else urlsplit(server.url).port for server in servers]
        rewrite(
            site / "workers.conf", r"server 127.0.0.1:8000(.*)", "\n".join(rf"server 127.0.0.1:{n}\1" for n in ports)
        )
        for everywhere, loopback in ("", "127.0.0.1"), (r"\[::\]:", "[::1]"):
            for shipped, tested in ("80", redirecting_port), ("443 ssl", f"{port}{' ssl' if tls else ''}"):
                rewrite(site / "site.conf", f"listen {everywhere}{shipped};", f"listen {loopback}:{tested};")
        rewrite(site / "site.conf", "location / {", f"location {root_path}/ {{")
        if proxy_lines is not None:
            (site / "proxy.conf").write_text(f"proxy_pass http://parlour; {proxy_lines}")
        (folder / "nginx.conf").write_text(MAIN)
        with listening([program("nginx"), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"], port):
            yield Nginx(
                url=f"{'https' if tls else 'http'}://127.0.0.1:{port}{root_path}",
                redirecting_url=f"http://127.0.0.1:{redirecting_port}",
                certificate=certificate,
                error_log=folder / "error.log",
            )


def rewrite(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text())
    assert count == 1, f"{path.name} no longer holds {pattern}"
    path.write_text(text)


def make_certificate(folder):
    folder.mkdir(exist_ok=True)
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=parlour"
    files = "-addext subjectAltName=IP:127.0.0.1,IP:::1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *request.split(), *files.split()], cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"
