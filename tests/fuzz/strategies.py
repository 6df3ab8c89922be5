"""Ink and messages: valid ones, and valid ones with one thing wrong."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from marshmallow import fields, validate

from parlour.api.schemas.commands import LANGUAGES, PLAIN_MESSAGES
from parlour.api.schemas.names import Name
from parlour.games import GAMES
from tests.support import ink


def seeded(examples):
    """The same examples in every run, however slow the machine."""
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


def between(least, most):
    return st.sampled_from([least, most]) | st.integers(least, most)


COLOURS = st.tuples(*[st.integers(0, 255)] * 3)
PLACES = st.tuples(between(-2048, 4095), between(-2048, 4095))
MARKS = st.one_of(
    st.builds(ink.begin, COLOURS, between(1, 120), st.integers(0, 4)),
    st.lists(PLACES, min_size=1, max_size=4).map(lambda places: ink.points(*places)),
    st.builds(ink.fill, between(0, 1199), between(0, 799), COLOURS),
    st.sampled_from([ink.END, ink.UNDO, ink.REDO, ink.CLEAR]),
)
CHUNKS = st.lists(st.lists(MARKS, min_size=1, max_size=4).map(b"".join), min_size=1, max_size=3)
INK = st.tuples(between(0, 2**31 - 1), between(0, 2**31 - 4), CHUNKS)


@st.composite
def damaged_ink(draw):
    message = ink.ink_message(*draw(INK))
    start = draw(st.integers(0, len(message)))
    end = start + draw(st.sampled_from([0, 1, 1, 1, 2, len(message)]))
    return message[:start] + draw(st.binary(max_size=2)) + message[end:]


AWKWARD_TEXT = [
    "",
    " ",
    "\u202e\u200b",
    "%s {{name}} \\ ' \" $1",
    "(a[*",
    "\ufdfa" * 60,
    "é" * 256,
    "👩‍👩‍👧",
    "http://[",
    "x" * 9000,
]
ANY_TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=12)
TEXT = st.integers(0, len(AWKWARD_TEXT) - 1).map(lambda place: AWKWARD_TEXT[place]) | ANY_TEXT
WRONG = st.sampled_from([None, True, -1, 2**31, 10**30, 1.0, float("nan"), "5", "a\0", "\ud800", [], {}, [[]], [None]])
JUNK = st.recursive(
    WRONG | TEXT | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT | st.just("\ud800\0"), inner, max_size=3),
    max_leaves=4,
)


def values_of(field):
    rules = {type(rule): rule for rule in field.validators}
    length = rules.get(validate.Length, validate.Length(min=0))
    least, most = length.equal or length.min or 0, length.equal or length.max
    if validate.Equal in rules:
        return st.just(rules[validate.Equal].comparable)
    if validate.OneOf in rules:
        return st.sampled_from(rules[validate.OneOf].choices)
    match field:
        case fields.String(name="game" | "language"):
            return st.sampled_from(sorted(GAMES if field.name == "game" else LANGUAGES))
        case Name():
            return st.sampled_from(["Ann", "Zoë_2", "李明"])
        case fields.Integer():
            span = rules[validate.Range]
            return between(span.min, span.max) | st.integers(span.min, min(span.max, span.min + 4))
        case fields.Boolean():
            return st.booleans()
        case fields.Nested():
            return objects_of(field.schema)
        case fields.List():
            return st.lists(values_of(field.inner), min_size=least, max_size=most or 5)
        case fields.Dict():
            return st.just({})
    return TEXT.map(lambda text: text[:most].ljust(least, "a"))


def objects_of(schema, *, partial=False):
    required, optional = {}, {}
    for name, field in schema.fields.items():
        values = values_of(field) | st.none() if field.allow_none else values_of(field)
        (required if field.required and not partial else optional)[name] = values
    return st.fixed_dictionaries(required, optional=optional)


def moves_of(kind):
    return st.one_of(objects_of(move()) for move in GAMES[kind].moves)


def setups_of(kind):
    head = {"type": st.sampled_from(["start", "setup"]), "id": st.just("a"), "game": st.just(kind)}
    return st.fixed_dictionaries({**head, "settings": objects_of(GAMES[kind].settings(), partial=True)})


PLAIN = st.one_of(objects_of(schema()) for schema in PLAIN_MESSAGES)
MESSAGES = st.one_of(PLAIN, *map(moves_of, GAMES), *map(setups_of, GAMES))


def spoil(draw, value):
    """Replaces, removes or adds one part, at any depth."""
    if isinstance(value, list) and value and draw(st.booleans()):
        return [spoil(draw, value[0]), *value[1:]]
    if isinstance(value, dict) and value:
        name = draw(st.sampled_from(sorted(value)))
        match draw(st.integers(0, 5)):
            case 4:
                return {key: inner for key, inner in value.items() if key != name}
            case 5:
                return {**value, draw(TEXT | st.sampled_from(["kinds", "\ud800\0"])): draw(JUNK)}
        return {**value, name: spoil(draw, value[name])}
    return draw(WRONG | JUNK)


@st.composite
def spoilt(draw, valid):
    return spoil(draw, draw(valid))
