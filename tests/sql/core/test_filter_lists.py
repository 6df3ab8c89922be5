"""What the filter stops of each language's commonest words and first names. The docs state the figures."""

import importlib
import pkgutil

import faker.providers.person
import pytest
from wordfreq import top_n_list

from tests.support.cases import rows_of
from tools.languages.report import LANGUAGES

COMMONEST = 20_000
# Of the commonest words, those that are meant to be stopped. Any other stop is a false one.
RUDE = {language: set(words.split()) for language, words in rows_of("common-rude-words.tsv")}


def first_names(language):
    package = faker.providers.person
    providers = [
        importlib.import_module(f"{package.__name__}.{module.name}").Provider
        for module in pkgutil.iter_modules(package.__path__)
        if language in {None, module.name.partition("_")[0]}
    ]
    lists = [getattr(provider, f"first_names{kind}", ()) for provider in providers for kind in ("", "_female", "_male")]
    return {name for names in lists if not isinstance(names, property) for name in names}


def stopped(table, words, language):
    with table.connection.transaction():
        table.sql("SET LOCAL jit = off")
        found = table.sql("SELECT word FROM unnest(%s::text[]) AS word WHERE is_rude(word, %s)", list(words), language)
    return {word for (word,) in found}


@pytest.mark.parametrize(
    "language", [pytest.param(tag, marks=[] if tag == "en" else pytest.mark.long) for tag in LANGUAGES]
)
def test_under_one_in_5000_everyday_words_and_first_names_is_stopped(table, language):
    plain = language.partition("-")[0]
    words, names = set(top_n_list(plain, COMMONEST)), first_names(plain)
    found = stopped(table, words | names, language)
    false_stops = found - RUDE[language]
    print(f"{language}: {len(words)} words, {len(names)} names, {len(found)} stopped, falsely {sorted(false_stops)}")
    assert len(words) == COMMONEST
    assert len(names) > 50
    assert RUDE[language] <= found
    assert len(false_stops) < len((words | names) - RUDE[language]) / 5000, false_stops


@pytest.mark.long
def test_an_english_room_lets_in_the_first_names_of_every_country(table):
    names = first_names(None)
    found = stopped(table, names, "en")
    print(f"{len(names)} names, stopped {sorted(found)}")
    assert len(found) < len(names) / 5000, found
