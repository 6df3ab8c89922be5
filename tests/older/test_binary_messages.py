"""The parser and the picture, without a server."""

import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.ink.format import END, REDO, UNDO, check_chunk
from parlour.older.binary import outgoing
from parlour.older.binary.incoming import (
    Chat,
    Incoming,
    Join,
    Kick,
    MalformedError,
    PenChange,
    Point,
    Signal,
    Word,
    parse,
)
from parlour.older.binary.ink import Picture, begin_mark, point_mark

quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)
WELL_FORMED = {
    "01 63": Signal.HELLO,
    "02 01 00 00 00 00": Signal.CREATE,
    "02 02 07 00 00 00": Join(7),
    "02 03 ff ff ff ff": Signal.LEAVE,
    "03 01 36 01 cd 00": Point(310, 205, starts_stroke=False),
    "03 02 2c 01 c8 00": Point(300, 200, starts_stroke=True),
    "03 03 00 00 00 00": Signal.PEN_UP,
    "04 01 00 80 ff 00": PenChange("colour", 0xFF8000),
    "04 02 05": PenChange("size", 5),
    "04 03 68 69 00": Word("hi", drawer_only=True),
    "04 04 01": Signal.UNDO,
    "04 04 02": Signal.REDO,
    "04 04 03": Signal.IGNORED,
    "05 01 02 01 00 00": Kick(258),
    "06 01 68 69 00": Chat("hi"),
    "06 02 63 61 66 e9 00": Word("café", drawer_only=False),
    "06 02 63 61 66 c3 a9 00": Word("café", drawer_only=False),
    "04 09": Signal.IGNORED,
    "05 09": Signal.IGNORED,
    "06 09": Signal.IGNORED,
}


@pytest.mark.parametrize(("written", "meaning"), WELL_FORMED.items())
def test_a_message_is_read_whole_or_padded_and_never_cut_short(written, meaning):
    message = bytes.fromhex(written)
    assert parse(message) == parse(message + bytes(9)) == meaning
    for length in range(len(message)):
        with pytest.raises(MalformedError):
            parse(message[:length])


def test_the_servers_messages_have_the_published_bytes():
    assert outgoing.welcome(258).hex(" ") == "01 02 01 00 00"
    assert outgoing.hint("___ _-___").hex(" ") == "04 03 5f 5f 5f 20 5f 5f 5f 5f 5f 00"
    assert outgoing.chat(1, "hi").hex(" ") == "06 01 01 00 00 00 68 69 00"
    assert outgoing.notice("é猫").hex(" ") == "06 02 e9 3f 00"


@quick
@given(
    st.binary(max_size=2) | st.builds(bytes, st.tuples(st.integers(0, 7), st.integers(0, 5))), st.binary(max_size=12)
)
def test_any_bytes_are_a_message_or_malformed(head, rest):
    try:
        message = parse(head + rest)
    except MalformedError:
        return
    assert isinstance(message, Incoming)
    if isinstance(message, Chat | Word):
        assert b"\0" not in message.text.encode(), "PostgreSQL could not store it"


@quick
@given(st.integers(0, 0xFFFF), st.integers(0, 0xFFFF), st.integers(0, 0xFFFFFF), st.integers(1, 10))
def test_any_point_is_valid_ink_and_comes_back_unless_it_is_far_off(x, y, colour, size):
    pen, picture = {"colour": colour, "size": size}, Picture()
    chunk = begin_mark(pen) + point_mark(x, y)
    check_chunk(chunk)
    echoed = struct.unpack("<2xHH", picture.begin(chunk))
    assert echoed == tuple(0 if sent > 32767 else min(sent, 2047) for sent in (x, y))
    assert picture.pen == pen


@quick
@given(st.lists(st.sampled_from(["down", "move", END, UNDO, REDO]), max_size=30))
def test_the_picture_follows_any_history(actions):
    picture, shown, undone, is_open = Picture(), [], [], False
    for x, action in enumerate(actions):
        if action == "down":
            picture.begin(begin_mark({"colour": 9, "size": 2}) + point_mark(x, 0))
            shown, undone = [*shown, [x]], []
        elif action == "move":
            picture.extend(point_mark(x, 0))
            if is_open:
                shown[-1].append(x)
        else:
            source, target = {UNDO: (shown, undone), REDO: (undone, shown), END: ([], [])}[action]
            assert picture.step(action) == bool(source)
            if source:
                target.append(source.pop())
        is_open = action == "down" or (is_open and action == "move")
    strokes = [*shown, *reversed(undone)]
    assert picture.whole() == struct.pack("<BBHH", 4, 4, len(shown), len(strokes)) + b"".join(
        struct.pack("<IBH", 9, 2, len(xs)) + b"".join(struct.pack("<HH", x, 0) for x in xs) for xs in strokes
    )


def test_counts_stop_at_what_sixteen_bits_hold():
    dot = begin_mark({"colour": 0, "size": 1}) + point_mark(1, 1)
    many, long = Picture(), Picture()
    long.begin(dot)
    for _ in range(0x10001):
        many.begin(dot)
        long.extend(point_mark(2, 2))
    assert struct.unpack_from("<2xHH", many.whole()) == (0xFFFF, 0xFFFF)
    assert len(long.whole()) == 6 + 7 + 4 * 0xFFFF
