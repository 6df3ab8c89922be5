"""A module a game, named after it: the shapes of its settings, moves and view. No rules."""

import importlib
import pkgutil

from parlour.api.schemas.game import GameShapes

GAMES: dict[str, GameShapes] = {
    module.name: importlib.import_module(f"{__name__}.{module.name}").GAME for module in pkgutil.iter_modules(__path__)
}
