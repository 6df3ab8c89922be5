import click

from tools.languages.report import LANGUAGES, lacks

LINES_IN_BRIEF = 5


@click.command()
@click.argument("languages", nargs=-1)
def main(languages: tuple[str, ...]) -> None:
    """Say what each language lacks: in brief for all of them, or in full for those named."""
    found = {language: lacks(language) for language in languages or LANGUAGES}
    for language, lines in found.items():
        click.echo(f"{language}: {f'{len(lines)} to mend' if lines else 'complete'}")
        for line in lines if languages else lines[:LINES_IN_BRIEF]:
            click.echo(f"  {line}")
    raise SystemExit(any(found.values()))


main()
