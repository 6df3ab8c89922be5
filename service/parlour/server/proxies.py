"""Restores what a proxy changes: the client's address, the scheme, the host and the path's prefix."""

import logging
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network
from typing import cast

from hypercorn.typing import ASGIFramework, ASGIReceiveCallable, ASGISendCallable, Scope, WWWScope

from parlour.limits.caller import FROM_PROXY, read_address

# Quart routes a socket only if its scheme is ws or wss.
SCHEMES = {"http": ("http", "https"), "websocket": ("ws", "wss")}

log = logging.getLogger(__name__)


def header_values(scope: WWWScope, wanted: bytes) -> list[str]:
    lines = (line.decode("latin-1") for name, line in scope["headers"] if name == wanted)
    return [value.strip() for line in lines for value in line.split(",") if value.strip()]


class BehindProxies:
    """Hypercorn's own middleware counts hops, and so believes anyone who reaches the worker directly."""

    def __init__(self, app: ASGIFramework, trusted: Sequence[IPv4Network | IPv6Network], root_path: str) -> None:
        self._app = app
        self._trusted = trusted
        self._root_path = root_path
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        if scope["type"] != "lifespan":
            self._restore_prefix(scope)
            self._restore_client(scope)
        await self._app(scope, receive, send)

    def _restore_prefix(self, scope: WWWScope) -> None:
        """A proxy may keep the prefix or strip it, and a health check goes round the proxy."""
        if root := self._root_path:
            path = scope["path"]
            inner = path.removeprefix(root) if f"{path}/".startswith(f"{root}/") else path
            scope["root_path"], scope["path"] = root, root + (inner or "/")

    def _restore_client(self, scope: WWWScope) -> None:
        client = read_address(scope["client"][0]) if scope["client"] else None
        hops = header_values(scope, b"x-forwarded-for")
        if not self._trusts(client):
            if hops and not self._has_warned:
                self._has_warned = True
                log.warning(
                    "X-Forwarded-For was ignored. If this peer is your proxy, add it to PARLOUR_TRUSTED_PROXIES.",
                    extra={"peer": str(client)},
                )
            return
        cast("dict[str, object]", scope)[FROM_PROXY] = True
        # Each proxy appends its own peer. Whatever stands left of the first stranger is that stranger's word.
        while hops and self._trusts(client) and (earlier := read_address(hops.pop())):
            client = earlier
        scope["client"] = (str(client), 0)
        if schemes := header_values(scope, b"x-forwarded-proto"):
            scope["scheme"] = SCHEMES[scope["type"]][schemes[-1].lower() in {"https", "wss"}]
        if hosts := header_values(scope, b"x-forwarded-host"):
            others = [header for header in scope["headers"] if header[0] != b"host"]
            scope["headers"] = [*others, (b"host", hosts[-1].encode("latin-1"))]

    def is_proxy(self, host: str) -> bool:
        return self._trusts(read_address(host))

    def _trusts(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._trusted)
