"""Whose request or socket a task is serving, as limits count it."""

from contextvars import ContextVar
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

# Empty in a worker's own chores.
CALLER: ContextVar[str] = ContextVar("caller", default="")
# A key that is in the scope of a request from a trusted proxy.
FROM_PROXY = "parlour.from_proxy"


def read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, and a socket that listens on IPv6 reports IPv4 peers as mapped addresses."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def caller_at(host: str) -> str:
    """One line to the internet has one IPv4 address, but a whole /64 of IPv6 to choose from."""
    address = read_address(host)
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)
