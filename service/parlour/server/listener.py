"""The listening socket that all workers share."""

import socket

from parlour.basics.errors import OperatorError

BACKLOG = 4096


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except OSError as error:
        raise OperatorError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Try another --port or --host."
        ) from None
