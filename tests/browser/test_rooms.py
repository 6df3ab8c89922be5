from playwright.async_api import expect

from tests.browser.visitor import eventually

JOIN_PAGE_BUDGET = 150_000
SCRIPT_BYTES = """performance.getEntriesByType('resource')
    .filter(entry => entry.name.endsWith('.js')).reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


async def pair(visit):
    ann, bob = await visit("Ann"), await visit("Bob", worker=1)
    code = await ann.create_room()
    await bob.join(code)
    return ann, bob, code


async def test_a_code_is_read_as_people_type_it_and_the_join_page_is_light(visit):
    ann, bob = await visit("Ann"), await visit("Bob", phone=True)
    code = await ann.create_room()
    await bob.page.goto("./")
    await bob.page.get_by_label("Got a code?").fill(" ".join(code.lower()))
    await bob.press("Join")
    await bob.sees("Ann’s room")
    assert 0 < await bob.page.evaluate(SCRIPT_BYTES) < JOIN_PAGE_BUDGET

    await bob.page.get_by_label("Your name").fill("ANN")
    await bob.press("Join")
    await bob.sees("Someone here is already called")
    await bob.page.goto("./r/NOSUCHROOM")
    await bob.sees("No such room")


async def test_a_new_tab_may_continue_or_join_as_someone_else(visit):
    ann = await visit("Ann")
    code = await ann.create_room()
    tab = await visit("Bob", beside=ann)
    await tab.page.goto(f"./r/{code}")
    await tab.press("Continue as Ann")
    await ann.sees("playing elsewhere")
    await ann.press("Play here instead")

    await tab.press("Join as someone else")
    await tab.press("Join as someone else")
    await tab.page.get_by_label("Your name").fill("Bob")
    await tab.press("Join")
    await ann.sees("2 players")
    await ann.page.reload()
    await ann.sees("Pick a game")


async def test_a_seat_is_claimed_by_name_from_another_device(visit):
    ann, bob, code = await pair(visit)
    await bob.press("Room menu")
    await bob.press("Leave the room")
    await bob.sees("You left the room")

    phone = await visit("Bob", phone=True)
    await phone.ask_to_join(code)
    await phone.press("Yes, ask for my seat")
    await ann.press("Let in")
    await phone.is_seated()
    await bob.press("Back to the room")
    await bob.sees("That seat has moved")


async def test_the_host_removes_locks_and_deletes(visit):
    ann, bob, code = await pair(visit)
    await ann.open("More settings", "Room options")
    await ann.page.get_by_role("switch", name="Lock the room").click()
    await expect(ann.page.get_by_role("switch", name="Lock the room")).to_be_checked()
    await ann.close()
    await ann.press("Options for Bob")
    await ann.press("Remove from the room")
    await expect(ann.page.get_by_text("deleted for good")).to_be_visible()
    await ann.press("Remove from the room")
    await bob.sees("You were removed")

    bob.name = "Bobby"
    await bob.ask_to_join(code)
    await expect(bob.page.get_by_role("alert")).to_contain_text("Only the host can let you back.")
    await ann.unfold("Kept out")
    await ann.press("Allow back")
    await expect(ann.button("Allow back")).to_be_hidden()
    await bob.press("Join")
    await expect(bob.page.get_by_role("alert")).to_have_text("The host has locked this room.")
    await ann.open("More settings", "Room options")
    await ann.press("Delete the room")
    await ann.page.get_by_role("dialog").last.get_by_role("button", name="Delete the room").click()
    await ann.sees("The room was deleted")


async def test_chat_stays_text_and_a_refused_line_stays_in_its_box(visit):
    ann, bob, _ = await pair(visit)

    async def seen_typing():
        await bob.chat_box.press("m")
        return await ann.page.get_by_text("Bob is typing").is_visible()

    await eventually(seen_typing, True)
    await bob.say("<b>{{name}}</b> $t(name)")
    await expect(ann.chat).to_contain_text("<b>{{name}}</b> $t(name)")

    await bob.say("x" * 301)
    await bob.sees("the limit is 300 characters")
    await expect(bob.chat_box).to_have_value("x" * 301)


async def test_the_host_brings_words_pauses_and_ends_a_game(visit):
    ann, bob, _ = await pair(visit)
    await ann.choose("Sketch")
    await ann.open("Words")
    await ann.page.get_by_label("One a line").fill("kite, lamp\nmoth, Kite")
    await ann.press("Save words")
    await ann.sees("3 words were read")
    await ann.close()

    await ann.press("Start Sketch")
    await ann.press("Pause")
    await bob.sees("Ann has paused the game")
    await ann.press("End game")
    await ann.page.get_by_role("dialog").get_by_role("button", name="End game").click()
    await bob.sees("The host ended it early")
    assert await bob.standings() == {"Ann": (1, 0), "Bob": (1, 0)}
    await bob.press("Back to the lobby")
    await ann.sees("Pick a game")


async def test_a_room_works_on_plain_http_as_on_a_home_network(visit, two_workers):
    ann = await visit("Ann")
    await ann.page.goto(two_workers[0].url.replace("127.0.0.1", "parlour.test"))
    assert not await ann.page.evaluate("isSecureContext")
    await ann.page.get_by_label("Your name").fill("Ann")
    await ann.press("Make a room")
    await ann.press("Room menu")
    await ann.page.get_by_role("dialog").get_by_role("button", name="Copy invite").click()
    await ann.press("Close")

    await ann.chat_box.press("ControlOrMeta+v")
    await ann.chat_box.press("Enter")
    await expect(ann.chat).to_contain_text(ann.page.url)
