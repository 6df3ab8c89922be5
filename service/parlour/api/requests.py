"""What every route has in common: where a request may come from, how its body is read, and how it is refused."""

import inspect
import logging
import unicodedata
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from marshmallow import Schema
from quart import Quart, Response, current_app, jsonify, request, websocket
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.routing import BaseConverter

from parlour.api.bodies import JSON_BYTES, JSON_SECONDS, guard_bodies, read_bytes
from parlour.api.loading import Message, load, parse_object
from parlour.basics.refusal import Refusal, too_big, too_many_at_once
from parlour.database.calls import AbortedError, UnavailableError
from parlour.limits.keyed_semaphore import QueueFullError
from parlour.worker import current_worker

KEPT_OUT = ("barred", "name_barred", "knock_first", "wrong_password")
STATUSES = {
    401: ("bad_token", "removed"),
    403: (
        "foreign_origin",
        "not_drawer",
        "not_host",
        "not_maker",
        "not_open",
        "not_owner",
        "not_playing",
        "not_yours",
        "room_locked",
        *KEPT_OUT,
    ),
    404: ("no_room", "no_seat", "no_summary", "no_sheet", "no_transfer"),
    409: ("name_taken", "name_away", "players_full", "room_full", "too_late", "no_game", "wrong_phase", "paused"),
    410: ("sheet_closed",),
    413: ("sheet_full", "too_big", "too_many_pixels", "too_much_ink", "out_of_space"),
    429: ("rate_limited", "too_fast", "too_many_at_once", "door_crowded"),
    503: ("unavailable",),
}
STATUS_BY_CODE = {code: status for status, codes in STATUSES.items() for code in codes}

SocketHandler = Callable[[], Awaitable[None]]
ANY_ORIGIN: set[object] = set()

log = logging.getLogger(__name__)


class CodeConverter(BaseConverter):
    """A room's code as typed. The database says whether it is one; it only cannot be sent a NUL."""

    regex = r"[^/\x00]{1,64}"

    def to_python(self, value: str) -> str:
        """However it is spelt, it is one room's, and waits in that room's queues."""
        return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", value))).upper()


async def read_body(schema: type[Schema], most: int = JSON_BYTES) -> Message:
    return load(schema(), parse_object(await read_bytes(most, JSON_SECONDS)))


def check_origin(origin: str | None, host: str) -> None:
    """A request with no Origin is a program's, and is let in."""
    settings = current_worker().settings
    own = {host, *(urlsplit(url).netloc for url in (*settings.allowed_origins, settings.public_url) if url)}
    if origin is not None and origin.partition("://")[2].lower() not in {name.lower() for name in own}:
        log.warning(
            "A page at another address was refused. If that address is yours, have the proxy pass on the Host header "
            "unchanged, with its port, or set PARLOUR_PUBLIC_URL.",
            extra={"origin": origin[:200], "host": host[:200]},
        )
        raise Refusal("foreign_origin", "Pages from other sites may not use this server: Origin does not match Host.")


async def check_request() -> None:
    """The app's own files are anyone's. Behind a proxy that changes Host, the app can then load and say so."""
    if request.blueprint != "pages":
        check_origin(request.origin, request.headers.get("Host", ""))
    if "Sec-WebSocket-Key" in request.headers:
        log.warning("A WebSocket came as a plain request. Have the proxy pass on the Upgrade and Connection headers.")
        raise Refusal("no_upgrade", "The Upgrade and Connection headers of this WebSocket did not reach the server.")


def from_any_origin(handler: SocketHandler) -> SocketHandler:
    ANY_ORIGIN.add(handler)
    return handler


async def check_socket_origin() -> None:
    view = current_app.view_functions.get(websocket.endpoint or "")
    if not (view and inspect.unwrap(view) in ANY_ORIGIN):
        check_origin(websocket.origin, websocket.headers.get("Host", ""))


def refused(refusal: Refusal, status: int | None = None) -> Response:
    response = jsonify(refusal.as_json())
    response.status_code = status or STATUS_BY_CODE.get(refusal.code, 400)
    return response


async def answer_error(error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refused(error)
    if isinstance(error, AbortedError):
        log.error("The database gave up on a request", exc_info=error.__cause__)
    if isinstance(error, UnavailableError):
        return refused(Refusal("unavailable", "The database is out of reach. Try again in a moment."))
    if isinstance(error, RequestEntityTooLarge):
        return refused(too_big(current_worker().settings.max_upload_bytes))
    if isinstance(error, QueueFullError):
        return refused(too_many_at_once(error.limit))
    if isinstance(error, HTTPException):
        return refused(Refusal(error.name.lower().replace(" ", "_"), str(error.description)), error.code)
    log.error("A request failed", exc_info=error)
    return refused(Refusal("failed", "Something went wrong on the server."), 500)


def guard_requests(app: Quart) -> None:
    app.url_map.converters["code"] = CodeConverter
    guard_bodies(app)
    app.before_request(check_request)
    app.before_websocket(check_socket_origin)
    app.register_error_handler(Exception, answer_error)
