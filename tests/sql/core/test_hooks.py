"""A game's hooks are checked as it is installed."""

import re

import psycopg
import pytest

from tests.support.databases import RELEASE

FILES = {path.stem for path in RELEASE.folder.glob("games/sketch/hooks/*.sql")}


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (FILES | {"sketch_on_finnish"}, "sketch_on_finnish is not a hook"),
        (FILES - {"sketch_move"}, "sketch_move is missing"),
        (FILES - {"sketch_chat"}, "sketch_chat belongs in this folder"),
        (FILES | {"sketch_show_ends"}, "sketch_show_ends.sql must create sketch_show_ends(games)"),
    ],
)
def test_a_hook_that_would_never_be_called_is_an_error(table, files, fault):
    with pytest.raises(psycopg.errors.RaiseException, match=re.escape(f"In sql/games/sketch/hooks: {fault}.")):
        table.sql("SELECT install_game('sketch', '{}', %s::text[])", sorted(files))
