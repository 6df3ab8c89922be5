"""`parlour rules`."""

import click

from parlour.basics.errors import OperatorError
from parlour.database.rules import change_rules, stored_rules
from parlour.server.database import database_of, installed_database
from parlour.settings import RULE_LIMITS, read_settings, variable_of

ROW = "{:<32} {:>10} {:>10}"


def rule_named(typed: str) -> str:
    name = typed.lower().replace("-", "_").removeprefix("parlour_")
    if name not in RULE_LIMITS:
        raise OperatorError(f"No stored rule is called {typed}. `parlour rules` lists them.")
    return name


@click.group(invoke_without_command=True)
@click.pass_context
def rules(context: click.Context) -> None:
    """List the settings that are kept in the database, or put them back to their defaults."""
    if context.invoked_subcommand is None:
        with database_of(read_settings()) as url:
            stored = stored_rules(url)
        click.echo(ROW.format("VARIABLE", "STORED", "DEFAULT"))
        for name, default in RULE_LIMITS.items():
            click.echo(ROW.format(variable_of(name), stored.get(name, default), default))


@rules.command()
@click.argument("variables", nargs=-1)
def reset(variables: tuple[str, ...]) -> None:
    """Put these back to their defaults, or all of them. Running servers follow at once."""
    defaults = {name: RULE_LIMITS[name] for name in map(rule_named, variables or RULE_LIMITS)}
    with installed_database(read_settings()) as url:
        changes = change_rules(url, defaults)
    lines = [f"{variable_of(name)} was {before}, and is now {defaults[name]}." for name, before in changes.items()]
    click.echo("\n".join(lines) or "Nothing differed from its default.")
