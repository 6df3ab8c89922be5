"""What may be asked and said, and which questions find a character out."""

import pytest

from tests.support.cases import rows_of
from tests.support.table import refused


def wearing(who, own, other="Zorro"):
    ann, bob = who.deal(2)
    ann.character, bob.character = own, other
    who.write_notes()
    who.table.wait(5)
    return ann, bob


@pytest.mark.parametrize(("worn", "question"), [*rows_of("questions.tsv"), ("Batman", "Batman")])
def test_a_question_is_never_a_spoiler(who, worn, question):
    ann, bob = wearing(who, "Zorro", worn)
    ann.move("ask", text=question)
    assert (bob.game.phase, bob.game.asked.text) == ("voting", question)


@pytest.mark.parametrize(("worn", "question"), rows_of("questions.tsv"))
def test_a_yes_to_a_fair_question_does_not_end_the_search(who, worn, question):
    ann, bob = wearing(who, worn)
    ann.move("ask", text=question)
    bob.move("vote", vote="yes")
    assert (ann.game.asked.answer, who.note(ann, ann).place) == ("yes", None)


@pytest.mark.parametrize(
    ("worn", "fair", "spoiler"),
    [
        ("Alice in Wonderland", "still alive?", "hi Alice"),
        ("King Kong", "a king, or a Kong", "kingkong!"),
        ("Scar", "Bob's car is scary", "Scar's mane"),
        ("孙悟空", "天空", "你是孫悟空吧"),
        ("엘사", "사과", "엘사잖아"),
    ],
)
def test_a_chat_line_is_stopped_only_for_a_whole_name(who, worn, fair, spoiler):
    ann, bob = wearing(who, "Zorro", worn)
    ann.say(fair)
    with refused("spoiler"):
        ann.say(spoiler)
    assert bob.heard() == [fair]


@pytest.mark.parametrize(
    "row",
    [
        "Hermione|Am I Hermione?|so... am i hermione, by any chance?? 😀|I'm Hermione!|¿Soy Hermione?",
        "Hermione|Est-ce que je suis Hermione ?|Sono Hermione?|Eu sou a Hermione?|Ben ik Hermione?",
        "Hermione|Ben Hermione miyim?|Czy jestem Hermione?|Bin ich Hermione?",
        "Hermione|Last try: am I actually Hermione lol|Am I… called Hermione or not?|Could it be Hermione?",
        "Hermione|Na gut, bin ich zufällig Hermione?|¿Me llamo Hermione?|C'est Hermione ?",
        "The Joker|Am I the Joker?",
        "Albert Einstein|Am I Einstein?",
        "Ben Franklin|Am I Ben Franklin?",
        "Yo-Yo Ma|Am I Yo-Yo Ma?|¿Soy Yo-Yo Ma?",
        "Чебурашка|Я Чебурашка?|Чи я — Чебурашка?|А я случайно не Чебурашка?",
        "سندباد|هل أنا سندباد؟",
        "बीरबल|क्या मैं बीरबल हूँ?",
        "ドラえもん|私はドラえもんですか？|私ってドラえもん？",
        "뽀로로|저는 뽀로로인가요?|나 뽀로로니?",
        "孙悟空|我是孙悟空吗？|我是不是孫悟空|我就是孙悟空对吗",
    ],
)
def test_asking_whether_you_are_your_character_wins(who, row):
    worn, *questions = row.split("|")
    for question in questions:
        ann, _ = wearing(who, worn)
        ann.move("ask", text=question)
        assert who.note(ann, ann).place == 1, question


@pytest.mark.parametrize(
    ("worn", "question", "wins"),
    [
        ("Sheldon Cooper", "Am I Sheldon?", True),
        ("Hermione", "Am I Hermoine?", True),
        ("Batman", "Czy jestem Batmanem?", True),
        ("Captain America", "Am I American?", False),
        ("Iron Man", "Am I a man?", False),
        ("Harry Potter", "Am I Harry Potter's friend?", False),
        ("Hermione", "Am I not Hermione?", False),
    ],
)
def test_a_yes_to_nearly_the_name_finds_it_out(who, worn, question, wins):
    ann, bob = wearing(who, worn)
    ann.move("ask", text=question)
    assert bob.game.asked.kind == "question"
    bob.move("vote", vote="yes")
    assert (who.note(ann, ann).place == 1) is wins


def test_the_rooms_own_list_is_dealt_with_its_other_answers_and_topped_up(table):
    seats = table.room(3)
    table.call("put_room_words", seats[0].code, seats[0].token, ["Ada Byron", "Boudica"], {"Ada Byron": ["Lovelace"]})
    seats[0].start("who_am_i")
    assert seats[0].game.phase == "countdown"
    worn = {note.seat: note.character for seat in seats for note in seat.game.notes if "character" in note}
    assert len(set(worn.values())) == 3
    assert {"Ada Byron", "Boudica"} < set(worn.values())
    with refused("spoiler"):
        next(seat for seat in seats if worn[seat.id] != "Ada Byron").say("Lovelace")


def test_mixed_in_the_rooms_list_fills_only_blank_notes(table):
    ann, bob = table.room(2)
    ann.put_words("Boudica")
    ann.start("who_am_i", own_words="mixed")
    ann.move("assign", character="Zorro")
    table.wait(90)
    assert [note.character for seat in (ann, bob) for note in seat.game.notes if "character" in note] == [
        "Zorro",
        "Boudica",
    ]
