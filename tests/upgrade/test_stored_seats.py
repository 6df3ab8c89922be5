"""Names, loans and makers that release 0.2 stored, under today's rules."""

import httpx
import pytest

from tests.support.servers import running_server
from tests.upgrade.staging import UNLIMITED, stage_this_build

TWIN = "\u0410nna"


@pytest.mark.parametrize("released", ["f71c157"], indirect=True)
def test_names_keep_their_seats_and_a_barred_maker_stays_barred(released, old_database):
    with released.serve(old_database, **UNLIMITED) as old, httpx.Client(base_url=f"{old.url}/api") as api:
        room = api.post("/rooms", json={"name": "Anna"}).json()
        path = f"/rooms/{room['code']}"
        seats = {name: api.post(f"{path}/seats", json={"name": name}).json()["seat"] for name in (TWIN, "Мария")}
        borrower = api.post(f"{path}/claims", json={"name": "Anna"}).json()
        old.sql("INSERT INTO listing_bars SELECT 0, 'GONE', maker, NULL, now() FROM rooms")
        ((plain,),) = old.sql("SELECT maker FROM rooms")

    stage_this_build(old_database)
    with running_server(old_database, **UNLIMITED) as new, httpx.Client(base_url=f"{new.url}/api") as api:
        assert api.post(f"{path}/claims", json={"name": "МАРИЯ"}).json()["seat"] == seats["Мария"]
        assert new.sql("SELECT name FROM seats ORDER BY id") == [("Anna",), (TWIN,), ("Мария",)]
        assert new.sql("SELECT id FROM seats WHERE loan_lasts") == [(borrower["seat"],)]
        api.post("/rooms", json={"name": "Anna"})
        assert new.sql("SELECT is_barred(rooms), maker = %s FROM rooms", plain) == [(True, False)] * 2
