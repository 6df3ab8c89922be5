"""`parlour serve --share`"""

import shutil

from parlour.basics.errors import OperatorError
from parlour.server.addresses import url_of
from parlour.server.front.program import Program
from parlour.settings import Settings

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"


def tunnel(settings: Settings, host: str, port: int) -> Program:
    if settings.share_command:
        command = ["sh", "-c", settings.share_command.replace("{port}", str(port))]
        return Program("PARLOUR_SHARE_COMMAND", command, address=settings.public_url)
    if settings.public_url:
        raise OperatorError("A quick tunnel picks its own address. Unset PARLOUR_PUBLIC_URL, or leave out --share.")
    if not shutil.which("cloudflared"):
        raise OperatorError(f"Sharing needs cloudflared on the PATH: `brew install cloudflared`, or see {DOWNLOADS}")
    return Program("cloudflared", ["cloudflared", "tunnel", "--no-autoupdate", "--url", url_of(host, port)])
