"""What must hold for every game: it ends, its scores add up, and no secret reaches anyone who may not see it."""

import math
from contextlib import suppress
from random import Random

import pytest
from marshmallow import ValidationError, fields, validate

from parlour.basics.refusal import Refusal
from parlour.games import GAMES
from tests.support.catalogues import FOLDERS, catalogue
from tests.support.changes import Follower, is_same, show
from tests.support.databases import RELEASE
from tests.support.games import has_pen, player_of
from tests.support.ink import stroke
from tests.support.records import checked
from tests.support.searching import Contents
from tests.support.table import lines_of, snapshot_of, view_in

# Nonsense, so that a word found in a view can only be the secret.
OWN_WORDS = [f"zyx{number:03}q" for number in range(200)]
RANDOM_STEPS = 70
AWAY_AFTER, WAITED_FOR = 3, 30
# With a setting of one of these values, a step may have no clock.
UNTIMED = (None, "most")
VARIANTS = [(kind, number) for kind in RELEASE.game_kinds for number in range(len(player_of(kind).SETTINGS))]


def text_of(kind):
    return catalogue(next(folder for folder in FOLDERS if folder.parent.name == kind), "en")


def any_value(field, random):
    """Something that the field's schema accepts, whatever the rules make of it."""
    for rule in field.validators:
        if isinstance(rule, validate.Equal):
            return rule.comparable
        if isinstance(rule, validate.OneOf):
            return random.choice(rule.choices)
        if isinstance(field, fields.Integer) and isinstance(rule, validate.Range):
            return random.randint(rule.min, min(rule.max, rule.min + 4))
    if isinstance(field, fields.List):
        return [any_value(field.inner, random) for _ in range(random.choice([3, 4]))]
    if isinstance(field, fields.Boolean):
        return random.random() < 0.5
    return random.choice([f"wombat{random.randrange(10**6)}", "...", "x" * 400])


class Evening:
    def __init__(self, table, kind, settings, random, players):
        self.table, self.kind, self.random = table, kind, random
        self.player = player_of(kind)
        self.seats = table.room(players, spectators=1)
        self.host = self.seats[0]
        self.seats.append(self.host.invite(None, "screen"))
        self.absent, self.computers = [], []
        self.last_line = {}
        self.followers, self.network = {}, Random(players)
        self.host.put_words(*OWN_WORDS)
        self.prepare(settings)
        self.host.start(kind, **settings)
        self.views, self.secrets = {}, []
        self.check()

    def prepare(self, settings):
        """Whatever else is to be done before the game starts."""

    @property
    def is_over(self):
        return self.table.value("SELECT phase FROM games WHERE room_id = %s", self.host.room) == "finished"

    def look(self):
        self.snapshot = snapshot_of(self.seats)
        self.views = {seat: view_in(self.snapshot, seat) for seat in self.seats}

    def check(self):
        self.look()
        referee = self.views[self.host].room.referee
        secrets = self.player.secrets(self.table, self.host.room)
        before, self.secrets = self.secrets, [(secret, {*allowed, referee}) for secret, allowed in secrets]
        read_by_all = min(self.last_line.get(seat, 0) for seat in self.seats)
        for seat, heard in lines_of(self.seats, read_by_all).items():
            lines = (
                [line for line in heard if line.seq > self.last_line[seat]] if seat in self.last_line else heard[-1:]
            )
            self.last_line[seat] = lines[-1].seq if lines else self.last_line.get(seat, 0)
            if kept := [secret for secret, allowed in self.secrets if seat.id not in allowed]:
                seen, said = Contents(self.views[seat]), Contents([line for line in lines if line.seat != seat.id])
                kept_before = [secret for secret, allowed in before if seat.id not in allowed]
                for secret in kept:
                    assert secret not in seen, f"{seat} sees {secret!r}"
                    assert not (secret in kept_before and secret in said), f"{seat} hears {secret!r}"
        own = dict.fromkeys(getattr(self.player, "WATCHERS_OWN", ()))
        watching = [view.game | own for seat, view in self.views.items() if not view.you.playing and seat.id != referee]
        assert all(game == watching[0] for game in watching)

    def check_changes(self):
        """Some sockets miss this version, and some are new. The rest must patch their way to the whole view."""
        for seat in self.seats:
            held = self.followers.get(seat)
            if not held or held.viewer.connection != seat.connection or self.network.random() < 0.03:
                self.followers[seat] = Follower(seat)
        reached = [self.followers[seat] for seat in self.seats if seat is self.host or self.network.random() < 0.7]
        # One new socket has the whole room fetched for all, so on this worker there is none.
        for on_one_worker in ([each for each in reached if each.view], [each for each in reached if not each.view]):
            if on_one_worker:
                show(self.table, on_one_worker)
        for follower in reached:
            seat, message = follower.seat, follower.message
            assert is_same(follower.view, self.views[seat])
            patch = message.get("patch", ())
            told = Contents([[each.path, {each.path.rpartition("/")[2]: each.get("value")}] for each in patch])
            for secret, allowed in self.secrets:
                assert seat.id in allowed or secret not in told, f"{seat} is sent {secret!r}"

    def attempt(self, seat, command):
        """A refusal must change nothing, and give nothing away."""
        kind = command.pop("type")
        stepped = {"step": seat.step} if kind in {"move", "skip"} else {}
        try:
            seat.send(kind, **{**stepped, **command})
        except Refusal as refusal:
            assert seat.view() == self.views[seat]
            asked, answered = Contents(command), Contents(refusal.as_json())
            for secret, allowed in self.secrets:
                assert seat.id in allowed or secret in asked or secret not in answered

    def sensible_move(self):
        """Returns whether anyone had something to do."""
        for seat in self.random.sample(self.seats, len(self.seats)):
            if command := self.player.act(self.views[seat], list(self.views.values()), self.random):
                if has_pen(self.views[seat]):
                    seat.draw([stroke((100, 100), (300, 200))])
                if command["type"] == "upload":
                    self.player.upload(seat, command["body"])
                else:
                    self.attempt(seat, command)
                return True
        return False

    def senseless_move(self):
        seat = self.random.choice(self.seats)
        schema = self.random.choice(GAMES[self.kind].moves)()
        move = {name: any_value(field, self.random) for name, field in schema.fields.items() if field.required}
        del move["id"]
        self.attempt(seat, {**move, "step": max(0, seat.step - self.random.choice([0, 0, 0, 1]))})

    def chatter(self):
        seat = self.random.choice(self.seats)
        known = [secret for secret, allowed in self.secrets if seat.id in allowed and isinstance(secret, str)]
        # A referee may tell the room what they like.
        blurts = known and getattr(self.player, "GUARDS_CHAT", False) and seat.id != self.views[seat].room.referee
        text = f"it is {self.random.choice(known)}" if blurts else "good game"
        self.attempt(seat, {"type": "say", "text": text, "to": self.random.choice(["room", "room", "team"])})

    def someone_goes(self):
        if guests := [seat for seat in self.seats if seat is not self.host]:
            seat = self.random.choice(guests)
            self.seats.remove(seat)
            self.last_line.pop(seat)
            if self.random.random() < 0.15:
                self.host.send("remove", seat=seat.id)
            else:
                self.random.choice([seat.drop if seat in self.computers else seat.leave, seat.drop])()
                self.absent.append(seat)

    def someone_comes(self):
        with suppress(Refusal):
            name = f"Late {self.random.randrange(1000)}"
            self.seats.append(self.absent.pop().connect() if self.absent else self.host.invite(name))

    @property
    def in_hand(self):
        has_own = self.table.value("SELECT has_hook(%s, %s)", self.kind, "in_hand")
        seats = f"coalesce({self.kind}_in_hand(games), working_seats(room_id))" if has_own else "working_seats(room_id)"
        return self.table.value(f"SELECT {seats} FROM games WHERE room_id = %s", self.host.room)

    def someone_looks_away(self, seconds):
        """Work in hand is waited for, in sight of all, and whoever loses it is told."""
        watcher = next(seat for seat, view in self.views.items() if view.you.role == "screen")
        players = [seat for seat, view in self.views.items() if view.you.playing]
        workers = [seat for seat in players if seat.id in self.in_hand]
        seat = self.random.choice(workers or players)
        step, told = seat.step, len(seat.told())
        limit = seat.seconds_left if seat.game.deadline else math.inf
        seat.drop()
        self.table.wait(seconds)
        game = watcher.game
        awaited = [each.seat for each in game.awaited]
        if seconds >= AWAY_AFTER + WAITED_FOR:
            assert awaited == []
        elif workers and seconds < limit:
            assert (game.step, seat.id in self.in_hand) == (step, True)
            assert awaited == [seat.id] or game.paused
        if workers and seat.id not in self.in_hand:
            assert len(seat.told()) > told
        seat.connect()
        self.check()

    def host_skips(self):
        self.attempt(self.host, {"type": "skip"})

    def time_passes(self):
        self.table.wait(self.random.choice([1, 4, 16, 35]))

    def doings(self):
        """Each with its weight."""
        return {
            self.sensible_move: 20,
            self.senseless_move: 5,
            self.chatter: 4,
            self.time_passes: 4,
            self.someone_comes: 2,
            self.someone_goes: 2,
            self.host_skips: 0.5,
        }

    def play_at_random(self, steps=RANDOM_STEPS):
        doings = self.doings()
        for _ in range(steps):
            if self.is_over:
                return
            self.random.choices(list(doings), list(doings.values()))[0]()
            self.check()
            self.check_changes()

    def sit_idle(self):
        """Deadlines alone must finish the game."""
        for _ in range(300):
            if self.is_over:
                break
            self.table.wait(90)
        assert self.is_over, f"stalled in {self.host.game.phase}"
        self.check()

    def check_result(self):
        view = self.host.view()
        summary = self.table.call("read_summary", view.game.summary)
        assert summary.game.phase == "finished"
        assert view.game.deadline is None
        scores = {seat.id: seat.score for seat in summary.seats}
        removed = {seat.id for seat in view.room.removed}
        rivals = [score for seat, score in scores.items() if seat not in removed]
        for seat in view.room.seats:
            assert seat.score == scores.get(seat.id, 0)
            assert seat.place in {None, 1 + sum(score > seat.score for score in rivals)}
            assert seat.wins == (0 < seat.score == max(rivals))
        if expected_scores := getattr(self.player, "scores", None):
            assert {seat: score for seat, score in scores.items() if score} == expected_scores(
                self.table, self.host.room
            )
        for given in summary.game.awards:
            assert set(given.seats) <= scores.keys() - removed
            assert {f"awards.{given.award}.{part}" for part in ("title", "why")} <= text_of(summary.game.kind).keys()
        in_csv = {row[0] for row in self.table.call("read_results", view.game.summary).rows}
        assert in_csv <= {seat.name for seat in summary.seats if seat.id not in removed}
        self.host.send("lobby")
        assert self.host.game is None


def evening(table, kind, variant, seed, more=0):
    fewest = table.call("game_description", kind).min_players
    return Evening(table, kind, player_of(kind).SETTINGS[variant], Random(seed), fewest + seed % 3 + more)


def test_a_planted_secret_and_a_wrong_shape_are_found(table):
    planted = Contents({"seats": [1, 2, 3], "turns": [{"code": [3, 1, 2], "clue": "A LIGHThouse"}], "guessers": None})
    assert all(secret in planted for secret in ("Light", [3, 1, 2], {"code": [3, 1, 2], "clue": "A LIGHThouse"}))
    assert not any(secret in planted for secret in ("dark", "clue", [1, 2, 3]))
    view = table.room()[0].view()
    view.room.seats[0]["score"] = False
    with pytest.raises(ValidationError, match="score"):
        checked(view)


def test_every_game_has_both_rules_and_shapes(table):
    assert sorted(GAMES) == RELEASE.game_kinds
    for game in table.call("about").games:
        assert GAMES[game.kind].settings().validate(game.settings) == {}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("kind", "variant"), VARIANTS)
def test_random_play_keeps_its_secrets_and_comes_to_an_end(table, kind, variant, seed):
    played = evening(table, kind, variant, seed, more=6 if (variant, seed) == (0, 2) else 0)
    played.play_at_random()
    if any(value in UNTIMED for value in played.host.game.settings.values()) and not played.is_over:
        played.host.send("end")
    played.sit_idle()
    played.check_changes()
    played.check_result()


@pytest.mark.parametrize("kind", RELEASE.game_kinds)
def test_sensible_play_reaches_the_end(table, kind):
    played = evening(table, kind, 0, 1)
    for _ in range(1000):
        if played.is_over:
            break
        if not played.sensible_move():
            table.wait(5)
        played.check()
        played.check_changes()
    assert played.host.game.ending == "played"
    played.check_result()


@pytest.mark.parametrize("kind", RELEASE.game_kinds)
def test_absences_of_any_length_in_every_phase_of_a_large_room(table, kind):
    """Some phases come only of playing, and some only of letting time run out, so games of each sort take turns."""
    phases = set(GAMES[kind].view().fields["phase"].validators[0].choices) - {"finished"}
    lengths = {phase: [(AWAY_AFTER + WAITED_FOR, 150), (AWAY_AFTER, AWAY_AFTER + WAITED_FOR - 1)] for phase in phases}
    for seed in range(12):
        played = evening(table, kind, seed // 4 % len(player_of(kind).SETTINGS), seed, more=3)
        played.host.send("options", host_admits=seed % 4 == 2)
        played.check()
        for _ in range(80):
            if played.is_over or not any(lengths.values()):
                break
            if left := lengths[played.host.game.phase]:
                played.someone_looks_away(played.random.uniform(*left.pop()))
                continue
            if seed % 2 or not played.sensible_move():
                played.host_skips()
            played.check()
        if not played.is_over:
            played.host.send("end")
        played.check_result()
        if not any(lengths.values()):
            return
    pytest.fail(f"never reached: {[phase for phase, left in lengths.items() if left]}")


@pytest.mark.parametrize("kind", RELEASE.game_kinds)
@pytest.mark.parametrize(("going", "seconds"), [("leave", 120), ("drop", 3 + 3 * 3600)])
def test_a_game_with_nobody_in_it_waits_and_then_ends(table, kind, going, seconds):
    played = evening(table, kind, 0, 1)
    for seat in played.seats:
        seat.leave() if going == "leave" else seat.drop()
    table.wait(seconds - 1)
    assert not played.is_over
    table.wait(1)
    assert played.is_over
