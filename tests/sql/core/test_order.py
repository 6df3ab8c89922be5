import uuid

import pytest

from tests.support.table import refused


def lesson(table, **options):
    """A watching host, a big screen and three pupils, one of them drawing a lighthouse."""
    (teacher,) = table.room()
    teacher.send("role", role="spectator")
    pupils = [teacher.invite(name) for name in ("Bob", "Cat", "Dan")]
    screen = teacher.invite(None, "screen")
    teacher.send("options", **options)
    teacher.start("sketch", words_from="drawer")
    drawer, *guessers = sorted(pupils, key=lambda seat: seat.id != teacher.game.drawer)
    drawer.move("choose", word="lighthouse")
    return teacher, screen, drawer, *guessers


def test_the_class_switch_sets_the_options_together_and_each_can_then_be_changed(table):
    ann, bob = table.room(2)

    def options():
        room = bob.view().room
        return room.classroom, room.host_admits, room.host_starts, room.votes, room.chat, room.filtered, room.refereed

    usual = options()
    with refused("not_host"):
        bob.send("options", classroom=True)
    ann.send("options", classroom=True)
    assert options() == (True, True, True, False, "guesses", True, True)
    ann.send("options", chat="on")
    assert options() == (True, True, True, False, "on", True, True)
    ann.send("options", classroom=False)
    assert options() == usual == (False, False, False, True, "on", False, False)


def test_only_the_host_starts_games_and_leaves_the_results(table):
    ann, bob, _ = table.room(3)
    ann.send("options", host_starts=True)
    with refused("not_host"):
        bob.send("start")
    ann.send("start")
    ann.send("end")
    with refused("not_host"):
        bob.send("lobby")


def test_no_pupil_stands_in_for_a_teacher_or_ends_their_pause(table):
    teacher, _, drawer, *_ = lesson(table, classroom=True)
    teacher.send("pause", paused=True)
    teacher.drop()
    table.wait(600)
    assert drawer.view().room.host == teacher.id
    for kind, fields in (("options", {"classroom": False}), ("pause", {"paused": False})):
        with refused("not_host"):
            drawer.send(kind, **fields)


def test_whoever_borrows_the_referees_seat_is_no_referee(table):
    teacher, *_ = lesson(table, refereed=True, auto_admit=True)
    teacher.leave()
    teacher.token = b"another device"
    table.call("claim_seat", teacher.code, teacher.name, teacher.token)
    assert "word" not in teacher.connect().game


def test_names_are_dealt_to_those_here_and_to_newcomers_and_only_the_host_changes_one(table):
    ann, bob = table.room(2)
    ann.send("options", dealt_names=True, language="de")
    cat = ann.invite("Cat")
    friendly = {name for (name,) in table.sql("SELECT friendly_names('de')")}
    own, *dealt = (seat.name for seat in ann.view().room.seats)
    assert own == "Ann"
    assert len(friendly.intersection(dealt)) == 2
    with refused("names_dealt"):
        bob.send("rename", name="Bob")
    ann.send("rename", seat=cat.id, name="Catherine")
    assert ann.sees(cat).name == "Catherine"


def test_a_crowd_that_uses_up_the_friendly_names_gets_them_numbered(table):
    (ann,) = table.room()
    table.sql(
        "INSERT INTO seats (room_id, id, name, name_key, role, token_hash, status) "
        "SELECT %s, 100 + row_number() OVER (), name, name_key(name), 'player', '', 'gone' "
        "FROM friendly_names('en') AS name",
        ann.room,
    )
    assert table.value("SELECT dealt_name(rooms) FROM rooms WHERE id = %s", ann.room).endswith(" 2")


def test_with_votes_off_none_is_taken_and_those_cast_are_dropped(table):
    ann, bob, cat, dan = table.room(4)
    bob.send("vote_out", seat=dan.id, vote=True)
    ann.send("options", votes=False)
    with refused("no_votes"):
        cat.send("vote_out", seat=dan.id, vote=True)
    assert ann.sees(dan).voted_out_by == []


@pytest.mark.parametrize(("chat", "own"), [("guesses", ["tower", "lighthous"]), ("off", [])])
def test_restricted_chat_takes_only_guesses_and_shows_them_to_no_other_player(table, chat, own):
    teacher, screen, drawer, ann, bob = lesson(table, chat=chat, refereed=True)
    assert [ann.say(guess) for guess in ("tower", "lighthous", "lighthouse")] == ["wrong", "close", "right"]
    for talker in (ann, drawer):
        with refused("chat_off"):
            talker.say("psst")
    assert ann.heard() == teacher.heard() == own
    teacher.say("Quiet, please")
    assert bob.heard() == drawer.heard() == screen.heard() == ["Quiet, please"]


def test_with_chat_off_only_the_host_speaks_between_games(table):
    ann, bob = table.room(2)
    ann.send("options", chat="off")
    ann.say("Welcome")
    with refused("chat_off"):
        bob.say("hi")
    assert bob.heard() == ["Welcome"]


def test_a_referee_sees_the_word_and_all_chat_and_speaks_to_all(table):
    teacher, screen, drawer, ann, bob = lesson(table, refereed=True)
    ann.say("lighthouse")
    ann.say("easy")
    teacher.say("Ten seconds")
    assert teacher.game.word == "lighthouse"
    assert teacher.heard() == ["easy", "Ten seconds"]
    for other in (bob, screen):
        assert "word" not in other.game
        assert other.heard() == ["Ten seconds"]
        assert other.view().room.referee == teacher.id
        assert other.notices().count("referee") == 1
    teacher.send("hand_over", seat=bob.id)
    assert "word" not in teacher.game
    assert "word" not in bob.game
    assert "no_referee" in drawer.notices()


def test_a_watching_host_is_no_referee_unasked(table):
    teacher, *_ = lesson(table)
    assert "word" not in teacher.game


def test_a_referee_sees_every_note_and_keyword(table):
    host, *_, watcher = table.room(5, spectators=1)
    host.send("role", role="spectator")
    host.send("options", refereed=True)
    host.start("who_am_i")
    host.send("skip", step=host.step)
    assert [("character" in note) for note in host.game.notes] == [True] * 4
    assert not any("character" in note for note in watcher.game.notes)
    host.send("end")
    host.start("intercept")
    host.send("skip", step=host.step)
    assert [len(team.keywords) for team in host.game.teams.values()] == [4, 4]
    assert not any("keywords" in team for team in watcher.game.teams.values())


def test_the_host_deletes_a_line_once(table):
    ann, bob = table.room(2)
    bob.say("one")
    bob.say("two")
    seq = bob.lines()[-2].seq
    with refused("not_host"):
        bob.send("delete_line", line=seq)
    ann.send("delete_line", line=seq)
    ann.send("delete_line", line=seq)
    assert ann.heard() == bob.heard() == ann.invite("Late").heard() == ["two"]
    assert [line.details for line in bob.lines() if line.get("notice") == "erased"] == [{"line": seq}]


def test_a_removal_takes_their_lines_even_a_whole_page_of_them(table):
    ann, bob, cat = table.room(3)
    for number in range(205):
        bob.say(f"spam {number}")
    cat.say("hello")
    ann.send("remove", seat=bob.id)
    assert cat.heard() == ["hello"]
    assert [line.notice for line in cat.lines() if "Bob" in line.text] == ["removed"]


@pytest.mark.parametrize("ends_first", [False, True])
def test_a_removal_takes_their_questions_out_of_the_game_and_its_summary(table, ends_first):
    seats = table.room(4)
    host = seats[0]
    host.start("who_am_i")
    host.send("skip", step=host.step)
    while host.game.turn in (None, host.id):
        host.send("skip", step=host.step)
    asker = next(seat for seat in seats if seat.id == host.game.turn)
    asker.move("ask", text="Are you all dolts?")
    assert "dolts" in str(host.game)
    if ends_first:
        host.send("end")
    host.send("remove", seat=asker.id)
    assert "dolts" not in str(host.game)
    if not ends_first:
        host.send("end")
    assert "dolts" not in str(table.call("read_summary", uuid.UUID(host.game.summary)))


def ink_of(table, seat):
    return table.value("SELECT count(*) FROM ink WHERE room_id = %s", seat.room)


def scribble(table, drawer):
    table.sql("INSERT INTO ink VALUES (%s, %s, 0, 'x')", drawer.room, drawer.game.sheet)
    table.sql("UPDATE sheets SET count = 1 WHERE room_id = %s", drawer.room)


def test_wiping_the_drawing_in_hand_ends_its_turn_and_a_second_wipe_ends_no_other(table):
    teacher, _, drawer, ann, _ = lesson(table)
    scribble(table, drawer)
    sheet = ann.game.sheet
    with refused("not_host"):
        ann.send("wipe", sheets=[sheet])
    with refused("no_sheet"):
        teacher.send("wipe", sheets=[sheet, 99])
    assert ink_of(table, ann) == 1
    for _ in range(2):
        teacher.send("wipe", sheets=[sheet])
        assert (ink_of(table, ann), ann.game.phase) == (0, "reveal")


@pytest.mark.parametrize("ends_first", [False, True])
def test_a_removal_takes_their_drawings(table, ends_first):
    teacher, screen, drawer, *_ = lesson(table)
    scribble(table, drawer)
    if ends_first:
        teacher.send("skip", step=teacher.step)
        teacher.send("end")
    teacher.send("remove", seat=drawer.id)
    assert "lighthouse" not in str([screen.view(), screen.lines()])
    if not ends_first:
        teacher.send("end")
    assert ink_of(table, teacher) == 0
    assert screen.game.gallery == table.call("read_summary", uuid.UUID(screen.game.summary)).game.gallery == []
    assert [row[2] for row in table.call("read_results", uuid.UUID(screen.game.summary)).rows] == ["…", "…"]


@pytest.mark.parametrize("filtered", [False, True])
def test_where_the_filter_is_on_a_removal_takes_their_name_too(table, filtered):
    teacher, screen, _, rude, _ = lesson(table, filtered=filtered)
    rude.say("lighthouse")
    teacher.send("end")
    teacher.send("remove", seat=rude.id)
    summary = table.call("read_summary", uuid.UUID(screen.game.summary))
    for shown in (screen.view().room.removed, screen.lines(), summary):
        assert (rude.name in str(shown)) != filtered
    assert rude.name not in str(screen.view().room.history)
    assert [bar.name for bar in teacher.view().you.door.bars] == [rude.name]
    teacher.send("remove", seat=screen.id)


def test_a_wiped_drawing_loses_its_hearts_in_the_summary_too(table):
    teacher, screen, drawer, fan, _ = lesson(table)
    scribble(table, drawer)
    teacher.send("skip", step=teacher.step)
    teacher.send("end")
    (picture,) = screen.game.gallery
    fan.send("heart", step=fan.step, piece=picture.round)
    teacher.send("wipe", sheets=[picture.sheet])
    assert screen.game.hearts == table.call("read_summary", uuid.UUID(screen.game.summary)).game.hearts == []
