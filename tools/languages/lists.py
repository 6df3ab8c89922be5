"""The games' words, the names of the computer players' things, and guests' names."""

from collections.abc import Iterator
from pathlib import Path

from parlour.database.built_in_words import entries_in
from parlour.database.release import Release

SQL = Path(__file__).parents[2] / "sql"
THINGS = "core/computers/things"
# The fewest entries that a folder needs: in English, and in each other language.
MINIMUMS = {"core/moderation/names": (144, 144)} | {
    f"games/{kind}/words": (game["words"]["english"], game["words"]["others"])
    for kind, game in Release(SQL).games.items()
    if "words" in game
}


def languages() -> set[str]:
    return {path.name.partition(".")[0] for folder in (*MINIMUMS, THINGS) for path in (SQL / folder).glob("*.txt")}


def files_of(folder: str, language: str) -> list[Path]:
    return sorted((SQL / folder).glob(f"{language}.*"))


def thing_ids(language: str) -> set[str]:
    lines = [line for path in files_of(THINGS, language) for line in path.read_text("utf-8").splitlines()]
    return {line.partition(" = ")[0] for line in lines if " = " in line}


def lacks(language: str) -> Iterator[str]:
    for folder, (english, other) in MINIMUMS.items():
        size = sum(1 for path in files_of(folder, language) for _ in entries_in(path))
        if size < (least := english if language == "en" else other):
            yield f"sql/{folder}/{language}.* has {size} entries, and needs {least}"
    own, known = thing_ids(language), thing_ids("en")
    for fault, ids in (("lacks", known - own), ("has no use for", own - known)):
        if ids:
            yield f"sql/{THINGS}/{language}.txt {fault} {', '.join(sorted(ids))}"
