"""Exquisite Corpse: everyone draws a head, a body and feet, each on a different figure."""

from parlour.api.schemas.game import GameShapes
from parlour.api.schemas.tasks import HandIn, Resume
from parlour.games.exquisite.routes import REFERENCE, routes
from parlour.games.exquisite.schemas import ExquisiteSettings, ExquisiteView

GAME = GameShapes(
    settings=ExquisiteSettings,
    moves=(HandIn, Resume),
    view=ExquisiteView,
    routes=routes,
    documented_routes=REFERENCE,
)
