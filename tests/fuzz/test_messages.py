"""Whatever comes is accepted or refused, by the schemas and then by the rules. Nothing else is ever raised."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.api.loading import parse_object
from parlour.basics.refusal import Refusal
from parlour.fanout.news import refusal_news
from parlour.games import GAMES
from parlour.protocol.parsing import check_message, command_id
from tests.fuzz.strategies import JUNK, MESSAGES, PLAIN, moves_of, seeded, setups_of, spoilt
from tests.support.games import player_of
from tests.support.table import Table


@pytest.fixture(scope="module")
def table(databases):
    with databases.fresh() as url:
        table = Table(url)
        with table.connection:
            yield table


@seeded(150)
@given(MESSAGES)
def test_a_valid_message_is_accepted_unchanged(message):
    assert check_message(parse_object(json.dumps(message))).items() >= message.items()


@seeded(400)
@given(text=(spoilt(MESSAGES) | JUNK).map(json.dumps) | st.text())
def test_anything_else_gets_a_short_refusal_or_can_be_stored(table, text):
    raw = {}
    try:
        raw = parse_object(text)
        message = check_message(raw)
    except Refusal as refusal:
        assert len(refusal_news(command_id(raw), refusal).frame) < 1000  # noqa: PT017
    else:
        assert json.dumps({name: message[name] for name in raw}, sort_keys=True) == json.dumps(raw, sort_keys=True)
        assert table.value("SELECT %s", message) == message


def play_on(seats, kind, moves):
    """Sensible moves take the game to a later phase."""
    player, random = player_of(kind), Random(moves)
    for _ in range(moves):
        views = [seat.view() for seat in seats]
        wishes = ((seat, player.act(view, views, random)) for seat, view in zip(seats, views, strict=True))
        seat, command = next(((seat, command) for seat, command in wishes if command), (None, None))
        if not command:
            seats[0].table.wait(10)
        elif command["type"] == "upload":
            player.upload(seat, command["body"])
        else:
            seat.send(command.pop("type"), **command, **({"step": seat.step} if "move" in command else {}))


@pytest.mark.parametrize("kind", GAMES)
@seeded(10)
@given(data=st.data(), moves=st.integers(0, 12))
def test_the_rules_answer_whatever_the_schemas_accept(table, kind, data, moves):
    table.sql("DELETE FROM rooms; SELECT setseed(0.25)")
    seats = table.room(4)
    seats[0].start(kind)
    play_on(seats, kind, moves)
    commands = [*[moves_of(kind)] * 5, *[PLAIN.filter(lambda message: "id" in message)] * 4, setups_of(kind)]
    for message in data.draw(st.tuples(*commands)):
        fields = {name: value for name, value in message.items() if name not in {"type", "id"}}
        for seat in seats:
            with suppress(Refusal):
                seat.send(message["type"], **fields | ({"step": seat.step} if "step" in fields else {}))
    assert all(seat.closing or seat.view() for seat in seats)
