"""A whole evening: a big screen and three phones, in two languages."""

import asyncio
import re
from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.screen import big_screen, scan
from tests.browser.visitor import download, eventually

WORDS = ["Quokka", "Käsefuß", "Zeppelin", "Okapi", "Tuba", "Iglu", "Yeti", "Sushi", "Ninja"]
# A reaction is on show for only a moment.
NOTE_REACTION = """() => {
    window.loved = null;
    const look = () => (window.loved ??= document.querySelector('[data-reaction=love]')?.textContent);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
}"""
# Whether the end of the line is inked, each time that changes in the close-up.
NOTE_REPLAY = """() => {
    window.stages = [];
    const look = () => {
        const stage = document.querySelector('dialog[open] [data-drawn]')?.dataset.drawn === '1';
        if (stage !== stages.at(-1)) stages.push(stage);
        requestAnimationFrame(look);
    };
    look();
}"""


async def join_by(link, guest):
    await guest.page.goto(link)
    await guest.page.get_by_label(guest.reads("Your name")).fill(guest.name)
    await guest.press("Join")
    await guest.is_seated()


async def play_round(players, tv, inspect, take_time):
    """Returns the drawer and the word."""
    await players[0].reaches("choosing")
    await take_time()
    for player in players:
        await player.reaches("choosing")
    (drawer,) = [one for one in players if await one.prompt.text_content() == one.reads("Your turn to draw!")]
    guessers = [player for player in players if player is not drawer]
    await inspect(drawer, tv)
    offer = drawer.page.get_by_role("group", name=drawer.reads("What will you draw?")).get_by_role("button").first
    word = await offer.text_content()
    assert word in WORDS
    await offer.click()
    await drawer.reaches("drawing")
    await take_time()
    await Easel(drawer).stroke(*line((100, 200), (1100, 600), 12))
    await eventually(lambda: Easel(tv).is_inked(600, 400), True)
    assert word not in await tv.page.locator("body").text_content()

    await guessers[0].press("React")
    await tv.page.evaluate(NOTE_REACTION)
    await guessers[0].press("Love it")
    await eventually(lambda: tv.page.evaluate("loved"), guessers[0].name)
    await inspect(drawer, guessers[0], tv)
    await guessers[0].press("React")
    for guesser in guessers:
        await guesser.say(word)
    await expect(tv.chat).to_contain_text(f"Das Wort war {word}.")
    return drawer, word


async def nothing(*_visitors):
    pass


@pytest.mark.long
async def test_a_big_screen_and_three_phones_play_an_evening(visit, party, two_workers):
    ann = await visit("Ann", phone=True)
    bob = await visit("Bob", phone=True, locale="de-AT")
    cat = await visit("Cat", phone=True, locale="de-DE")
    players = [ann, bob, cat]
    maker = await party.seat(two_workers[1], "", name="Max")
    take_time = partial(visit.pass_time, maker.code, -600)
    tv = await big_screen(visit, maker.code, locale="de-DE")
    await tv.sees("Scannen und mitspielen")
    link = await scan(tv)
    await asyncio.gather(*(join_by(link, player) for player in players))
    (seat,) = await maker.until(lambda: [seat.id for seat in maker.view.room.seats if seat.name == "Ann"])
    await maker.do("hand_over", seat=seat)
    await maker.do("leave")
    await expect(bob.page.locator("html")).to_have_attribute("lang", "de")
    await expect(ann.chat).to_contain_text("Cat joined.")
    await expect(bob.chat).to_contain_text("Bob ist da.")

    await ann.open("Words")
    await ann.page.get_by_label("One a line").fill(", ".join(WORDS))
    await ann.press("Save words")
    await ann.sees("9 words were read")
    await ann.choose("Only these")
    await ann.close()
    await ann.select("Length", "Turns each: 1")
    await audit(bob, tv)
    await bob.open("More settings")
    await audit(bob)
    await bob.close()
    await ann.press("Start Sketch")
    drawer, word = await play_round(players, tv, audit, take_time)
    for _ in range(2):
        await play_round(players, tv, nothing, take_time)
    await tv.reaches("finished")
    await audit(bob, tv)

    await ann.press("Back to the lobby")
    await expect(ann.page.get_by_role("list", name="Wins")).to_contain_text("1 win")
    await ann.choose("Exquisite Corpse")
    await ann.press("Start Exquisite Corpse")
    for part in ("head", "body", "feet"):
        await tv.reaches(part)
        await take_time()
        for artist in players:
            await artist.reaches(part)
            await Easel(artist).stroke(*line((350, 20), (350, 398), 3))
            await artist.press("Done")
    await tv.sees(re.compile(r"Figur \d von 3"))
    await ann.press("See all")
    games = ann.page.get_by_role("list", name="Games played").get_by_role("link")
    await expect(games).to_contain_text(["Exquisite Corpse", "Sketch"])
    await audit(tv, ann)

    stranger = await visit("Eve")
    await stranger.page.goto(await games.last.get_attribute("href"))
    exhibits = stranger.page.get_by_role("list", name="The gallery").get_by_role("listitem")
    await expect(exhibits).to_have_count(3)
    for fact in (word, "Guessed by", "Ann", "Bob", "Cat"):
        await expect(exhibits.first).to_contain_text(fact)
    await audit(stranger)
    await stranger.page.get_by_role("button", name=f"{word}, drawn by {drawer.name}").click()
    await audit(stranger)
    await stranger.page.evaluate(NOTE_REPLAY)
    await eventually(lambda: stranger.page.evaluate("stages.at(-1)"), True)
    await stranger.page.evaluate("stages = stages.slice(-1)")
    await stranger.press("Replay")
    await eventually(lambda: stranger.page.evaluate("stages.length > 2 && stages.at(-1)"), True)

    png = (await download(stranger, "Save PNG")).convert("L")
    assert png.getpixel((600, 400)) < 128 < png.getpixel((600, 200))
    gif = await download(stranger, "Save GIF")
    assert gif.n_frames > 1
    first = gif.convert("RGB")
    gif.seek(gif.n_frames - 1)
    assert gif.convert("RGB").tobytes() != first.tobytes()
