"""Trials of a running server, at the address that players open. Each returns a line, or raises one."""

import base64
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpcore
import httpx

from parlour.basics.errors import OperatorError
from parlour.sockets.frames import TEXT, client_frame

# Longer than a worker waits for its database to wake.
WAIT_SECONDS = 20
# Parlour itself sends no Server header.
ASGI_SERVERS = ("hypercorn", "uvicorn")


@contextmanager
def failing_as(words: str) -> Iterator[None]:
    try:
        yield
    except (httpx.HTTPError, httpx.InvalidURL, httpcore.NetworkError, httpcore.TimeoutException) as error:
        raise OperatorError(f"{words} ({str(error) or type(error).__name__}).") from None


class Address:
    def __init__(self, url: str) -> None:
        # An invitation will do.
        self._url = re.sub(r"/(?:r|tv)/\w+/?$|/+$", "", url)
        self._arrived: dict[str, Any] = {}
        self._is_proxied = False

    def reach(self) -> str:
        answer = self._get("checkz")
        if answer.is_redirect:
            raise OperatorError(f"It redirects to {answer.headers['Location'].removesuffix('checkz')}. Check that.")
        if not (answer.is_success and answer.headers.get("Content-Type") == "application/json"):
            raise OperatorError(f"What answers there is not Parlour (status {answer.status_code}). Is it running?")
        self._arrived = answer.json()
        server = answer.headers.get("Server")
        self._is_proxied = self._arrived["has_forwarded_for"] or bool(server and not server.startswith(ASGI_SERVERS))
        if not (ready := self._get("readyz")).is_success:
            raise OperatorError(f"Parlour answers, but is not ready (status {ready.status_code}). See its log.")
        return f"Parlour is ready at {self._url}"

    def host(self) -> str:
        url = httpx.URL(self._url)
        if not self._get("checkz", Origin=f"{url.scheme}://{url.netloc.decode()}").is_success:
            raise OperatorError(
                f"It arrives as {self._arrived['host']}, so pages are refused. "
                "Have the proxy pass it on unchanged: in nginx, `proxy_set_header Host $http_host`."
            )
        return "Pages at this address are let in."

    def client(self) -> str:
        if not self._is_proxied:
            return "No proxy is in between."
        if not self._arrived["has_forwarded_for"]:
            raise OperatorError("The proxy does not send it, so all players share one address's limits.")
        if not self._arrived["peer_is_trusted"]:
            raise OperatorError("It is ignored. Add the proxy to PARLOUR_TRUSTED_PROXIES: the server's log names it.")
        return "Each player counts as their own address."

    def scheme(self) -> str:
        scheme = httpx.URL(self._url).scheme
        if self._arrived["scheme"] != scheme:
            raise OperatorError(f"Parlour takes {scheme} for {self._arrived['scheme']}. A trusted proxy must send it.")
        return f"Parlour knows that this is {scheme}."

    def socket(self) -> str:
        handshake = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(secrets.token_bytes(16)).decode(),
        }
        url = f"{self._url}/api/rooms/CHECK/socket"
        with failing_as("It broke"), httpx.stream("GET", url, headers=handshake, timeout=WAIT_SECONDS) as answer:
            if answer.status_code != httpx.codes.SWITCHING_PROTOCOLS:
                raise OperatorError(
                    f"It does not open (status {answer.status_code}). "
                    "Have the proxy pass on the Upgrade and Connection headers, over HTTP/1.1."
                )
            link = answer.extensions["network_stream"]
            link.write(client_frame(TEXT, b'{"type":"ping"}'), WAIT_SECONDS)
            if b"pong" not in link.read(1024, WAIT_SECONDS):
                raise OperatorError("It opens, but a message gets no answer.")
        return "A message goes there and back."

    def _get(self, path: str, **headers: str) -> httpx.Response:
        with failing_as(f"Cannot reach {self._url}"):
            return httpx.get(f"{self._url}/{path}", headers=headers, timeout=WAIT_SECONDS)
