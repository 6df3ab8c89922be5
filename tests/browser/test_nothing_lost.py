"""A glance away, a deadline, a reload and a double tap, as they happen in a browser."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.agents import Agent
from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.test_pass_and_play import pass_to, share_with
from tests.browser.visitor import eventually

# The second tap comes as soon as the next control is there, however slow the machine is.
TAP_WHAT_APPEARS = """text => {
    window.secondTap = new Promise(resolve => new MutationObserver((_, watching) => {
        const button = [...document.querySelectorAll("button")].find(each => each.textContent.includes(text));
        if (!button || (window.oldButtons ?? []).includes(button)) return;
        watching.disconnect();
        const {x, y, width, height} = button.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        hit?.dispatchEvent(new MouseEvent("click", {bubbles: true}));
        resolve(button.contains(hit));
    }).observe(document.body, {childList: true, subtree: true}));
    window.oldButtons = [...document.querySelectorAll("button")];
}"""


async def double_tap(visitor, first, then):
    await visitor.page.evaluate(TAP_WHAT_APPEARS, then)
    await visitor.press(first)
    assert await visitor.page.evaluate("secondTap") is False


def set_time_left(server, code, seconds):
    server.sql(
        "WITH room AS (UPDATE rooms SET due_at = game_now() WHERE code = %s RETURNING id) "
        "UPDATE timers SET due_at = seconds_from_now(%s) FROM room WHERE room_id = room.id AND name = 'phase'",
        code,
        seconds,
    )


@pytest.mark.long
async def test_who_am_i_waits_for_an_asker_keeps_their_words_and_takes_no_stray_tap(visit, party):
    server = visit.servers[0]
    ann, bob = await visit("Ann"), await visit("Bob", worker=1, phone=True)
    code = await ann.create_room()
    await bob.join(code)
    cat = await party.seat(server, f"/{code}/seats", name="Cat")
    await ann.choose("Who Am I")
    await ann.open("More settings")
    await ann.select("Time to ask", "300 seconds")
    await ann.select("Time to vote", "120 seconds")
    await ann.close()
    await ann.press("Start Who Am I")
    await ann.press("Start the long game")
    await cat.phase("assigning")
    await cat.move("assign", character="Zorro")
    await bob.page.get_by_label("Who is").fill("Cleopatra")
    await bob.press("Stick it on")
    await cat.until(lambda: sum(note.written for note in cat.game.notes) == 2)
    server.hurry(code)
    await cat.phase("asking")
    seats = {seat.name: seat.id for seat in cat.view.room.seats}

    async def turn_comes_to_bob():
        while cat.view.game.turn != seats["Bob"]:
            step = cat.view.game.step
            server.hurry(code)
            await cat.until(lambda step=step: cat.view.game.step > step)

    await turn_comes_to_bob()
    question = bob.page.get_by_label("Your question or guess")
    await question.fill("Am I a fam")
    await bob.page.goto("about:blank")
    await ann.sees("Waiting for Bob to come back")
    await audit(ann)
    await ann.press("Don’t wait")
    await cat.until(lambda: cat.view.game.turn != seats["Bob"])
    await bob.page.go_back()
    await expect(bob.page.get_by_role("status", name="What you missed")).to_contain_text("Your turn was skipped")
    await audit(bob)
    await expect(bob.page.get_by_role("status", name="What you missed")).to_have_count(0)
    await turn_comes_to_bob()
    await bob.page.reload()
    await expect(question).to_have_value("Am I a fam")
    await expect(bob.page.get_by_role("status", name="What you missed")).to_have_count(0)

    await ann.chat_box.focus()
    await bob.press("I asked aloud")
    await ann.sees("A question asked aloud")
    await ann.page.keyboard.type("1 sec")
    await expect(ann.chat_box).to_have_value("1 sec")
    await cat.phase("voting")
    await cat.move("vote", vote="yes")
    await ann.press("No")
    await cat.phase("deciding")
    set_time_left(server, code, 300)
    await bob.reaches("deciding")
    await double_tap(bob, "Discuss it", "Accept")
    await bob.reaches("discussing")

    dan = await visit("Dan", phone=True)
    await dan.join(code)
    await dan.sees("You are watching this game, and will play in the next.")


async def test_a_shared_phone_keeps_clues_digits_and_its_players(visit):
    server = visit.servers[0]
    ann = await visit("Ann", phone=True)
    code = await ann.create_room()
    await ann.choose("Intercept")
    await share_with(ann, "Bob", "Cat", "Dan")
    await ann.sees("4 players")
    await ann.press("Start Intercept")
    await expect(ann.button("Shuffle the rest and deal")).to_be_in_viewport()
    await expect(ann.page.get_by_role("radiogroup", name="Dan")).to_be_in_viewport()
    for name, side in ("Ann", "Star"), ("Bob", "Star"):
        await ann.choose(side, name)
    await ann.press("Shuffle the rest and deal")
    await ann.reaches("coding")

    # The tab is closed, and opened again as someone else.
    tab = await visit("Cat", phone=True, beside=ann)
    await ann.page.close()
    await tab.page.goto(f"./r/{code}")
    await tab.press("Continue as Cat")
    phone = Agent(tab)

    # One clue is hidden the moment it is typed, and the last is typed with no pause until time runs out.
    await pass_to(phone, "Ann")
    secret = await phone.write(["tide", "embers", ""])
    await tab.button("Hide and pass on").dispatch_event("click")
    await pass_to(phone, "Ann")
    await expect(phone.clue_boxes.nth(1)).to_have_value("embers")
    await phone.clue_boxes.last.focus()

    async def keep_typing():
        while True:
            await tab.page.keyboard.type("z", delay=100)

    typing = asyncio.create_task(keep_typing())

    async def saved():
        rows = server.sql(
            "SELECT (intercept_clues(turn))[3] FROM intercept_turns turn JOIN rooms ON id = room_id "
            "WHERE rooms.code = %s",
            code,
        )
        return any("zzz" in clue for (clue,) in rows)

    await eventually(saved, True)
    server.hurry(code)
    await tab.reaches("guessing")
    typing.cancel()
    await tab.sees("embers")

    await pass_to(phone, "Bob")
    await phone.listen()
    for place, digit in enumerate(secret, 1):
        await phone.choose(f"Clue {place}:", str(digit))

    await tab.page.get_by_role("radio", checked=True).first.press("Enter")

    async def picks():
        return server.sql(
            "SELECT pick.code FROM intercept_picks pick JOIN rooms ON id = room_id WHERE rooms.code = %s", code
        )

    await eventually(picks, [(secret,)])
    await tab.reaches("guessing")
    server.hurry(code)
    await phone.hears("Team Star: Got it")
    server.cut_short(code, "result")
    await pass_to(phone, "Cat")
    await phone.write()
    await double_tap(tab, "Hand in the clues", "I am Ann")
    await expect(tab.page.get_by_role("list", name="Your keywords")).to_have_count(0)


async def test_a_stroke_goes_on_when_the_servers_limits_arrive_in_the_middle_of_it(visit, party):
    host, _ = await party.room(visit.servers)
    cat = await visit("Cat")
    asked = asyncio.Queue()
    await cat.page.route("**/api/about", asked.put)
    await cat.join(host.code)
    await host.do("start", game="telephone", settings={"mode": "torn"})
    async with Easel(cat).pen_down(line((100, 400), (500, 400))):
        async with cat.page.expect_request_finished(lambda request: request.url.endswith("/api/about")):
            await (await asked.get()).continue_()
        for point in await Easel(cat).on_screen(line((500, 400), (1100, 400))):
            await cat.page.mouse.move(**point)
    await eventually(lambda: Easel(cat).is_inked(1050, 400), True)
