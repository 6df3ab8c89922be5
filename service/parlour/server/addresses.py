"""The addresses at which people can open this server."""

import ipaddress
import socket

import psutil

from parlour.basics.errors import OperatorError

EVERY_ADDRESS = "0.0.0.0"
# Bridges and tunnels have private addresses too, but no phone is on them.
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def url_of(host: str, port: int) -> str:
    name = "localhost" if host in {EVERY_ADDRESS, "::"} else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"


def reachable_host(listened: str) -> str:
    """Where a program on this machine finds a server that listens there. It also connects from that address."""
    return "127.0.0.1" if listened in {EVERY_ADDRESS, "::"} else listened


def lan_address() -> str:
    """This machine's address on the network that phones are most likely on."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    candidates = [
        (name.startswith(VIRTUAL_INTERFACES), not address.is_private, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for address in (ipaddress.ip_address(entry.address) for entry in entries if entry.family == socket.AF_INET)
        if name in running and not (address.is_loopback or address.is_link_local)
    ]
    if not candidates:
        raise OperatorError("This machine is on no network that phones could join. Connect it, or leave out --lan.")
    return min(candidates)[2]
