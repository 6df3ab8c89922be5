"""The home page's short ways into a room."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.test_computers import be_guessed, hears_the_word
from tests.browser.visitor import download


def rooms_made(server):
    return server.sql("SELECT count(*) FROM rooms")[0][0]


async def test_a_double_tap_on_try_it_now_makes_one_game_with_two_computers(visit):
    ann, server = await visit("Ann", phone=True), visit.servers[0]
    before = rooms_made(server)
    await ann.page.goto("/")
    await audit(ann)
    await ann.page.get_by_role("button", name="Try it now").dblclick(delay=40)
    await expect(ann.page.locator("[data-game=sketch]")).to_be_visible()
    assert rooms_made(server) == before + 1
    assert server.sql(
        "SELECT computer FROM game_players JOIN seats USING (room_id) JOIN rooms ON rooms.id = room_id "
        "WHERE seats.id = seat_id AND code = %s AND name <> '' ORDER BY seat_id",
        ann.page.url.rpartition("/")[2],
    ) == [(False,), (True,), (True,)]


async def test_a_card_opens_a_room_for_its_game_under_the_name_that_was_typed(visit):
    ann = await visit("Ann")
    await ann.page.goto("/")
    await ann.page.get_by_label("Your name").fill("Ann")
    await ann.press("Intercept")
    await expect(ann.page.get_by_role("radio", name="Intercept")).to_be_checked()
    await ann.sees("Ann")


@pytest.mark.long
async def test_try_it_now_ends_on_a_card_and_a_best_that_the_next_room_knows(visit):
    ann, server = await visit("Ann"), visit.servers[0]
    await ann.page.goto("/")
    await ann.press("Try it now")
    await ann.sees("Round 1 of 6")
    code = ann.page.url.rpartition("/")[2]
    await be_guessed(ann, code, server.sql)
    await hears_the_word(ann, 1)
    while server.sql("SELECT phase FROM games WHERE room_id = find_room(%s)", code) != [("finished",)]:
        server.hurry(code)
    ((score,),) = server.sql("SELECT score FROM sketch_teams WHERE room_id = find_room(%s)", code)
    for _ in "fresh", "reloaded":
        await ann.page.reload()
        await expect(ann.page.get_by_role("heading", name=f"{score} points")).to_be_focused()
        await expect(ann.page.get_by_role("main").get_by_text("That is the score to beat!")).to_be_visible()
    await expect(ann.button("Invite a friend")).to_be_visible()
    await audit(ann)
    await download(ann, "Share the card")

    await ann.page.goto("/")
    await ann.press("Try it now")
    await ann.sees(f"best {score}")
