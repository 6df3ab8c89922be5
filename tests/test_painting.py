"""The server's painter. `tests/browser/test_exquisite.py` compares it with a browser's."""

import io
import time
from contextvars import copy_context
from random import Random

import pytest
from PIL import Image

from parlour.api.paintings import QUICK_SECONDS, off_loop
from parlour.ink import cover
from parlour.ink.curve import discs_of
from parlour.ink.effort import MOST_SECONDS, TooMuchInkError
from parlour.ink.format import BEHIND, MARKER, SOLID
from parlour.ink.history import actions_of
from parlour.ink.painter import Layer, paint_foot, paint_ink
from tests.support.ink import CLEAR, END, REDO, UNDO, begin, fill, points, stroke

WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)
DOT, RED_DOT = stroke((20, 20)), begin(RED) + points((20, 20))


def colours_at(ink, *places):
    picture = paint_ink(ink, 60, 40)
    return [picture.getpixel(place) for place in places]


def test_a_sheet_is_painted_on_what_is_left_of_those_under_it_and_its_clear_spares_them():
    under = [Layer(fill(1, 1), torn=1), Layer(stroke((30, 5)), torn=2)]
    picture = paint_ink(stroke((10, 30)) + CLEAR + stroke((50, 30)), 60, 40, under)
    places = (10, 30), (19, 20), (20, 20), (30, 5), (50, 5), (50, 30)
    assert [picture.getpixel(place) for place in places] == [RED, RED, WHITE, BLACK, WHITE, BLACK]


def test_a_pictures_foot_painted_alone_is_the_same():
    random = Random(0)

    def action():
        places = [(random.randrange(120), random.randrange(80)) for _ in range(random.randint(1, 3))]
        colour = random.choice([BLACK, RED, (0, 0, 255)])
        nib = begin(colour, random.randint(1, 24), random.choice([0, 0, 1, MARKER, BEHIND, SOLID]))
        return fill(*places[0], colour) if random.random() < 0.15 else nib + points(*places, pressure=255)

    for _ in range(100):
        ink = b"".join(action() for _ in range(10))
        assert paint_foot(ink, 120, 80, 8).tobytes() == paint_ink(ink, 120, 80).crop((0, 72, 120, 80)).tobytes()


@pytest.mark.parametrize(
    ("ink", "colour"),
    [
        (b"", WHITE),
        (DOT + RED_DOT, RED),
        (DOT + RED_DOT + UNDO, BLACK),
        (DOT + UNDO + UNDO + REDO, BLACK),
        (RED_DOT + UNDO + stroke((50, 5)) + REDO, WHITE),
        (DOT + CLEAR, WHITE),
        (DOT + CLEAR + UNDO, BLACK),
        (DOT + begin(RED, tool=1) + points((20, 20)), WHITE),
        (begin(RED, tool=MARKER) + points((0, 20), (50, 20), (0, 20)), (255, 128, 128)),
        ((begin(RED, tool=MARKER) + points((20, 20))) * 2, (255, 64, 64)),
        (DOT + begin(RED, tool=MARKER) + points((20, 20)), BLACK),
        (DOT + begin(RED, tool=BEHIND) + points((20, 20)), BLACK),
        (fill(0, 0, BLACK) + begin(RED, tool=BEHIND) + points((20, 20)), RED),
        (DOT + begin(RED, size=1, tool=SOLID) + points((0, 0), (59, 0), (59, 39), (0, 39), (0, 0)), RED),
        (b"".join(begin(RED, tool=tool) + more for tool in range(5) for more in (b"", points((-900, 9)))), WHITE),
        (b"".join(begin((level, 0, 0), tool=MARKER) + points((50, 5)) for level in range(256)) + RED_DOT, RED),
        (b"".join(begin((level, 9, 9)) + points((50, 5)) for level in range(256)) + RED_DOT, RED),
        (begin() + END + points((20, 20)), WHITE),
        (stroke((-2048, 20), (4095, 20)), BLACK),
        (fill(1199, 799), WHITE),
        (b"".join(begin((255, level % 256, level // 256 + 1)) for level in range(300)) + DOT + UNDO, WHITE),
    ],
)
def test_marks_mean_what_they_do_in_a_browser(ink, colour):
    assert colours_at(ink, (20, 20)) == [colour]


@pytest.mark.parametrize("lean", range(-12, 13, 3))
def test_a_fill_stops_at_the_thinnest_line_and_leaves_no_halo(lean):
    ink = begin(size=1) + points((5 + lean, -5), (55 - lean, 45)) + fill(59, 0) + fill(0, 39, BLACK)
    picture = paint_ink(ink, 60, 40)
    assert (picture.getpixel((55, 2)), picture.getpixel((3, 36))) == (RED, BLACK)
    assert picture.getchannel("G").getextrema() == (0, 0)


def test_a_point_leans_towards_its_neighbours_as_it_does_in_a_browser():
    (wobbly,) = actions_of(stroke((10, 20), (20, 21), (30, 21), (40, 20)))
    assert max(place.imag for place, _ in discs_of(wobbly)) == pytest.approx(21 - 1 / 3)


def test_a_cover_is_small_enough_for_whatsapp_however_busy_its_picture(monkeypatch):
    noise = Image.frombytes("RGB", (1120, 540), Random(1).randbytes(1120 * 540 * 3))
    monkeypatch.setattr(cover, "paint_ink", lambda *_: noise)
    png = cover.paint_cover([[cover.Strip(b"", *noise.size)]])
    assert len(png) <= 600_000
    assert Image.open(io.BytesIO(png)).size == cover.SIZE


def test_a_picture_past_its_share_of_the_processor_is_refused_and_never_cut_short():
    hurried = copy_context()
    hurried.run(MOST_SECONDS.set, -1)
    with pytest.raises(TooMuchInkError):
        hurried.run(paint_ink, DOT * 1000, 60, 40)


def test_a_fill_follows_a_passage_however_far_it_leads():
    walls = stroke((0, 20), (650, 20)) + stroke((50, 380), (699, 380)) + stroke((0, 200), (699, 200))
    picture = paint_ink(walls + fill(0, 0) + fill(699, 399, BLACK), 700, 400)
    assert [picture.getpixel(place) for place in ((0, 190), (699, 0), (699, 210))] == [RED, RED, BLACK]


async def test_a_picture_that_outlasts_its_quick_try_is_begun_again_with_all_the_time_there_is():
    allowed = []

    def paint():
        allowed.append(MOST_SECONDS.get())
        if len(allowed) == 1:
            raise TooMuchInkError
        return "whole"

    assert (await off_loop(paint), allowed) == ("whole", [QUICK_SECONDS, MOST_SECONDS.get()])


def test_two_hundred_small_fills_cost_less_than_twenty_of_the_whole_sheet():
    lines = [
        *(stroke((x, 0), (x, 200)) for x in range(0, 401, 20)),
        *(stroke((0, y), (400, y)) for y in range(0, 201, 20)),
    ]
    fills = [fill(x, y, (x // 2, y, 9)) for x in range(10, 400, 20) for y in range(10, 200, 20)]

    def seconds(ink):
        began = time.thread_time()
        picture = paint_ink(b"".join([*lines, *ink, RED_DOT]), 1200, 800)
        assert picture.getpixel((20, 20)) == RED
        return time.thread_time() - began

    assert seconds(fills) < seconds([fill(1000, 700, (shade, 0, 0)) for shade in range(20)])
