"""What a module in `parlour.games` declares, as its `GAME`."""

from dataclasses import dataclass

from marshmallow import Schema
from quart import Blueprint

from parlour.api.schemas.commands import Move
from parlour.api.schemas.route import Route
from parlour.api.schemas.view import GameFrame


@dataclass(frozen=True)
class GameShapes:
    settings: type[Schema]
    moves: tuple[type[Move], ...]
    view: type[GameFrame]
    routes: Blueprint | None = None
    documented_routes: tuple[Route, ...] = ()
