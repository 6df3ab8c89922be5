import pytest
from playwright.async_api import expect

from tests.browser.agents import Agent, wrong
from tests.browser.axe import audit
from tests.browser.visitor import eventually


async def share_with(owner, *names):
    await owner.page.get_by_role("button", name="Share this device").click()
    for name in names:
        await owner.page.get_by_label("Another player").fill(name)
        await owner.press("Add")
        await expect(owner.button(f"Take {name} off this device")).to_be_visible()
    await owner.close()


async def pass_to(device, name):
    await expect(device.visitor.prompt).to_contain_text(name)
    await expect(device.page.get_by_role("list", name="Your keywords")).to_have_count(0)
    await expect(device.page.get_by_text("Your secret code")).to_have_count(0)
    await device.press(f"I am {name}")


@pytest.mark.long
async def test_a_whole_game_is_played_on_one_phone(visit):
    ann = await visit("Ann", phone=True)
    phone = Agent(ann)
    room = await ann.create_room()
    await ann.choose("Intercept")
    await share_with(ann, "Bob", "Cat", "Dan")
    await ann.select("Time to write or guess", "No limit")
    await ann.sees("4 players")
    await ann.press("Start Intercept")
    for name, side in ("Ann", "Star"), ("Bob", "Star"), ("Cat", "Moon"), ("Dan", "Moon"):
        await ann.choose(side, name)
    await ann.press("Deal the keywords")

    # A reload keeps every seat and the draft, and starts behind the cover.
    await pass_to(phone, "Ann")
    code = await phone.write(["tide", "embers", "moss"])

    async def drafts():
        return visit.servers[0].sql(
            "SELECT intercept_clues(turn) FROM intercept_turns turn JOIN rooms ON id = room_id "
            "WHERE rooms.code = %s AND team = 'a'",
            room,
        )

    await eventually(drafts, [(["tide", "embers", "moss"],)])
    await ann.page.reload()
    await pass_to(phone, "Ann")
    await phone.listen()
    await expect(phone.clue_boxes.last).to_have_value("moss")
    await ann.press("Hide and pass on")
    await audit(ann)
    await pass_to(phone, "Ann")
    await ann.press("Hand in the clues")

    async def guess(name, code):
        await pass_to(phone, name)
        await phone.guess(code)

    async def code_from(name):
        await pass_to(phone, name)
        return await phone.hand_in()

    await pass_to(phone, "Bob")
    await audit(ann)
    await phone.guess(code)
    await phone.sits_through_result(visit, room, code)
    code = await code_from("Cat")
    await guess("Dan", wrong(code))
    await phone.sits_through_result(visit, room, code)

    # Dan holds the next code, so his team guesses on Cat's screen, and her one entry speaks for both.
    code = await code_from("Bob")
    await expect(ann.prompt).to_have_text("Pass the device to Ann or Cat")
    await guess("Ann", code)
    await guess("Cat", code)
    await phone.sits_through_result(visit, room, code)
    code = await code_from("Dan")
    await guess("Cat", wrong(code))
    await guess("Bob", wrong(code))
    await phone.sits_through_result(visit, room, code)
    await ann.sees("Team Star wins!")
    await ann.sees("Team Moon missed two of its own codes.")


async def test_those_who_share_a_device_sit_out_a_game_that_needs_one_each(visit):
    ann, bob = await visit("Ann"), await visit("Bob", worker=1)
    room = await ann.create_room()
    await bob.join(room)
    await ann.choose("Intercept")
    await share_with(ann, "Cat", "Dan")
    await bob.sees("4 players")
    await ann.press("Share this device (with 2)")
    await ann.press("Take Dan off this device")
    await ann.close()
    await bob.sees("3 players")

    await ann.choose("Sketch")
    await ann.sees("Sketch needs a device each, so Cat sits it out.")
    await expect(bob.page.get_by_role("heading", name="2 players")).to_be_visible()
    await bob.press("Start Sketch")
    await ann.reaches("choosing")
    assert set(await ann.scores()) == {"Ann", "Bob"}
    await ann.press("End game")
    await ann.page.get_by_role("dialog").get_by_role("button", name="End game").click()
    await ann.press("Back to the lobby")

    await ann.choose("Intercept")
    await share_with(ann, "Dan")
    await bob.sees("4 players")
