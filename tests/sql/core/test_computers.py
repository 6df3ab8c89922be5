import secrets

import pytest

from tests.support.databases import RELEASE
from tests.support.table import Seat, refused
from tools.languages.report import LANGUAGES


def computers_in(host):
    return [seat for seat in host.view().room.seats if seat.computer]


def take(host, seat):
    token = secrets.token_bytes(32)
    return Seat(host.table, seat.name, token, host.table.call("take_computer", host.code, host.token, seat.id, token))


def seat_computers(host, count):
    host.send("computers", count=count)
    return [take(host, seat).connect() for seat in computers_in(host)]


def test_the_host_says_how_many_there_are_and_saying_it_twice_changes_nothing(table):
    ann, bob = table.room(2)
    ann.invite("pixel")
    for count, names in (2, ["Gizmo", "Zigzag"]), (2, ["Gizmo", "Zigzag"]), (1, ["Gizmo"]), (0, []):
        ann.send("computers", count=count)
        assert [seat.name for seat in computers_in(bob)] == names
    ann.send("computers", count=5, strength="gentle")
    assert computers_in(bob)[-1].name == "Pixel 2"
    assert bob.view().room.computer_strength == "gentle"
    with refused("bad_message"):
        ann.send("computers", count=6)
    with refused("not_host"):
        bob.send("computers", count=0)


def test_they_need_free_seats_and_no_running_game(table):
    (ann,) = table.room()
    table.set_limit("max_players", 3)
    with refused("no_seat_for_computer"):
        ann.send("computers", count=3)
    ann.send("computers", count=1)
    ann.start("sketch")
    with refused("game_running"):
        ann.send("computers", count=2)
    ann.send("computers", strength="sharp")


def test_what_one_made_outlasts_it(table):
    (ann,) = table.room()
    pixel, _ = seat_computers(ann, 2)
    ann.start("telephone")
    pixel.move("write", text="A robot")
    ann.send("remove", seat=pixel.id)
    ann.send("end")
    assert ann.game.chains == [[{"seat": pixel.id, "text": "A robot"}]]


def test_one_that_is_removed_is_not_barred(table):
    (ann,) = table.room()
    (pixel,) = seat_computers(ann, 1)
    ann.send("remove", seat=pixel.id)
    assert pixel.closing == "removed"
    assert ann.view().you.door.bars == []
    assert seat_computers(ann, 1)[0].name == "Pixel"


def test_they_never_host_or_vote_and_nobody_takes_their_seats(table):
    ann, bob = table.room(2)
    pixel, _ = seat_computers(ann, 2)
    with refused("cannot_host"):
        ann.send("hand_over", seat=pixel.id)
    for command, fields in ("vote_out", {"seat": bob.id, "vote": True}), ("start", {}), ("role", {"role": "spectator"}):
        with refused("only_a_computer"):
            pixel.send(command, **fields)
    with refused("only_a_computer"):
        table.call("offer_transfer", pixel.code, pixel.token, b"key")
    assert not ann.sees(pixel).voter
    ann.leave()
    bob.leave()
    pixel.drop()
    table.wait(40)
    assert table.value("SELECT stand_in(%s)", ann.room) is None
    with refused("name_taken"):
        table.call("claim_seat", ann.code, "Pixel", b"token")
    with refused("name_taken"):
        ann.invite("Pixel")


def test_they_are_not_counted_and_keep_no_room_listed_or_alive(table):
    (ann,) = table.room()
    pixel, _ = seat_computers(ann, 2)
    ann.send("options", listed=True, topic="Doodles")
    assert [card.players for card in table.call("public_rooms")] == [1]
    ann.leave()
    expiry = table.value("SELECT expires_at(rooms) FROM rooms")
    table.wait(20)
    pixel.say("Anyone there?")
    assert table.call("public_rooms") == []
    assert table.value("SELECT (left_at IS NOT NULL, expires_at(rooms) = %s)::text FROM rooms", expiry) == "(t,t)"


def test_a_game_pauses_while_no_person_is_there(table):
    (ann,) = table.room()
    pixel, _ = seat_computers(ann, 2)
    ann.start("sketch")
    ann.leave()
    assert pixel.game.paused == "too_few"
    ann.connect()
    assert pixel.game.paused is None


def test_they_move_with_the_hosts_role(table):
    ann, bob = table.room(2)
    (pixel,) = seat_computers(ann, 1)
    with refused("not_host"):
        take(bob, pixel)
    with refused("no_seat"):
        take(ann, bob)
    ann.send("hand_over", seat=bob.id)
    moved = take(bob, pixel)
    assert pixel.closing
    with refused("bad_token"):
        pixel.connect()
    assert moved.connect().view().you.seat == pixel.id


def test_they_outlast_a_slow_reload_and_come_back_after_a_long_break(table):
    (ann,) = table.room()
    (pixel,) = seat_computers(ann, 1)
    pixel.drop()
    table.wait(20)
    assert ann.sees(pixel).connected
    table.wait(3600)
    take(ann, ann.sees(pixel)).connect()
    assert ann.sees(pixel).connected


@pytest.mark.parametrize("kind", RELEASE.game_kinds)
def test_they_are_dealt_into_the_games_that_say_so(table, kind):
    ann, *_ = table.room(4)
    (pixel,) = seat_computers(ann, 1)
    ann.send("setup", game=kind)
    promised = ann.view().room.setup.computers
    ann.start(kind)
    assert pixel.view().you.playing == promised == RELEASE.games[kind].get("computers", False)


def test_they_watch_sketch_with_the_hosts_own_list(table):
    ann, _ = table.room(2)
    (pixel,) = seat_computers(ann, 1)
    ann.put_words("photosynthesis")
    assert not ann.view().room.setup.computers
    ann.start("sketch")
    assert not pixel.view().you.playing


@pytest.mark.parametrize("language", LANGUAGES)
def test_sketch_deals_things_that_they_know_and_takes_their_other_names(table, language):
    (ann,) = table.room()
    seats = [ann, *seat_computers(ann, 1)]
    ann.send("options", language=language)
    ann.start("sketch", theme="animals")
    drawer, guesser = sorted(seats, key=lambda seat: seat.id != ann.game.drawer)
    names = "SELECT word, others FROM built_in_words WHERE (kind, language, theme) = ('things', %s, %s)"
    assert set(drawer.game.choices) <= dict(table.sql(names, language, "animals")).keys()
    word, others = next(thing for thing in table.sql(names, language, "home") if thing[1])
    table.sql("UPDATE sketch_rounds SET choices = %s::text[]", [word])
    drawer.move("choose", word=word)
    assert guesser.say(others[-1]) == "right"


def all_that_is_sent(seat):
    view = seat.view()
    return view.you, view.game, seat.lines(), seat.follows


@pytest.mark.parametrize("kind", ["sketch", "telephone", "exquisite"])
def test_a_computer_is_sent_nothing_that_a_person_in_its_seat_would_not_be(table, kind):
    (ann,) = table.room()
    computers = seat_computers(ann, 2)
    ann.start(kind)
    for step in range(8):
        if ann.game.phase == "finished":
            break
        for seat in ann, *computers:
            if choices := seat.game.get("choices"):
                seat.move("choose", word=choices[0])
                seat.say(f"Psst, it is {choices[0]}")
                for other in {*computers} - {seat}:
                    assert "word" not in other.game
                    assert f"Psst, it is {choices[0]}" not in other.heard()
            elif seat.game.get("task") in {"write", "describe"}:
                seat.move("write", text=f"Secret {step} of {seat}")
        sent = [all_that_is_sent(seat) for seat in computers]
        table.sql("UPDATE seats SET computer = false")
        assert [all_that_is_sent(seat) for seat in computers] == sent
        table.sql("UPDATE seats SET computer = id <> %s", ann.id)
        ann.send("skip", step=ann.step)
    assert step >= 3


def test_a_sprint_is_six_quick_drawings_by_the_host_and_leaves_the_room_set_up_as_it_was(table):
    (ann,) = table.room()
    pixel, gizmo = seat_computers(ann, 2)
    ann.start("sketch", sprint=True, seconds=300, turns_each=1)
    for number, guesser in enumerate([pixel, gizmo] * 3, 1):
        assert (ann.game.round, ann.game.rounds, ann.game.drawer) == (number, 6, ann.id)
        ann.move("choose", word=ann.game.choices[0])
        table.wait(10)
        guesser.say(ann.game.word)
        assert ann.game.phase == "reveal"
        table.wait(3)
    assert ann.game.phase == "finished"
    assert ann.game.teams[0].score == pytest.approx(6 * 350, abs=30)

    ann.send("start")
    assert (ann.game.settings.sprint, ann.game.settings.seconds, ann.game.rounds) == (False, 300, 3)


def test_a_sprint_passes_to_another_person_and_never_to_a_computer(table):
    (ann,) = table.room()
    seat_computers(ann, 2)
    bob = ann.invite("Bob")
    ann.start("sketch", sprint=True)
    ann.leave()
    table.wait(35)
    assert bob.game.drawer == bob.id
