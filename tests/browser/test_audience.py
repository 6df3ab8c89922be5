"""Spectators and big screens."""

import pytest
from playwright.async_api import expect

from tests.support.ink import stroke

# The next phase begins, and has no end. So it can have no hints, which are timed by its end.
NEXT_PHASE = """
    SELECT fire_timer(running_game(id), 'phase'), stop_timer(id, 'phase'), stop_timer(id, 'hint'), settle(id) FROM rooms
"""


@pytest.mark.long
async def test_a_spectator_guesses_watches_the_work_and_is_swapped_in(visit, serve, party):
    server = serve(PARLOUR_MAX_PLAYERS="4")
    ann, dan = await visit("Ann", server=server), await visit("Dan", server=server, phone=True)
    code = await ann.create_room()
    others = [await party.seat(server, f"/{code}/seats", name=name) for name in ("Bob", "Cat", "Eve")]
    await party.seat(server, f"/{code}/seats", name="Fay", role="spectator")
    bob = others[0]
    await dan.join(code, watch=True)
    await dan.press("Queue to play")
    await dan.sees("You are number 1 in the queue.")

    await bob.do("start")
    await ann.reaches("choosing")
    server.sql(NEXT_PHASE)
    await dan.reaches("drawing")
    ((word,),) = server.sql("SELECT word FROM sketch_rounds")
    await dan.say(word)
    await expect(dan.prompt).to_have_text("You got it!")
    server.sql(NEXT_PHASE)
    await dan.sees("50% of the audience had it")

    server.sql("SELECT finish_game(running_game(id), 'host'), settle(id) FROM rooms")
    await ann.press("Back to the lobby")
    await ann.choose("Exquisite Corpse")
    await ann.press("Start Exquisite Corpse")
    await bob.phase("head")
    scribble = dan.page.locator("main li", has_text="Bob").locator("path[pathLength]")
    await dan.sees("Heads are being drawn")
    await expect(scribble).to_have_count(0)
    await bob.draw(0, *[stroke((10, 10), (90, 90))] * 40)
    await expect(scribble.first).to_be_visible()

    server.sql("SELECT finish_game(running_game(id), 'host'), settle(id) FROM rooms")
    server.sql("SELECT command_lobby(seats, '{}'), settle(room_id) FROM seats WHERE name = 'Ann'")
    await ann.press("Swap in the queue (1)")
    await expect(dan.page.get_by_role("status", name="What you missed")).to_contain_text("you are a player now")
    await bob.until(lambda: bob.view.room.queue == [bob.id])


async def test_a_big_screen_that_is_opened_with_the_code_hidden_never_has_it_in_its_address(visit):
    ann = await visit("Ann")
    code = await ann.create_room()
    await ann.open("More settings", "Big screen")
    await ann.page.get_by_role("switch", name="Hide the code").click()
    await expect(ann.page.get_by_role("switch", name="Hide the code")).to_be_checked()
    pages = []
    ann.page.context.on("request", lambda request: request.is_navigation_request() and pages.append(request.url))
    await ann.press("Open it here")
    await ann.sees("Big screen (1)")
    assert [(page.endswith("/tv/on-air"), code in page) for page in pages] == [(True, False)]
