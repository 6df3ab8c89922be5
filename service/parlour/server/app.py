"""Puts the routes and the middleware together."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from quart import Quart

from parlour.api import door, health, links, pages, results, rooms, sheets, words
from parlour.api.headers import add_headers
from parlour.api.requests import guard_requests
from parlour.games import GAMES
from parlour.older import serve_older_clients
from parlour.protocol import socket
from parlour.server.admission import Admission
from parlour.server.lingering import Lingering
from parlour.server.proxies import BehindProxies
from parlour.sockets.handover import HandedOver
from parlour.sockets.internals import ExposeTransport
from parlour.worker import Worker

# Probes, scrapers and crawlers ask for these, and none needs the database.
ANSWERED_ASLEEP = (health.routes.name, pages.routes.name)

View = Callable[..., Awaitable[Any]]


def create_asgi_app(worker: Worker) -> BehindProxies:
    """To be called before the worker runs, since it adds chores."""
    settings = worker.settings
    admitted = Admission(Lingering(ExposeTransport(create_app(worker))), settings.connections_per_address)
    return BehindProxies(admitted, settings.trusted_proxies, settings.root_path)


def create_app(worker: Worker) -> Quart:
    app = Quart("parlour", static_folder=None)
    app.asgi_websocket_class = HandedOver
    app.config["MAX_CONTENT_LENGTH"] = worker.settings.max_upload_bytes
    app.config["FREE_NAMES"] = worker.settings.free_names
    # A form is parsed on the event loop, and none has more than a few parts.
    app.config["MAX_FORM_PARTS"] = 16
    app.extensions["parlour"] = worker
    guard_requests(app)
    app.after_request(add_headers)
    game_routes = [game.routes for game in GAMES.values() if game.routes]
    for routes in (
        health.routes,
        rooms.routes,
        words.routes,
        door.routes,
        links.routes,
        results.routes,
        sheets.routes,
        socket.routes,
        pages.routes,
        *game_routes,
    ):
        app.register_blueprint(routes)
    if worker.settings.older_clients:
        serve_older_clients(app, worker)
    for endpoint, view in app.view_functions.items():
        if endpoint.partition(".")[0] not in ANSWERED_ASLEEP:
            app.view_functions[endpoint] = waking(worker, app.ensure_async(view))
    return app


def waking(worker: Worker, view: View) -> View:
    @wraps(view)
    async def answer(**arguments: object) -> Any:
        async with worker.sleep.kept_awake():
            return await view(**arguments)

    return answer
