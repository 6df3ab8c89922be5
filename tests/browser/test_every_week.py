"""A standing link outlives its room."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.easel import Easel, line
from tests.browser.visitor import eventually
from tests.support.servers import run_parlour

RELEASED = Path(__file__).parents[2] / "frontend/src/memory/released"
WORDS = ["<b>kiln</b>", "<b>loom</b>", "<b>anvil</b>"]
LEFT = "SELECT count(*) FROM rooms WHERE code = %s OR standing_link = %s"
SETTINGS = "SELECT chosen_settings, auto_admit, word_count FROM rooms WHERE standing_link = %s"


async def saved(visitor, button, path):
    async with visitor.page.expect_download() as saving:
        await visitor.press(button)
    await (await saving.value).save_as(path)
    return path


@pytest.mark.long
async def test_a_guest_and_then_the_host_open_last_weeks_link(visit, tmp_path):
    ann, bob, server = await visit("Ann"), await visit("Bob", phone=True), visit.servers[0]
    code = await ann.create_room()
    await ann.open("Words")
    await ann.page.locator("textarea").fill("\n".join(WORDS))
    await ann.press("Save words")
    await ann.sees("3 words were read")
    await ann.open("More settings", "Room options")
    await ann.page.get_by_role("switch", name="Give seats back without asking").click()
    await ann.open("More settings", "Saved on this device")
    await ann.page.get_by_label("Save this room as").fill("Friday quiz")
    await ann.press("Make a standing link")
    link = await ann.button("Copy standing link").get_attribute("data-standing")
    link = link[link.index("/l/") :]
    await bob.page.goto(link)
    await bob.page.get_by_label("Your name").fill("Bob")
    await bob.press("Join")
    await ann.close()
    await ann.press("Start Sketch")
    await ann.reaches("choosing")
    choices = [each.page.get_by_role("button", name="<b>").first for each in (ann, bob)]

    async def someone_chooses():
        return any([await choice.is_visible() for choice in choices])

    await eventually(someone_chooses, True)
    drawer, guesser, choice = (ann, bob, choices[0]) if await choices[0].is_visible() else (bob, ann, choices[1])
    offered = await choice.text_content()
    word = next(word for word in WORDS if word in offered)
    await choice.click()
    await drawer.reaches("drawing")
    await Easel(drawer).stroke(*line((100, 400), (600, 400), 3))
    await eventually(lambda: Easel(guesser).is_inked(300, 400), True)
    await guesser.say(word)
    await ann.reaches("reveal")
    server.sql("SELECT finish_game(running_game(id), 'host'), settle(id) FROM rooms WHERE code = %s", code)
    await ann.press("Save or share")
    await ann.sees("are deleted on")
    evening = (await saved(ann, "Save the evening", tmp_path / "evening.html")).read_text()
    assert ("<b>" in evening, "&lt;b&gt;" in evening, "data:image/png" in evening) == (False, True, True)
    ((standing,),) = server.sql("SELECT standing_link FROM rooms WHERE code = %s", code)
    last_week = server.sql(SETTINGS, standing)
    assert last_week[0][1:] == (True, 3)

    async def remembered():
        return "anvil" in await ann.page.evaluate("localStorage['parlour.memory']")

    await eventually(remembered, True)
    for each in (ann, bob):
        await each.page.goto("/")
    server.sql("UPDATE rooms SET acted_at = acted_at - interval '7 days' WHERE code = %s", code)

    async def swept():
        run_parlour("sweep", DATABASE_URL=server.database_url)
        return server.sql(LEFT, code, standing)

    await eventually(swept, [(0,)])
    await bob.page.goto(link)
    await bob.press("Open the room")
    await bob.is_seated()
    await bob.open("More settings")
    await bob.page.get_by_role("switch", name="Hints").click()
    await bob.close()
    await ann.page.get_by_role("link", name="Friday quiz").click()
    await expect(ann.prompt).to_have_text("Friday quiz")
    await ann.press("Join")
    await ann.is_seated()
    assert ann.page.url == bob.page.url

    async def this_week():
        return server.sql(SETTINGS, standing)

    await eventually(this_week, last_week)
    assert server.sql(
        "SELECT name FROM rooms JOIN seats ON (room_id, seats.id) = (rooms.id, owner_id) "
        "WHERE maker_arrived AND standing_link = %s",
        standing,
    ) == [("Ann",)]
    await ann.page.get_by_role("switch", name="Carry on last time's tally").click()
    for each in (ann, bob):
        await expect(each.page.get_by_text("1 win")).to_be_visible()

    # Her file takes the link and a named setup to a device that has forgotten everything.
    await ann.open("More settings", "Saved on this device")
    await ann.page.get_by_label("Save this room as").fill("Crafts")
    await ann.press("Save the settings")
    await ann.press("Use “Crafts”")
    await ann.sees("The room is set up as")
    file = await saved(ann, "Save as a file", tmp_path / "settings.json")
    await ann.page.goto("./")
    await ann.press("Forget everything")
    async with ann.page.expect_navigation():
        await ann.press("Forget")
    assert await ann.page.evaluate("Object.keys(localStorage)") == ["parlour.browser"]
    await ann.unfold("Saved on this device")
    await ann.page.locator("input[type=file]").set_input_files(file)
    await expect(ann.button("Forget “Crafts”")).to_be_visible()
    await expect(ann.page.locator("a", has_text="Friday quiz")).to_be_visible()
    await ann.press("Use “Crafts”")
    await ann.open("Words")
    await ann.sees("Your own words (3)")

    await ann.page.goto(f"/r/{code}")
    await ann.press("Start a new room")
    await ann.page.get_by_label("Your name").fill("Ann")
    await ann.press("Make a room")
    await ann.is_seated()


async def test_a_class_waits_for_a_teacher_whose_browser_holds_what_release_0_2_stored(visit):
    stored = json.loads((RELEASED / "0.2-storage.json").read_text())
    ann, pupil, server = await visit("Ann"), await visit("Pupil", phone=True), visit.servers[0]
    await ann.page.goto("./")
    await ann.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    await ann.page.reload()
    await ann.page.get_by_role("link", name="Friday quiz").click()
    await ann.press("Open the room")
    await expect(ann.page.get_by_role("switch", name="Carry on last time's tally")).to_be_visible()

    async def set_up():
        return server.sql(
            "SELECT chosen_settings -> 'sketch', word_count, auto_admit FROM rooms WHERE code = %s",
            ann.page.url.rsplit("/", 1)[1],
        )

    await eventually(set_up, [({"hints": False, "own_words": "only", "sides": "teams"}, 3, True)])
    await ann.choose("Class")
    await ann.open("More settings", "Saved on this device")
    await ann.press("Replace the link")
    await expect(ann.page.get_by_role("switch", name="Guests wait")).to_be_checked()
    await ann.page.get_by_label("Save this room as").fill("Year 8")
    await ann.press("Make a standing link")
    await ann.sees("/l/Year-8/w")
    link = await ann.button("Copy standing link").get_attribute("data-standing")

    async def remembered():
        return await ann.page.evaluate("JSON.parse(localStorage['parlour.memory']).places[0].setup.options.classroom")

    await eventually(remembered, True)
    await ann.unfold("Room options")
    await ann.press("Delete the room")
    await ann.page.get_by_role("dialog").last.get_by_role("button", name="Delete the room").click()
    await ann.sees("The room was deleted")

    await pupil.page.goto("./")
    await pupil.page.get_by_label("code").fill(f"Here: {link}.")
    await pupil.press("Join")
    await pupil.sees("Wait here")
    await expect(pupil.page.locator("link[rel=manifest]")).to_have_attribute("href", re.compile("start=l%2FYear-8"))
    await ann.page.goto(link)
    await ann.press("Open the room")
    await pupil.page.get_by_label("Your name").fill("Pupil")
    await pupil.press("Join")
    await expect(ann.page.get_by_text("Pupil wants to join")).to_be_visible()


async def test_with_lan_the_maker_is_no_guest_at_their_own_link(visit, serve):
    """127.0.0.1 stands for the address on the network: to a browser it is another site than localhost."""
    server = serve("--lan", "--host", "localhost")
    ann = await visit("Ann", server=server)
    await ann.create_room()
    await ann.open("More settings", "Saved on this device")
    await ann.page.get_by_label("Save this room as").fill("Friday")
    await ann.press("Make a standing link")
    link = await ann.button("Copy standing link").get_attribute("data-standing")
    await ann.page.goto(link.replace("localhost", "127.0.0.1"))
    await ann.sees("it is yours")

    # An owner's device that does not hold the link, as after a move, is not offered another in its place.
    await ann.press("Join")
    await ann.is_seated()
    await ann.page.evaluate("localStorage.removeItem('parlour.memory')")
    await ann.page.reload()
    await ann.open("More settings", "Saved on this device")
    await ann.sees("kept on the device that made it")
    await expect(ann.button("Make a standing link")).to_have_count(0)
