"""The browser's text, by folder and language."""

from tools.languages.texts import FOLDERS, catalogue

__all__ = ["FOLDERS", "catalogue", "translate"]


def translate(english, language):
    """A whole entry's text in another language."""
    if language == "en":
        return english
    (text,) = {
        catalogue(folder, language)[key]
        for folder in FOLDERS
        for key, wording in catalogue(folder, "en").items()
        if wording == english
    }
    return text
