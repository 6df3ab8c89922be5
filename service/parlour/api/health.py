"""What a load balancer, Prometheus and `parlour check` ask."""

import asyncio
import secrets
from contextlib import suppress

from prometheus_client import CONTENT_TYPE_LATEST
from quart import Blueprint, Response, abort, request

from parlour.basics.metrics import RESPONSES, exposition
from parlour.basics.refusal import Refusal
from parlour.database.calls import UnavailableError
from parlour.limits.caller import FROM_PROXY, read_address
from parlour.settings import Settings
from parlour.worker import current_worker

PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")

routes = Blueprint("health", __name__)


@routes.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@routes.get("/readyz")
async def ready() -> dict[str, str]:
    if trouble := current_worker().trouble:
        raise Refusal("unavailable", f"This worker is not ready: {trouble}.")
    return {"status": "ready"}


@routes.get("/checkz")
async def what_arrived() -> dict[str, object]:
    """For `parlour check`: what the proxy has made of this request."""
    return {
        "host": request.headers.get("Host"),
        "scheme": request.scheme,
        "has_forwarded_for": "X-Forwarded-For" in request.headers,
        "peer_is_trusted": FROM_PROXY in request.scope,
    }


@routes.get("/metrics")
async def metrics() -> Response:
    worker = current_worker()
    if not may_read_metrics(worker.settings):
        abort(404)
    census = {}
    if worker.is_ready:
        with suppress(UnavailableError):
            census = await worker.database.call("census")
    return Response(await asyncio.to_thread(exposition, census), content_type=CONTENT_TYPE_LATEST)


@routes.after_app_request
async def count_response(response: Response) -> Response:
    RESPONSES.labels(response.status_code).inc()
    return response


def may_read_metrics(settings: Settings) -> bool:
    if settings.metrics_token:
        offered = request.headers.get("Authorization", "")
        return secrets.compare_digest(offered.encode(), f"Bearer {settings.metrics_token}".encode())
    # A proxy that hides every sign of itself also changes Host, and then pages work only with one of these settings.
    may_be_proxied = settings.public_url or settings.allowed_origins
    if may_be_proxied or any(name in request.headers for name in PROXY_HEADERS):
        return False
    peer = request.scope["client"]
    return peer is not None and is_loopback(peer[0]) and is_loopback(request.headers.get("Host", ""))


def is_loopback(host: str) -> bool:
    address = read_address(host)
    return address.is_loopback if address else host.partition(":")[0] == "localhost"
