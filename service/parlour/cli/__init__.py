"""The `parlour` command."""

from typing import Any

import click

from parlour.basics.errors import OperatorError
from parlour.basics.refusal import Refusal
from parlour.cli.check import check
from parlour.cli.rooms import rooms, sweep
from parlour.cli.rules import rules
from parlour.cli.serve import migrate, serve
from parlour.cli.words import words
from parlour.database.calls import UnavailableError


class OneLineErrors(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (OperatorError, Refusal, UnavailableError) as error:
            raise click.ClickException(str(error)) from None
        except click.BadParameter as error:
            # The value may have come from the environment, and then usage is no help.
            if error.param and error.param.envvar:
                raise click.ClickException(f"{error.param.opts[0]} or {error.param.envvar}: {error.message}") from None
            raise


@click.group(cls=OneLineErrors, commands=[serve, check, migrate, sweep, rooms, rules, words])
@click.version_option(package_name="parlour", prog_name="parlour", message="%(prog)s %(version)s")
def main() -> None:
    """Party games in the browser."""
