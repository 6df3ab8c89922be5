from tools.languages import lists, texts

LANGUAGES = sorted(texts.languages() | lists.languages())


def lacks(language: str) -> list[str]:
    return [*texts.lacks(language), *lists.lacks(language)]
