"""Short runs of `make load`. Each party finishes the game that it began."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.servers import PATIENCE, parlour_environment
from tests.support.strategies import KINDS

HURRIED = ["--run-time", "1s", "--spawn-rate", "10", "--players", "3", "--think", "0.02", "--draw", "0.5"]
# A server that claims success, but keeps no ink and none of the lines that follow a game.
PLANTED_LOSSES = """
    CREATE OR REPLACE FUNCTION store_ink(
        room_ids bigint[], sheet_ids integer[], writers bigint[], indexes integer[], chunks bytea[]
    ) RETURNS jsonb LANGUAGE sql AS $$ SELECT '[]'::jsonb $$;
    ALTER FUNCTION store_lines RENAME TO keep_lines;
    CREATE FUNCTION store_lines(lines chat_lines[]) RETURNS void
    LANGUAGE sql AS $$ SELECT keep_lines(array_agg(line)) FROM unnest(lines) AS line WHERE text <> 'Good game' $$;
"""


def load(*options):
    """Returns the finished process, and the type and name of each row of its table."""
    run = subprocess.run(
        [sys.executable, "-m", "loadtests.load", *HURRIED, "--json", *map(str, options)],
        cwd=Path(__file__).parents[2],
        env=parlour_environment(),
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.stdout, run.stderr
    return run, {(row["method"], row["name"]) for row in json.loads(run.stdout)}


def test_every_kind_of_game_is_played_with_nothing_lost():
    run, rows = load("--users", len(KINDS), "--patience", PATIENCE)
    assert run.returncode == 0, run.stderr
    assert rows >= {("game", kind) for kind in KINDS}
    assert rows >= {("ink", "pen to screen"), ("command", "verdict"), ("socket", "join"), ("socket", "reconnect")}


@pytest.mark.long
def test_lost_ink_and_lost_chat_fail_the_run(serve):
    server = serve()
    server.sql(PLANTED_LOSSES)
    run, rows = load("--host", server.url, "--users", 2, "--games", "sketch", "who_am_i", "--patience", 8)
    assert run.returncode == 1
    assert rows >= {("lost", "ink"), ("lost", "chat")}, run.stderr
