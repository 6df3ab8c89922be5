"""A group of players in one room, from the link to the results."""

import itertools
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import gevent
from locust.clients import HttpSession

from loadtests.play.player import Player
from loadtests.play.report import Lost, Report
from loadtests.scribbles import scribbles
from tests.support.strategies import OWN_WORDS, Json, is_drawing, strategy_of

CHUNKS_PER_SECOND = 20
# The host skips a phase in which nobody has had anything to do for this many pauses.
IDLE_PAUSES = 3
TOO_FAST_SECONDS = 0.25


@dataclass(frozen=True)
class Habits:
    players: int
    think_seconds: float
    draw_seconds: float


class Party:
    def __init__(self, http: HttpSession, report: Report, habits: Habits) -> None:
        self._http = http
        self._report = report
        self._habits = habits
        self._random = Random()
        self._players: list[Player] = []
        self._drawn_at: dict[tuple[int, int], float] = {}

    @property
    def _host(self) -> Player:
        return self._players[0]

    @property
    def _game(self) -> Json:
        return self._host.view["game"] or {}

    def play(self, kind: str) -> None:
        """Ends early at a loss, which is on the report by then."""
        try:
            with suppress(Lost):
                self._gather()
                self._play_game(kind)
                self._greet("Good game")
        finally:
            for player in self._players:
                player.close()

    def _request(self, method: str, path: str, name: str, player: Player | None = None, **body: object) -> Json:
        headers = {"Authorization": f"Bearer {player.token}"} if player else {}
        options: Json = {"headers": headers, "timeout": self._report.patience, **body}
        response = self._http.request(method, path, name=name, **options)
        if not response.status_code or not response.ok:
            raise Lost(name)
        return dict(response.json()) if response.content else {}

    def _gather(self) -> None:
        ticket = self._request("POST", "/api/rooms", "make a room", json={"name": "Host"})
        self._sit_down(ticket)
        room = f"/api/rooms/{ticket['code']}"
        for number in range(1, self._habits.players):
            self._sit_down(self._request("POST", f"{room}/seats", "take a seat", json={"name": f"Guest {number}"}))
        self._request("PUT", f"{room}/words", "own words", self._host, data="\n".join(OWN_WORDS))
        self._greet("Hello")

    def _sit_down(self, ticket: Json) -> None:
        player = Player(self._http.base_url, ticket, self._report, self._drawn_at)
        self._players.append(player)
        self._report.expect("socket", "a seat never got its first view", lambda: player.is_caught_up)

    def _greet(self, text: str) -> None:
        """Everyone speaks once, while one of them is cut off, and everyone must hear it all."""
        self._random.choice(self._players).drop()
        for player in self._players:
            # A run of quick guesses may have used up the seat's allowance.
            while self._send(player, {"type": "say", "text": text}).get("code") == "too_fast":
                gevent.sleep(TOO_FAST_SECONDS)
        seats = sorted(player.seat for player in self._players)

        def has_heard_all(player: Player) -> bool:
            return sorted(line["seat"] for line in player.lines if line["text"] == text) == seats

        self._report.expect("chat", "a line did not reach every seat", lambda: all(map(has_heard_all, self._players)))

    def _play_game(self, kind: str) -> None:
        started_at = time.perf_counter()
        settings = strategy_of(kind).SETTINGS[0]
        if (answer := self._send(self._host, {"type": "start", "game": kind, "settings": settings}))["type"] != "done":
            raise self._report.lost("game", f"{kind} did not start: {answer['message']}")
        self._report.expect("view", "the game never showed", lambda: self._game)
        idle_pauses = 0
        while self._agree_on_view() != "finished":
            # Views move on during a drawing, and whoever has been given a sheet meanwhile must draw before they act.
            if self._draw_if_due():
                continue
            idle_pauses = 0 if self._someone_acts(kind) else idle_pauses + 1
            if idle_pauses == IDLE_PAUSES:
                idle_pauses = 0
                self._send(self._host, {"type": "skip"})
            gevent.sleep(self._random.uniform(0.5, 1.5) * self._habits.think_seconds)
        if self._game["ending"] != "played":
            raise self._report.lost("game", f"{kind} ended as {self._game['ending']}")
        self._request("GET", f"/api/summaries/{self._game['summary']}", "summary")
        self._report.timed("game", kind, started_at)

    def _agree_on_view(self) -> str:
        """Waits until every seat has the newest view that any has, and returns the phase."""

        def is_agreed() -> bool:
            newest = max(player.view["version"] for player in self._players)
            return all(player.is_caught_up and player.view["version"] == newest for player in self._players)

        self._report.expect("view", "a change did not reach every seat", is_agreed)
        return str(self._game["phase"])

    def _someone_acts(self, kind: str) -> bool:
        views = [player.view for player in self._players]
        for player in self._random.sample(self._players, len(self._players)):
            if command := strategy_of(kind).act(player.view, views, self._random):
                if command["type"] == "upload":
                    self._request("PUT", command["path"], "upload", player, data=command["body"])
                else:
                    self._send(player, command)
                return True
        return False

    def _send(self, player: Player, command: Json) -> Json:
        """A refusal is an answer, not a loss: a move can be overtaken by a deadline."""
        step = {"step": player.view["game"]["step"]} if command["type"] in {"move", "skip"} else {}
        sent_at = time.perf_counter()
        answer = player.ask({**step, **command})
        if answer["type"] == "refused":
            self._report.timed("refused", answer["code"], sent_at)
        else:
            self._report.timed("command", "verdict" if "verdict" in answer else command["type"], sent_at)
        return answer

    def _draw_if_due(self) -> bool:
        """Returns whether anyone had a fresh sheet. All draw at once. Halfway someone is cut off, perhaps a drawer."""
        pens = {player.view["game"]["sheet"]: player for player in self._players if is_drawing(player.view)}
        pens = {sheet: drawer for sheet, drawer in pens.items() if (sheet, 0) not in self._drawn_at}
        if not pens:
            return False
        self._report.expect(
            "ink", "a drawer never got the sheet", lambda: all(drawer.sheet == sheet for sheet, drawer in pens.items())
        )
        count = max(1, round(self._habits.draw_seconds * CHUNKS_PER_SECOND))
        began_at = time.perf_counter()
        for index, chunk in enumerate(itertools.islice(scribbles(self._random), count)):
            gevent.sleep(max(0, began_at + index / CHUNKS_PER_SECOND - time.perf_counter()))
            for sheet, drawer in pens.items():
                if drawer.is_caught_up or index == 0:
                    self._drawn_at[sheet, index] = time.perf_counter()
                drawer.draw(chunk)
            if index == count // 2:
                self._random.choice(self._players).drop()
        audience = [
            (player, pens[sheet]) for player in self._players if (sheet := player.view["game"]["sheet"]) in pens
        ]
        self._report.expect(
            "ink",
            "a seat does not hold what was drawn",
            lambda: all(player.chunks == drawer.drawn for player, drawer in audience),
        )
        return True
