"""Puts the routes together."""

from quart import Quart

from parlour.api import door, health, links, pages, results, rooms, sheets, words
from parlour.api.headers import add_headers
from parlour.api.requests import guard_requests
from parlour.games import GAMES
from parlour.older import serve_older_clients
from parlour.protocol import socket
from parlour.sockets.handover import HandedOver
from parlour.worker import Worker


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
        serve_older_clients(app)
    return app
