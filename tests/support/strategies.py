"""How a bot plays each game. The strategies are the ones that the conformance suite uses."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from parlour.database.release import Release
from tests.support.games import has_pen, player_of

Json = dict[str, Any]
KINDS = Release().game_kinds
# Some variants play with the room's own list.
OWN_WORDS = [f"zyx{number:03}q" for number in range(60)]


class Strategy(Protocol):
    SETTINGS: list[Json]

    def act(self, view: Json, views: Sequence[Json], random: Random) -> Json | None: ...


def strategy_of(kind: str) -> Strategy:
    strategy: Strategy = player_of(kind)
    return strategy


def is_drawing(view: Json) -> bool:
    return bool(has_pen(view))
