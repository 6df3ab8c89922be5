"""`parlour words`: word lists for every room."""

from collections.abc import Callable
from typing import BinaryIO

import click

from parlour.cli.database import call, look
from parlour.words.files import MAX_BYTES
from parlour.words.gathering import MAX_OTHERS, MAX_WORD_LENGTH, WordList
from parlour.words.reading import read_word_list
from parlour.words.table import EVERY_COLUMN, Choice

REASONS = {
    "repeat": "it is a repeat",
    "no_letters": "it has no letters",
    "extra_answer": f"a word has at most {MAX_OTHERS} other answers, of {MAX_WORD_LENGTH} characters",
}
TABLE_OPTIONS = {
    "--column": "Read FILE as a table, with the words in this column. The first is 1, and 0 is all of them.",
    "--others": "The column that holds their other right answers.",
    "--first-row": "The row of the first word, counting empty rows too. By default it is guessed.",
    "--sheet": "Which of a workbook's sheets to read, counting those that hold anything. By default it is guessed.",
}


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, about in reversed(TABLE_OPTIONS.items()):
        least = EVERY_COLUMN if name == "--column" else 1
        command = click.option(name, type=click.IntRange(min=least), metavar="N", help=about)(command)
    return command


def read_list(file: BinaryIO, sheet: int | None = None, **choice: int | None) -> WordList:
    chosen = Choice(**choice)
    read = read_word_list(file.read(MAX_BYTES + 1), None if chosen == Choice() else chosen, sheet)
    for parts in read.taken_apart:
        click.echo(f"Read {parts['entry']!r} as {' | '.join([parts['word'], *parts['others']])!r}.", err=True)
    for dropped in read.dropped:
        click.echo(f"Dropped {dropped['word']!r}: {REASONS[dropped['reason']]}.", err=True)
    if warning := read.warning:
        advice = (
            "To choose otherwise, see --column, --first-row and --sheet. --column 0 --first-row 1 reads every cell."
        )
        if warning["code"] == "looks_like_table":
            advice = "To read only those, add --column {column} --first-row {first_row}.".format(**warning["details"])
        click.echo(f"Warning: {warning['message']} {advice}", err=True)
    if not read.words:
        raise click.ClickException("That file holds no words.")
    return read


@click.group()
def words() -> None:
    """Check word lists, and offer them to every room."""


@words.command()
@click.argument("file", type=click.File("rb"))
@table_options
def check(file: BinaryIO, **choice: int | None) -> None:
    """Print the words that FILE holds, one a line, each with any other right answers."""
    read = read_list(file, **choice)
    click.echo("\n".join(" | ".join([word, *read.others.get(word, [])]) for word in read.words))


@words.command()
@click.argument("name")
@click.argument("file", type=click.File("rb"))
@table_options
def add(name: str, file: BinaryIO, **choice: int | None) -> None:
    """Offer FILE's words to every room as NAME, in place of any list of that name."""
    name = " ".join(name.split())
    if not (0 < len(name) <= MAX_WORD_LENGTH and name.isprintable()):
        raise click.ClickException(f"A list's name is 1 to {MAX_WORD_LENGTH} printable characters.")
    read = read_list(file, **choice)
    call("put_word_list", name, read.words, read.others, read.notes)
    click.echo(f"Every room can now use {name}: {len(read.words)} words.")


@words.command("list")
def show() -> None:
    """Print the lists on offer."""
    for offered in look("about", empty={"word_lists": []})["word_lists"]:
        click.echo(f"{offered['name']}\t{offered['count']}")


@words.command()
@click.argument("name")
def remove(name: str) -> None:
    """Stop offering a list. Rooms that use it keep their copy."""
    if not call("delete_word_list", name):
        raise click.ClickException(f"There is no list called {name!r}. See `parlour words list`.")
