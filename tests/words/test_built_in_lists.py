"""The built-in word lists are long enough, well formed and free of repeats."""

import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from parlour.database import built_in_words
from parlour.database.release import Release
from tools.languages import lists

GAMES = Path(__file__).parents[2] / "sql" / "games"
LANGUAGES = sorted(lists.languages())
LEVELS = ["easy", "medium", "hard"]
THEMES = ["animals", "food", "home", "nature", "travel", "play"]
LONGEST_ENTRY = 30
KINDS = sorted(folder.parent.name for folder in GAMES.glob("*/words"))
# For games whose entries are sentences.
LONGEST_SENTENCE = {kind: Release().games[kind]["words"].get("longest", LONGEST_ENTRY) for kind in KINDS}


# Letters that people type in plain form, but that Unicode does not take apart.
PLAIN_LETTERS = str.maketrans({"ł": "l", "œ": "oe", "æ": "ae", "ı": "i", "ё": "е"})

# Letters and digits, joined by one space, hyphen, apostrophe, middle dot or full stop. A sentence may have commas.
ENTRY = re.compile(r"[^\W_]+(?:(?:[ '’ʼ.·・＝-]|[,،] |[、，])[^\W_]+)*\.?")
KEYWORD = re.compile(r"[^\W\d_]+(?:['’ʼ][^\W\d_]+)?")


def files_of(game, language):
    folder = GAMES / game / "words"
    if game == "sketch":
        return [folder / f"{language}.{level}.txt" for level in LEVELS]
    return [folder / f"{language}.txt"]


def entries_in(path):
    return [entry.word for entry in built_in_words.entries_in(path)]


def entries_of(game, language):
    return [entry for path in files_of(game, language) for entry in entries_in(path)]


def folded(entry):
    """The entry without its case, spaces, punctuation, and accents on Latin letters. Any other mark makes a letter."""
    letters = unicodedata.normalize("NFKD", entry.casefold().translate(PLAIN_LETTERS))
    letters = unicodedata.normalize("NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", letters))
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] in "LMN")


def without_marks(entry):
    """Hindi and Thai write vowels as marks, which Python does not count as letters. A mark needs one to sit on."""
    return entry[:1] + "".join(letter for letter in entry[1:] if unicodedata.category(letter)[0] != "M")


def is_well_formed(entry, longest=LONGEST_ENTRY):
    is_words = ENTRY.fullmatch(without_marks(entry)) is not None
    return is_words and len(entry) <= longest and unicodedata.is_normalized("NFC", entry)


FILES = [path for game in KINDS for language in LANGUAGES for path in files_of(game, language)]

each_game = pytest.mark.parametrize("game", KINDS)
each_language = pytest.mark.parametrize("language", LANGUAGES)
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parents[1].name}/{path.name}")


def test_no_list_escapes_these_checks():
    assert set(GAMES.glob("*/words/*.txt")) == set(FILES)
    assert {f"games/{game}/words" for game in KINDS} <= lists.MINIMUMS.keys()


@each_language
def test_each_sketch_level_holds_a_quarter_or_more(language):
    sizes = [len(entries_in(path)) for path in files_of("sketch", language)]
    assert min(sizes) >= sum(sizes) / 4


@each_file
def test_entries_are_well_formed(path):
    longest = LONGEST_SENTENCE.get(path.parents[1].name, LONGEST_ENTRY)
    for word, others, theme in built_in_words.entries_in(path):
        assert all(is_well_formed(entry, longest) for entry in [word, *others]), word
        assert len({*map(folded, [word, *others])}) == len(others) + 1, word
        assert theme in {None, *THEMES}


@pytest.mark.parametrize(
    ("entry", "is_good"),
    [("बिल्ली", True), ("ผีเสื้อ", True), ("ハリー・ポッター", True), ("\u093f", False), ("a  b", False)],
)
def test_letters_of_any_script_are_well_formed(entry, is_good):
    assert is_well_formed(entry) is is_good


@each_language
def test_each_theme_fills_a_game_at_any_level(language):
    easy, medium, hard = (
        Counter(entry.theme for entry in built_in_words.entries_in(path)) for path in files_of("sketch", language)
    )
    for theme in THEMES:
        assert min(easy[theme], hard[theme]) >= 5, theme
        assert medium[theme] + min(easy[theme], hard[theme]) >= 20, theme


@each_game
@each_language
def test_no_entry_comes_twice(game, language):
    spellings = defaultdict(list)
    for entry in entries_of(game, language):
        spellings[folded(entry)].append(entry)
    assert [same for same in spellings.values() if len(same) > 1] == []


@each_language
def test_keywords_are_single_words(language):
    keywords = entries_of("intercept", language)
    assert [keyword for keyword in keywords if not KEYWORD.fullmatch(without_marks(keyword))] == []
