"""Text far past its limit is refused before it is composed, which takes quadratic time in a run of marks."""

import pytest

from parlour.api.loading import load
from parlour.api.schemas.http import NameRequest
from parlour.protocol.parsing import check_message
from parlour.words.reading import read_word_list
from tests.support.table import refused

MARKS = "a" + "\u0301" * 2000 + "\u0316" * 2000
SHORT_TEXT_ONLY = """
    CREATE OR REPLACE FUNCTION tidy(typed text) RETURNS text LANGUAGE plpgsql
        AS 'BEGIN ASSERT length(typed) <= 3000; RETURN typed; END'
"""


def test_in_the_database(own_table):
    own_table.sql(SHORT_TEXT_ONLY)
    players = own_table.room(4)
    ann = players[0]
    ann.start("intercept")
    ann.move("deal")
    codemaster = next(seat for seat in players if seat.id == ann.game.codemaster)
    with refused("too_long"):
        ann.say(MARKS)
    with refused("too_long"):
        ann.send("options", topic=MARKS)
    with refused("too_long"):
        codemaster.move("draft", words=[MARKS])


def test_in_a_worker(monkeypatch):
    monkeypatch.setattr("parlour.basics.text.unicodedata", None)
    with refused("bad_name"):
        load(NameRequest(), {"name": MARKS})
    with refused("word_too_long"):
        read_word_list(MARKS.encode())


@pytest.mark.parametrize("fields", [{"move": "propose", "code": [9] * 4}, {"move": "draft", "words": [9] * 5}])
def test_a_list_is_refused_for_its_length_before_its_items_are_read(fields):
    with refused("bad_message") as refusal:
        check_message({"type": "move", "id": "1", "step": 1, **fields})
    assert refusal.value.details["field"] in {"code", "words"}
