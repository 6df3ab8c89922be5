"""The frame reader and writer, held to wsproto's results."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wsproto.frame_protocol import FrameProtocol, ParseFailed

from parlour.sockets.closing import Closing
from parlour.sockets.frames import BINARY, PING, TEXT, FrameError, FrameReader, frame

seeded = settings(derandomize=True, deadline=None, database=None)
SIZES = [0, 1, 125, 126, 65535, 65536]


def client():
    return FrameProtocol(client=True, extensions=[])


@pytest.mark.parametrize("message", [*(b"x" * size for size in SIZES), "é" * 63], ids=len)
def test_frames_are_written_as_wsproto_writes_them(message):
    assert frame(message) == FrameProtocol(client=False, extensions=[]).send_data(message)


@seeded
@given(
    st.lists(st.lists(st.binary(max_size=9) | st.sampled_from(SIZES).map(bytes), min_size=1, max_size=3), max_size=4),
    st.lists(st.integers(1, 300), max_size=30),
)
def test_messages_come_whole_however_they_are_fragmented_and_cut(messages, cuts):
    sender, stream, expected = client(), b"", []
    for pieces in messages:
        for number, piece in enumerate(pieces, 1):
            stream += sender.ping(b"between") + sender.send_data(piece, fin=number == len(pieces))
            expected.append((PING, b"between"))
        expected.append((BINARY, b"".join(pieces)))
    reader, read = FrameReader(2**20), []
    for cut in [*cuts, len(stream)]:
        read += reader.feed(stream[:cut])
        stream = stream[cut:]
    assert read == expected


def test_the_limit_counts_all_pieces_and_is_applied_at_the_header():
    sender, reader = client(), FrameReader(1000)
    assert list(reader.feed(sender.send_data("x" * 1000))) == [(TEXT, b"x" * 1000)]
    assert list(reader.feed(sender.send_data("x" * 600, fin=False))) == []
    with pytest.raises(FrameError) as refusal:
        list(reader.feed(sender.send_data("x" * 401)[:8]))
    assert refusal.value.reason == Closing.TOO_BIG


@pytest.mark.parametrize(
    "stream",
    ["8104 74657874", "c180 00000000", "8380 00000000", "0980 00000000", "89fe 007e 0000", "8080 00000000",
     "0180 00000000 8180 00000000"],
    ids=["unmasked", "reserved bit", "unknown opcode", "ping in pieces", "long ping", "stray piece", "two at once"],
)  # fmt: skip
def test_broken_frames(stream):
    with pytest.raises(FrameError) as refusal:
        list(FrameReader(1000).feed(bytes.fromhex(stream)))
    assert refusal.value.reason == Closing.BROKEN


@seeded
@given(st.sampled_from([b"\x82", b"\x01", b"\x89", b""]), st.binary(max_size=200))
def test_any_bytes_give_small_messages_or_a_refusal(opening, rest):
    with suppress(FrameError):
        assert all(len(payload) <= 125 for _, payload in FrameReader(100).feed(opening + rest))


def verdicts(stream):
    """The close code that each reader answers with, or None."""
    ours = theirs = None
    peer = FrameProtocol(client=False, extensions=[])
    peer.receive_bytes(stream)
    try:
        list(peer.received_frames())
    except ParseFailed as failure:
        theirs = failure.code
    try:
        list(FrameReader(2**63).feed(stream))
    except FrameError as error:
        ours = error.reason
    return ours, theirs


def masked(opening, payload):
    return bytes((opening, 0x80 | len(payload))) + bytes(4) + payload


def test_close_frames_are_judged_as_wsproto_judges_them():
    # 1014 is registered, and wsproto does not know it.
    codes = [code.to_bytes(2) for code in (*range(5100), 65535) if code != 1014]
    for payload in (b"", b"\x03", *codes, b"\x03\xe8caf\xc3\xa9", b"\x03\xe8\xff", b"\x03\xe8caf\xc3"):
        ours, theirs = verdicts(masked(0x88, payload))
        assert ours == theirs, payload


def test_openings_and_sizes_are_judged_as_wsproto_judges_them():
    sizes = [b"\xfe" + size.to_bytes(2) for size in (125, 126)]
    sizes += [b"\xff" + size.to_bytes(8) for size in (65535, 65536, 2**63)]
    frames = [*(masked(opening, b"") for opening in range(256)), *(b"\x82" + size + bytes(4) for size in sizes)]
    for stream in (*frames, *(masked(0x02, b"a") + second for second in frames[:256])):
        ours, theirs = verdicts(stream)
        assert ours == theirs, stream
