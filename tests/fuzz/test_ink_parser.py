"""The parser is held against a second reading of docs/protocol.md, written as a grammar."""

import re
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.basics.refusal import Refusal
from parlour.ink.format import parse_ink
from tests.fuzz.strategies import INK, MARKS, damaged_ink, seeded
from tests.support.ink import UNDO, ink_message, read_ink_message

POINT = rb"(?:.[\x00-\x0f\xf8-\xff]){2}."
POINTS = b"|".join(rb"\x%02x(?:%s){%d}" % (count, POINT, count) for count in range(1, 256))
BEGIN = rb"\x01[\x00-\x04]...[\x01-\x78]"
FILL = rb"\x04...(?:.[\x00-\x03]|[\x00-\xaf]\x04)(?:.[\x00-\x02]|[\x00-\x1f]\x03)"
CHUNK = re.compile(rb"(?:%s|\x02(?:%s)|%s|[\x03\x05\x06\x07])+" % (BEGIN, POINTS, FILL), re.DOTALL)


def by_the_grammar(message):
    try:
        sheet, first, chunks = read_ink_message(message)
    except struct.error:
        return "bad_ink"
    is_whole = chunks and ink_message(sheet, first, chunks) == message and max(sheet, first + len(chunks)) < 2**31
    is_valid = is_whole and all(len(chunk) <= 4096 and CHUNK.fullmatch(chunk) for chunk in chunks)
    return (sheet, first, chunks) if is_valid else "bad_ink"


def by_the_parser(message):
    try:
        return parse_ink(message)
    except Refusal as refusal:
        return refusal.code


@seeded(100)
@given(INK)
def test_valid_ink_is_read_back_exactly(ink):
    assert parse_ink(ink_message(*ink)) == ink


@seeded(300)
@given(damaged_ink() | st.binary(max_size=30))
def test_any_bytes_are_read_as_the_grammar_reads_them(message):
    assert by_the_parser(message) == by_the_grammar(message)


@seeded(25)
@given(MARKS)
def test_every_change_of_one_byte_in_a_mark_is_read_as_the_grammar_reads_it(mark):
    for place in range(len(mark)):
        for byte in range(256):
            message = ink_message(1, 0, [mark[:place] + bytes([byte]) + mark[place + 1 :]])
            assert by_the_parser(message) == by_the_grammar(message)


@pytest.mark.parametrize(("length", "is_valid"), [(0, False), (1, True), (4096, True), (4097, False)])
def test_the_length_of_a_chunk(length, is_valid):
    assert (by_the_parser(ink_message(1, 0, [UNDO * length])) != "bad_ink") == is_valid
