"""The interface's catalogues."""

import json
import re
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
FOLDERS = sorted((ROOT / "frontend/src").glob("**/locales"))
PLURAL = re.compile(r"_(zero|one|two|few|many|other)$")
PLACEHOLDER = re.compile(r"{{.*?}}|</?\w+/?>")
# Each of these may be said in a word, as Arabic says "two minutes".
COUNTED_IN_WORDS = ("_zero", "_one", "_two")
ASK_INTL = """console.log(JSON.stringify(["cardinal", "ordinal"].map(
    (type) => new Intl.PluralRules(process.argv[1], { type }).resolvedOptions().pluralCategories)))"""


def languages() -> set[str]:
    return {path.stem for folder in FOLDERS for path in folder.glob("*.json")}


def entries(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        yield from entries(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


@cache
def catalogue(folder: Path, language: str) -> dict[str, str]:
    """As {"lobby.start": "Start {{game}}"}."""
    path = folder / f"{language}.json"
    return dict(entries(json.loads(path.read_text("utf-8")))) if path.exists() else {}


def plural_forms(language: str) -> list[list[str]]:
    """For counts, and for ordinals."""
    forms: list[list[str]] = json.loads(subprocess.check_output(["node", "--eval", ASK_INTL, language]))
    return forms


def wanted(english: dict[str, str], counts: list[str], ordinals: list[str]) -> dict[str, str]:
    """The keys of a language with these plural forms, each with its English."""
    texts = {}
    for key, text in english.items():
        stem = PLURAL.sub("", key)
        is_plural = stem != key and f"{stem}_other" in english  # `too_few` is not.
        # Where English words a count of none by itself, so does every language.
        if not is_plural or key.endswith("_zero"):
            texts[key] = text
        if is_plural:
            for form in ordinals if stem.endswith("_ordinal") else counts:
                texts[f"{stem}_{form}"] = english.get(f"{stem}_{form}", english[f"{stem}_other"])
    return texts


def faults(own: dict[str, str], english: dict[str, str]) -> Iterator[str]:
    for key, text in english.items():
        if not own.get(key, "").strip():
            yield f"lacks {key}: {text}"
            continue
        odd = {*PLACEHOLDER.findall(text)} ^ {*PLACEHOLDER.findall(own[key])}
        if odd := odd - ({"{{count}}"} if key.endswith(COUNTED_IN_WORDS) else set()):
            yield f"{key} differs from English in {', '.join(sorted(odd))}"
    yield from (f"has no use for {key}" for key in own if key not in english)


def lacks(language: str) -> Iterator[str]:
    forms = plural_forms(language)
    for folder in FOLDERS:
        for fault in faults(catalogue(folder, language), wanted(catalogue(folder, "en"), *forms)):
            yield f"{folder.relative_to(ROOT)}/{language}.json {fault}"
