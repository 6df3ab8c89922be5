"""What goes wrong around a game of Sketch: a long game, a stray space, a pause, an outage, a narrow phone."""

from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel

LONG_WORD = "the quick brown fox jumps over the lazy dog and a sleepy cat"
CUT_OFF = "() => { WebSocket.prototype.send = function () { this.close(); }; }"


async def seat_others(party, visit, code, count):
    server = visit.servers[0]
    return [await party.seat(server, f"/{code}/seats", name=f"Guest {number}") for number in range(count)]


async def bottom_of(locator):
    box = await locator.bounding_box()
    return box["y"] + box["height"]


async def test_a_crowd_is_told_how_long_it_would_play_and_offered_less(visit, party):
    ann = await visit("Ann", phone=True)
    guest, *_ = await seat_others(party, visit, await ann.create_room(), 13)
    await ann.sees("About 65 minutes")
    await ann.press("Start Sketch")
    await expect(ann.page.get_by_role("dialog", name="About 65 minutes")).to_be_visible()
    assert guest.game is None
    await ann.press("Play for 20 minutes")
    await ann.sees("20 min left")


async def test_a_drawer_asks_for_other_words_once(visit, party):
    ann = await visit("Ann", phone=True)
    await seat_others(party, visit, await ann.create_room(), 1)
    await ann.open("Words")
    await ann.choose("Easy")
    await ann.select("Theme", "Animals")
    await ann.close()
    await ann.choose("Teams")
    await ann.unfold("Pick the teams")
    await ann.select("Ann", "Cats")
    await ann.press("Start Sketch")
    offers = ann.page.get_by_role("group", name="What will you draw?").get_by_role("button")
    await expect(offers).to_have_count(3)
    first = await offers.all_text_contents()
    await ann.press("Other words")
    await expect(ann.button("Other words")).to_be_disabled()
    assert set(await offers.all_text_contents()).isdisjoint(first)


async def test_the_hosts_typing_presses_no_button_and_a_pause_says_that_guesses_are_off(visit, party):
    ann = await visit("Ann")
    code = await ann.create_room()
    guests = await seat_others(party, visit, code, 2)
    await ann.choose("Teams")
    await ann.select("Number of teams", "3")
    await ann.unfold("Pick the teams")
    await ann.select("Ann", "Turtles")
    await ann.select("Guest 0", "Cats")
    await ann.open("Words")
    await ann.choose("Type any")
    await ann.close()
    await audit(ann)
    await ann.press("Start Sketch")
    await guests[0].phase("choosing")

    await ann.press("Skip turn")
    await guests[1].until(lambda: guests[1].game and guests[1].game.round == 2)
    await guests[1].move("choose", word="lighthouse")
    await ann.reaches("drawing")

    async def types(line):
        await ann.page.keyboard.type(f"{line}\n")
        await expect(ann.chat).to_contain_text(line)

    await types("ice cream")
    await ann.button("Pause").press("Enter")
    await expect(ann.chat_box).to_have_attribute("placeholder", "Paused: guesses are off")
    await types("light house")
    await expect(ann.page.get_by_text("send it again when play resumes")).to_be_visible()
    await ann.button("Resume").first.click()
    await expect(ann.chat_box).to_have_attribute("placeholder", "Type your guess")
    await types("hot dog")
    # A guest's view may still be on its way, and a newcomer's is of this moment.
    game = (await party.seat(visit.servers[0], f"/{code}/seats", name="Eve", role="spectator")).game
    assert (game.round, game.phase, game.paused, game.guessed) == (2, "drawing", None, [])


async def test_on_a_narrow_phone_nothing_hides_a_long_hint_even_in_an_outage(visit, party):
    (host,) = await party.room(visit.servers, players=1)
    bob = await visit("Bob", phone=True, viewport={"width": 320, "height": 568})
    await bob.join(host.code)
    lineup = [{"seat": host.id, "team": 1}]
    await host.do("start", game="sketch", settings={"words_from": "drawer", "sides": "teams", "lineup": lineup})
    await host.phase("choosing")
    await host.move("choose", word=LONG_WORD)
    await bob.reaches("drawing")
    hint = bob.page.get_by_test_id("mask")
    await expect(bob.prompt).to_be_in_viewport(ratio=1)
    assert await bottom_of(hint) <= (await Easel(bob).canvas.bounding_box())["y"]
    await audit(bob)

    await bob.page.evaluate(CUT_OFF)
    await bob.say("anyone there?")
    notice = bob.page.get_by_role("status").filter(has_text="Reconnecting")
    await expect(notice).to_have_css("opacity", "1")
    assert await bottom_of(hint) <= (await notice.bounding_box())["y"]
