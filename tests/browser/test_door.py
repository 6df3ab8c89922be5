"""Getting in, staying out and moving on, and what a big screen makes of a crowd."""

import pytest
from playwright.async_api import expect

from tests.browser.screen import big_screen
from tests.browser.visitor import eventually

WHOLE_ROWS = """board => {
    const pane = board.getBoundingClientRect();
    return [...board.querySelectorAll('li')].filter(row => {
        const box = row.getBoundingClientRect(), name = row.querySelector('bdi').parentElement;
        return box.top >= pane.top - 1 && box.bottom <= pane.bottom + 1 && name.scrollWidth <= name.clientWidth;
    }).map(row => row.querySelector('bdi').textContent);
}"""


@pytest.fixture
def thirty_seats(two_workers):
    two_workers[0].sql("UPDATE settings SET value = 30 WHERE name = 'max_players'")
    yield
    two_workers[0].sql("UPDATE settings SET value = 15 WHERE name = 'max_players'")


@pytest.mark.long
async def test_a_pupil_knocks_is_renamed_and_removed_and_the_host_moves_to_a_phone(visit):
    ann, pupil = await visit("Ann"), await visit("O'Brien", phone=True, worker=1)
    code = await ann.create_room()
    await ann.choose("Class")
    await pupil.ask_to_join(f"{code.lower()}.")
    await pupil.page.get_by_role("button", name="Use “OBrien”").tap()
    await expect(ann.button("Let in")).to_be_visible()
    await pupil.press("Go back")
    await expect(ann.button("Let in")).to_be_hidden()
    await pupil.press("Join")
    await ann.press("Let in")
    await pupil.is_seated()

    await ann.press("Options for OBrien")
    await ann.press("Rename")
    await ann.page.get_by_label("New name").fill("Pat")
    await ann.press("Rename")
    await expect(pupil.chat).to_contain_text("Pat joined")
    await ann.press("Options for Pat")
    await ann.press("Remove from the room")
    await expect(ann.page.get_by_text("deleted for good")).to_be_visible()
    await ann.press("Remove from the room")
    await pupil.sees("You were removed")
    pupil.name = "Someone else"
    await pupil.ask_to_join(code)
    await pupil.sees("Only the host can let you back")

    await ann.press("Room menu")
    await ann.unfold("Move to another device")
    await ann.press("Show the link and QR code")
    phone = await visit("Ann", phone=True)
    await phone.page.goto(await ann.button("Copy the link").get_attribute("data-link"))
    await phone.press("Move here")
    await ann.sees("That seat has moved")
    await phone.is_seated()
    await phone.unfold("Kept out")
    await phone.press("Allow back")
    await expect(phone.button("Allow back")).to_be_hidden()
    await pupil.press("Join")
    await phone.press("Let in")
    await pupil.is_seated()


async def test_a_screen_knocks_at_a_locked_room_and_shows_thirty_scores_but_no_hidden_code(
    visit, party, two_workers, thirty_seats
):
    (host,) = await party.room(two_workers, players=1)
    names = {"Ann", *(f"Maximiliana Wojcik{number}" for number in range(10, 39))}
    for name in names - {"Ann"}:
        await party.seat(two_workers[0], f"/{host.code}/seats", name=name)
    await host.do("options", locked=True, hide_code=True)
    await host.do("say", text=f"come to http://example.org/r/{host.code.lower()} now")
    screen = await big_screen(visit, host.code)
    (knock,) = await host.until(lambda: host.view.you.door.knocks)
    await host.do("answer_knocks", knocks=[knock.id], allow=True)
    await host.do("start", game="sketch")
    await host.do("pause", paused=True)

    await expect(screen.chat).to_contain_text("come to •••• now")
    await expect(screen.chat).not_to_contain_text("joined")
    seen = set()

    async def shown_so_far():
        seen.update(await screen.page.get_by_role("region", name="Players").evaluate(WHOLE_ROWS))
        return seen

    await eventually(shown_so_far, names)


async def test_a_stand_in_who_may_not_skip_or_end_is_not_offered_them(visit, party):
    server = visit.servers[0]
    ann, bob = await party.room([server])
    await ann.do("start", game="sketch")
    eve = await visit("Eve")
    await eve.join(ann.code)
    await ann.close()
    await bob.close()

    async def stands_in():
        server.sql(
            "UPDATE rooms SET stand_in_at = game_now(), due_at = game_now() "
            "WHERE code = %s AND stand_in_at IS NOT NULL",
            ann.code,
        )
        return "Eve stands in" in await eve.chat.text_content()

    await eventually(stands_in, True)
    await expect(eve.button("Pause")).to_be_visible()
    await expect(eve.button("Skip turn").or_(eve.button("End game"))).to_have_count(0)
