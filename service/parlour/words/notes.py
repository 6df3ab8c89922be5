"""Takes an entry of a vocabulary list apart: `bat (animal)`, `to swim`, `airplane/aeroplane`, `die Adresse,-en`."""

import re

BRACKETS = r"\([^()]{0,200}\)|（[^（）]{0,200}）|\[[^\[\]]{0,200}\]|【[^【】]{0,200}】"
PART_OF_SPEECH = r"(?:n|v[it]?|adj|adv|prep|pl|[mf])\."
# After a comma: a German plural's ending, the article, or a part of speech.
ENDING = rf"\s?(?:[-–¨][-¨\"]?[^\W\d_]{{0,4}}|[ÄÖÜäöü]-(?:er?)?|der|die|das|{PART_OF_SPEECH})"
# Between a word and its meaning. "Mission: Impossible" is a title.
BEFORE_MEANING = r"(?<!\d)(?: [-–—=] |: (?![A-Z\d]))"
NOTE = re.compile(
    rf"{BRACKETS}|(?:,{ENDING}){{1,2}}(?=\s*(?:$|[(\[])|{BEFORE_MEANING})|{BEFORE_MEANING}.+| {PART_OF_SPEECH}$"
    # A pronunciation, a stand-in for an object, a dictionary's raised number, and a feminine ending.
    r"| /[^/\s][^/]{0,40}/(?!\w)| (?:/?(?:sth|sb|qch|qn|etw|jd[mn])\b\.?)+(?!\S)|(?<=[a-z]{3})[¹²³]"
    r"|(?<=[^\W\d_]{3})[/*:](?:-[^\W\d_]{1,5}|[aeo]s?|in|ne|le|se|ve|euse|trice)$"
)
OPTIONAL_LETTERS = re.compile(r"(?<=\w)\((\w{1,3})\)(?=\w)")
# The reading of a Japanese word.
KANA = re.compile(r"[\u3041-\u30ff]+")
# The reading of each of its characters, as Anki writes it: 食[た]べる.
FURIGANA = re.compile(r" ?([\u3005\u3400-\u9fff]+)[\[(（]([\u3041-\u30ff]+)[\])）]")
INFINITIVE = re.compile(r"to ((?:\S+ ){0,2}\S+)|To ([a-z]+)")
ARTICLES = re.compile(r"((?:der|die|das|el|la|le|un|une|una|il|o|a|de|het)(?:/\w{1,3})+) (.+)")
# Most entries hold none of this.
ANY_OF_THESE = re.compile(r"[(（\[【,/;；、:*¹²³]|^[Tt]o |\.$| (?:[-–—=] |sth|sb|qch|qn|etw|jd[mn])")


def take_apart(entry: str, *, as_written: bool) -> tuple[list[str], str]:
    """Its answers, the word first, and its notes. An entry that has a bar is `as_written` but for its brackets."""
    if not ANY_OF_THESE.search(entry):
        return [entry], ""
    if (
        (first := FURIGANA.search(entry))
        and first.end() < len(entry)
        and KANA.fullmatch(said := FURIGANA.sub(r"\2", entry))
    ):
        return [FURIGANA.sub(r"\1", entry), said], said
    longer = OPTIONAL_LETTERS.sub(r"\1", entry)
    pattern = re.compile(BRACKETS) if as_written else NOTE
    notes = [re.sub(r"^ [-–—=] ", "", found).strip(" ,/*:()（）[]【】") for found in pattern.findall(longer)]
    spellings = [" ".join(pattern.sub(" ", spelt).split()) for spelt in (longer, OPTIONAL_LETTERS.sub("", entry))]
    if not any(map(str.isalnum, spellings[0])):
        return [entry], ""
    answers = spellings if as_written else [answer for spelt in spellings for answer in alternatives(spelt)]
    readings = [note for note in notes if KANA.fullmatch(note) and not KANA.fullmatch(answers[0])]
    return list(dict.fromkeys(answers + readings)), ", ".join(filter(None, notes))


def alternatives(entry: str) -> list[str]:
    """A slash parts words, but not the letters of AC/DC, km/h or 24/7."""
    if found := ARTICLES.fullmatch(entry):
        return [f"{article} {found[2]}" for article in found[1].split("/")]
    answers = []
    for part in filter(None, map(str.strip, re.split(r"[;；、]| / ", entry))):
        sides = [side.strip() for side in re.split(r"[/／]", part)]
        are_words = all(re.search(r"[^\W\d_]{2}|[\u3400-\ud7a3]", side) for side in sides) and not part.isupper()
        for answer in sides if are_words else [part]:
            verb = INFINITIVE.fullmatch(answer)
            answers += [verb[1] or verb[2], answer] if verb else [answer]
    return answers
