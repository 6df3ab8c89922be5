import asyncio
import re

from playwright.async_api import expect

from tests.browser.easel import Easel, box, line
from tests.browser.visitor import eventually

KEYBOARD_UP = {"width": 360, "height": 420}
SMALL_LAPTOP = {"width": 1100, "height": 660}
LISTEN = """region => {
    window.announced = [];
    new MutationObserver(changes => {
        for (const { addedNodes } of changes) addedNodes.forEach(node => announced.push(node.textContent));
    }).observe(region, { childList: true });
}"""
PLACEHOLDER_FITS = """box => {
    const pen = document.createElement("canvas").getContext("2d");
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(box, "::placeholder");
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = box.clientWidth - 2 * parseFloat(getComputedStyle(box).paddingLeft);
    return pen.measureText(box.placeholder).width <= room;
}"""


async def choose_word(players):
    """Whoever is next takes the first word on offer. Returns them, the other players and the word."""
    for player in players:
        await player.reaches("choosing")
    (drawer,) = [player for player in players if await player.prompt.text_content() == "Your turn to draw!"]
    offer = drawer.page.get_by_role("group", name="What will you draw?").get_by_role("button").first
    word = await offer.text_content()
    await offer.click()
    for player in players:
        await player.reaches("drawing")
    return drawer, [player for player in players if player is not drawer], word


async def all_see_the_same(drawer, others):
    async def different_pictures():
        return len({await Easel(visitor).digest() for visitor in [drawer, *others]})

    await eventually(different_pictures, 1)


async def draw_live(drawer, viewer):
    """The viewer sees the line while the pen is still down."""
    async with Easel(drawer).pen_down(line((100, 700), (1100, 700), 20)):
        await eventually(lambda: Easel(viewer).is_inked(400, 700), True)


async def test_three_players_and_a_spectator_play_a_whole_game_on_two_workers(visit):
    ann, bob, cat = players = [await visit("Ann"), await visit("Bob", worker=1), await visit("Cat", phone=True)]
    dan = await visit("Dan", worker=1)
    code = await ann.create_room()
    await asyncio.gather(bob.join(code), cat.join(code))
    await ann.choose("Sketch")
    await ann.select("Time to draw", "300 seconds")
    await ann.select("Length", "Turns each: 1")
    await ann.open("More settings")
    await ann.choose("One a guess")
    await ann.close()
    await bob.press("Start Sketch")

    # A stroke, a fill, a late spectator, and a reload on each side of the easel.
    first, guessers, word = await choose_word(players)
    for guesser in guessers:
        await draw_live(first, guesser)
    await Easel(first).stroke(*box(300, 150, 900, 550))
    await Easel(first).fill("Red", (600, 350))
    await eventually(lambda: Easel(guessers[0]).is_inked(600, 350), True)
    assert not await Easel(guessers[0]).is_inked(100, 100)
    await dan.join(code, watch=True)
    await all_see_the_same(first, [*guessers, dan])

    await guessers[0].say("a shot in the dark")
    await guessers[0].say(word.upper())
    await expect(guessers[0].prompt).to_have_text("You got it!")
    await asyncio.gather(first.page.reload(), guessers[0].page.reload())
    await expect(guessers[0].page.get_by_test_id("word")).to_have_text(word)
    await expect(first.chat).to_contain_text("a shot in the dark")
    await Easel(first).stroke(*line((100, 60), (1100, 60)))
    await eventually(lambda: Easel(dan).is_inked(600, 60), True)
    await all_see_the_same(first, [*guessers, dan])
    await expect(dan.page.get_by_test_id("mask")).to_be_visible()
    await guessers[1].say(word)
    await expect(dan.chat).to_contain_text(f"The word was {word}.")

    second, guessers, word = await choose_word(players)
    await expect(Easel(dan).canvas).to_have_accessible_name(re.compile(second.name))
    assert not await Easel(dan).is_inked(600, 350)
    await draw_live(second, dan)
    for guesser in guessers:
        await guesser.say(word)
    await expect(dan.chat).to_contain_text(f"The word was {word}.")
    await eventually(dan.scores, {player.name: 3 if player in (first, second) else 2 for player in players})

    # Only the first drawer gets the last word, and time runs out on the other.
    third, _, word = await choose_word(players)
    await draw_live(third, dan)
    await first.say(word)
    await expect(first.prompt).to_have_text("You got it!")
    await visit.pass_time(code, 300)
    await expect(second.chat).to_contain_text(f"The word was {word}.")

    podium = {first.name: (1, 4), second.name: (2, 3), third.name: (2, 3)}
    for visitor in [*players, dan]:
        assert await visitor.standings() == podium
    await dan.sees(f"{first.name} wins!")

    stranger = await visit("Eve")
    await stranger.page.goto(await ann.results_link())
    assert await stranger.standings() == podium
    await expect(stranger.page.get_by_role("list", name="The gallery").get_by_role("listitem")).to_have_count(3)
    await stranger.press(f"{word}, drawn by {third.name}")
    async with stranger.page.expect_download() as saving:
        await stranger.press("Save PNG")
    assert (await (await saving.value).path()).read_bytes().startswith(b"\x89PNG")
    await stranger.close()
    await stranger.press("Play Sketch yourself")
    await stranger.is_seated()
    assert not stranger.page.url.endswith(code)

    await cat.press("Play again")
    await dan.reaches("choosing")
    assert await dan.scores() == {"Ann": 0, "Bob": 0, "Cat": 0}


async def test_a_phone_with_its_keyboard_up_shows_the_picture_the_hint_and_the_box(visit):
    players = [await visit("Ann", phone=True), await visit("Bob", phone=True)]
    await players[1].join(await players[0].create_room())
    await players[0].choose("Sketch")
    await players[0].press("Start Sketch")
    _, (guesser,), _ = await choose_word(players)

    await guesser.page.set_viewport_size(KEYBOARD_UP)
    for part in (Easel(guesser).canvas, guesser.page.get_by_test_id("mask"), guesser.chat_box):
        await expect(part).to_be_in_viewport(ratio=1)
    assert (await Easel(guesser).canvas.bounding_box())["width"] > 320


async def test_a_guesser_hears_the_length_and_each_hint_letter_and_then_the_results(visit, party):
    host, _ = bots = await party.room(visit.servers)
    zoe = await visit("Zoe", viewport=SMALL_LAPTOP)
    await host.do("start", game="sketch", settings={"words_from": "drawer", "seconds": 300})
    game = await host.phase("choosing")
    await visit.pass_time(host.code, -3600)
    await zoe.join(host.code)
    await zoe.page.locator("[aria-live=polite]").last.evaluate(LISTEN)
    drawer, guesser = sorted(bots, key=lambda bot: bot.id != game.drawer)
    await drawer.phase("choosing")
    await drawer.move("choose", word="lantern")

    async def last_hint():
        return await zoe.page.evaluate("announced.findLast(text => text.startsWith('Letters'))?.trim()")

    await eventually(last_hint, "Letters: 7.")
    for hidden in (6, 5, 4):
        await visit.pass_time(host.code, 75)
        await guesser.until(lambda hidden=hidden: guesser.game.mask.count("_") == hidden)
        await eventually(last_hint, "Letters: 7. " + " ".join(guesser.game.mask).replace("_", "blank"))
    assert await zoe.chat_box.evaluate(PLACEHOLDER_FITS)

    await host.do("end")
    await expect(zoe.page.get_by_role("heading", name="That was Sketch")).to_be_focused()
