import json
import subprocess

from tests.support.servers import run_parlour, running_server

KEEP, MONTH, TWO_DAYS = "PARLOUR_KEEP_COMPLETED_SECONDS", 30 * 86400, 2 * 86400


def start(url, *flags, **variables):
    """Returns what that start logged of the rules, as each one's former and present value."""
    with running_server(url, *flags, stderr=subprocess.PIPE, **variables) as server:
        pass
    with server.process.stderr as log:
        return {line["rule"]: (line.get("was"), line["now"]) for line in map(json.loads, log) if "rule" in line}


def stored(url):
    rows = map(str.split, run_parlour("rules", DATABASE_URL=url).stdout.splitlines()[1:])
    return {variable: int(value) for variable, value, default in rows if value != default}


def test_a_start_changes_only_the_rules_that_it_states_until_they_are_reset(database_url):
    assert start(database_url, "--players", 30, PARLOUR_PUBLIC_ROOMS="off", **{KEEP: MONTH}) == {
        KEEP: (TWO_DAYS, MONTH),
        "PARLOUR_MAX_PLAYERS": (15, 30),
        "PARLOUR_PUBLIC_ROOMS": (1, 0),
    }
    assert start(database_url, PARLOUR_MAX_PLAYERS=15, PARLOUR_PUBLIC_ROOMS="") == {
        KEEP: (None, MONTH),
        "PARLOUR_MAX_PLAYERS": (30, 15),
        "PARLOUR_PUBLIC_ROOMS": (None, 0),
    }

    def reset(*variables):
        return run_parlour("rules", "reset", *variables, DATABASE_URL=database_url)

    assert "No stored rule is called colour" in reset(KEEP, "colour").stderr
    assert reset("public-rooms").stdout == "PARLOUR_PUBLIC_ROOMS was 0, and is now 1.\n"
    assert stored(database_url) == {KEEP: MONTH}
    assert reset().stdout == f"{KEEP} was {MONTH}, and is now {TWO_DAYS}.\n"
