from pathlib import Path

import click

from tools.generate.definitions import definitions
from tools.generate.markdown import markdown
from tools.generate.typescript import typescript

ROOT = Path(__file__).parents[2]


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and fail if a file is stale.")
def main(check: bool) -> None:
    files = {
        "frontend/src/net/protocol.generated.ts": typescript(definitions(), ROOT / "frontend"),
        "docs/api.md": markdown(),
    }
    for name, text in files.items():
        path = ROOT / name
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if check:
            raise click.ClickException(f"{name} does not match the schemas: run `make generate`.")
        path.write_text(text, "utf-8")
        click.echo(f"Wrote {name}")


main()
