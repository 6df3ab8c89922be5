import csv
import io

import httpx
import pytest

from parlour.api.results import as_csv
from tests.support.clients import Party
from tests.support.databases import connect
from tests.support.servers import run_parlour


@pytest.mark.parametrize("typed", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1", "a;=1+1", 'a;"=1"', "a,=1"])
@pytest.mark.parametrize("separator", ["comma", "semicolon"])
def test_no_cell_is_a_formula_whether_cells_end_at_commas_or_semicolons(typed, separator):
    text = as_csv([[typed, 1, typed, True, None, 0]], separator).decode("utf-8-sig")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.strip(' "').startswith(tuple("=+-@＝"))]


def test_other_text_reaches_the_csv_unchanged():
    text = as_csv([["李明", 1, 'yo-yo, "big"', False, 2.5, 0]]).decode()
    assert text == '\ufeffwho,round,word,right,seconds,points\r\n李明,1,"yo-yo, ""big""",no,2.5,0\r\n'


def test_a_csv_for_a_spreadsheet_that_writes_decimal_commas():
    text = as_csv([["Zoë", 1, "a.b; c", True, 2.5, 0]], "semicolon", "comma").decode("utf-8-sig")
    assert text.splitlines() == ["who;round;word;right;seconds;points", 'Zoë;1;"a.b; c";yes;2,5;0']


def test_the_operator_names_the_site_asks_for_a_password_and_turns_public_rooms_off(serve):
    server = serve(
        PARLOUR_ROOM_PASSWORD="sésame",
        PARLOUR_PUBLIC_ROOMS="off",
        PARLOUR_SITE_NAME="Year 8",
        PARLOUR_CONTACT="head@example.org",
        PARLOUR_PRIVACY_URL="https://example.org/privacy",
    )
    about = httpx.get(f"{server.url}/api/about")
    assert "sésame" not in str(about.json())
    assert (about.json()["needs_password"], about.json()["public_rooms"]) == (True, False)
    assert about.json()["site"] == {
        "name": "Year 8",
        "contact": "mailto:head@example.org",
        "privacy": "https://example.org/privacy",
    }
    for attempt in ({}, {"password": "sesame"}):
        refusal = httpx.post(f"{server.url}/api/rooms", json={"name": "Ann", **attempt})
        assert (refusal.status_code, refusal.json()["code"]) == (403, "wrong_password")
    code = httpx.post(f"{server.url}/api/rooms", json={"name": "Ann", "password": "sésame "}).json()["code"]
    assert httpx.post(f"{server.url}/api/rooms/{code}/seats", json={"name": "Bob"}).status_code == 201
    # The older protocols would be a way round the password.
    assert httpx.get(f"{server.url}/socket.io/?EIO=4&transport=polling").status_code == 404


async def test_the_operator_reads_a_report_and_the_chat_and_bars_the_maker(serve):
    server = serve()

    def rooms(*arguments):
        return run_parlour("rooms", *arguments, DATABASE_URL=server.database_url).stdout

    async with Party() as party:
        ann, bob = await party.room([server])
        await ann.do("options", listed=True, topic="Cats")
        await ann.do("say", text="you are all \u202edolts")
        await ann.until(ann.heard)
        await ann.do("delete_line", line=next(line.seq for line in ann.lines if line.seat))
        await bob.do("report", reason="The host insults us")
        assert "Bob: The host insults us" in rooms().partition(f"REPORTS\n{ann.code}")[2]
        assert "[deleted] Ann: you are all dolts" in rooms("show", ann.code)

        rooms("bar", ann.code)
        await ann.until(lambda: not ann.view.room.listed)
        (again,) = await party.room([server], players=1)
        assert (await again.ask("options", listed=True, topic="Dogs")).code == "listing_barred"
        assert rooms("bars").startswith(ann.code)
        rooms("unbar", ann.code)
        await again.do("options", listed=True, topic="Dogs")


def test_a_database_from_before_reports_is_named_as_the_cause(database_url):
    with connect(database_url) as connection:
        connection.execute("DROP FUNCTION inspect_room")
    shown = run_parlour("rooms", "show", "BCDF", DATABASE_URL=database_url)
    assert (shown.returncode, shown.stderr.count("\n")) == (1, 1)
    assert "parlour migrate" in shown.stderr
