"""How often the rules for misspellings take one built-in word for another. docs/words.md states the figures."""

import pytest

from tools.languages.report import LANGUAGES

# Both rules need the two words to be this near, so the other pairs are spared the work.
TAKEN_FOR_MISSPELLINGS = """
    WITH words AS MATERIALIZED (
        SELECT shape, shape.word, sound_of(shape.word) AS sound
        FROM built_in_words, word_shape((spellings_of(word))[1]) AS shape
        WHERE (kind, language) = ('sketch', %s)
    )
    SELECT (SELECT count(*) FROM words), ARRAY(
        SELECT answer.word || ' ' || guess.word FROM words AS answer, words AS guess
        WHERE CASE WHEN answer.word <> guess.word AND (
            length(answer.word) >= 8 AND levenshtein_less_equal(answer.word, guess.word, 4) <= 4
            OR strpos((answer.shape).initials, left(guess.word, 1)) > 0
        ) THEN (is_two_slips(guess.word, answer.word) OR sounds_like(guess.word, answer.shape))
            AND NOT is_one_slip(guess.word, answer.word) AND NOT is_form_of(guess.word, answer.shape)
        END
    )
"""


@pytest.mark.parametrize(
    "language", [pytest.param(tag, marks=[] if tag == "en" else pytest.mark.long) for tag in LANGUAGES]
)
def test_another_word_is_seldom_taken_for_a_misspelling(table, language):
    ((words, pairs),) = table.sql(TAKEN_FOR_MISSPELLINGS, language)
    print(f"{language}: {len(pairs)} of {words * (words - 1)} pairs: {pairs}")
    assert len(pairs) < words * (words - 1) / 5000, pairs
