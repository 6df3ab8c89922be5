"""A Locust user is a whole party: it makes a room, plays one game to its end, and starts over with the next kind."""

import itertools

from locust import HttpUser, between, events, task
from locust.argument_parser import LocustArgumentParser

from loadtests.play.party import Habits, Party
from loadtests.play.report import Report
from tests.support.strategies import KINDS

GAME_NUMBERS = itertools.count()


def add_options(parser: LocustArgumentParser) -> None:
    parser.add_argument("--games", nargs="+", choices=KINDS, default=KINDS, help="The kinds to play in turn")
    parser.add_argument("--players", type=int, default=5, help="Players in each room")
    parser.add_argument("--think", type=float, default=0.3, help="Seconds between a room's commands")
    parser.add_argument("--draw", type=float, default=4, help="Seconds of drawing on each sheet, at most 60")
    parser.add_argument("--patience", type=float, default=15, help="Seconds after which something counts as lost")


events.init_command_line_parser.add_listener(add_options)


class Room(HttpUser):
    wait_time = between(0.5, 1.5)

    @task
    def play_a_game(self) -> None:
        options = self.environment.parsed_options
        habits = Habits(options.players, options.think, options.draw)
        kind = options.games[next(GAME_NUMBERS) % len(options.games)]
        Party(self.client, Report(self.environment, options.patience), habits).play(kind)
