"""Every language says everything, and the browser can word whatever the server says."""

import ast
import re
from pathlib import Path

import pytest

from parlour.fanout.viewer import INK_REFUSALS
from tools.languages import texts
from tools.languages.report import LANGUAGES, lacks
from tools.languages.texts import FOLDERS, catalogue

ROOT = Path(__file__).parents[1]
WORDED = {".".join(key.split(".")[-2:]) for folder in FOLDERS for key in catalogue(folder, "en")}


def sources(pattern):
    """The gateways for older clients are left out: nothing that they say reaches this browser app."""
    paths = [path for path in ROOT.glob(pattern) if "older" not in path.relative_to(ROOT).parts]
    return [path.read_text(encoding="utf-8") for path in paths]


SQL = "\n".join(sources("sql/**/*.sql"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_text_plural_form_and_list(language):
    assert lacks(language) == []


def test_the_report_finds_each_kind_of_fault():
    english = {"hi": "Hi {{name}}", "bye": "Bye", "cats_one": "{{count}} cat", "cats_other": "{{count}} cats"}
    own = {"hi": "Hi {{nom}}", "old": "?", "cats_one": "A cat", "cats_few": "Cats", "cats_other": "{{count}} cats"}
    assert list(texts.faults(own, texts.wanted(english, *texts.plural_forms("pl")))) == [
        "hi differs from English in {{name}}, {{nom}}",
        "lacks bye: Bye",
        "cats_few differs from English in {{count}}",
        "lacks cats_many: {{count}} cats",
        "has no use for old",
    ]
    assert "sql/games/sketch/words/tlh.* has 0 entries, and needs 500" in lacks("tlh")


def python_refusals():
    for source in sources("service/parlour/**/*.py"):
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(func=ast.Name(id="Refusal"), args=[ast.Constant(value=code), *_]):
                    yield code


def test_every_refusal_has_an_entry():
    codes = {*re.findall(r"\brefuse\(\s*'(\w+)'", SQL), *python_refusals(), *INK_REFUSALS}
    assert {"too_late", "not_utf8"} <= codes
    assert {f"refusals.{code}" for code in codes} - WORDED == set()


def test_every_notice_has_an_entry():
    codes = set(re.findall(r"\b(?:announce(?:_seat)?|tell_player|turn_out)\([^;]*?'(\w+)',\s*'[A-Z{]", SQL))
    assert {"joined", "voted_out", "word_was"} <= codes
    assert {f"notices.{code}" for code in codes} - WORDED == set()
