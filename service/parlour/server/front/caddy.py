"""`parlour serve --domain`"""

import re
import shutil
from pathlib import Path

import platformdirs

from parlour.basics.errors import OperatorError
from parlour.server.addresses import url_of
from parlour.server.front.program import Program
from parlour.settings import Settings

CADDYFILE = Path(__file__).with_name("Caddyfile")
CADDY_MAJOR = 2
DOMAIN = re.compile(r"([a-z\d-]+\.)+[a-z][a-z\d-]+(:\d{1,5})?")
PORTS = (
    "It needs ports 80 and 443 to itself, and the right to use them: on Linux, "
    "`sudo sysctl net.ipv4.ip_unprivileged_port_start=80`."
)


def read_domain(typed: str) -> str:
    """It may have been copied from an address bar, and be in any script."""
    name, colon, port = re.sub(r"^https?://|/$", "", typed.strip().lower()).partition(":")
    try:
        domain = name.removesuffix(".").encode("idna").decode() + colon + port
    except UnicodeError:
        domain = ""
    if not DOMAIN.fullmatch(domain):
        raise OperatorError("--domain or PARLOUR_DOMAIN takes a name such as games.example.org.")
    return domain


def caddy(settings: Settings, domain: str, host: str, port: int) -> Program:
    # Certificates are kept beside the database, since an authority limits how often it issues them.
    folder = str(settings.data_dir.absolute())
    return Program(
        "Caddy",
        [shutil.which("caddy") or fetched(), "run", "--adapter", "caddyfile", "--config", str(CADDYFILE)],
        environment={
            "PARLOUR_DOMAIN": domain,
            "PARLOUR_UPSTREAM": f"to {url_of(host, port)}",
            "XDG_DATA_HOME": folder,
            "XDG_CONFIG_HOME": folder,
        },
        address=settings.public_url or f"https://{domain}",
        is_worth_logging=True,
        advice=PORTS,
    )


def fetched() -> str:
    from parlour.basics import conda  # noqa: PLC0415 - slow to import

    folder = platformdirs.user_cache_path("parlour") / f"caddy-{CADDY_MAJOR}"
    return str(conda.fetch("caddy", CADDY_MAJOR, folder) / "caddy")
