"""Gateways for clients that were written to two older games' protocols. They translate, and hold no rules."""

from quart import Quart

from parlour.older.binary.routes import routes as binary_routes
from parlour.older.bodies.routes import routes as bodies_routes
from parlour.older.seats import SWEEP_SECONDS, free_lost_seats
from parlour.worker import Worker


def serve_older_clients(app: Quart, worker: Worker) -> None:
    app.register_blueprint(binary_routes)
    app.register_blueprint(bodies_routes)
    worker.chores.append((lambda: free_lost_seats(worker), SWEEP_SECONDS))
