import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.easel import Easel, line
from tests.browser.own_words import load_table
from tests.browser.visitor import Visitor

TABLE = Path(__file__).parents[1] / "cases/word-tables/title-and-headings.csv"
# A plural, a slip inside a line, and the letters that give each word away.
NEAR = {
    "lighthouse": ("lighthouses", "is it a lighthuose?", "lighth"),
    "ice cream": ("two ice creams", "maybe ice creem", "ice cre"),
    "café": ("cafes", "a small caffe", "caf"),
    "T-shirt": ("tshirts", "my t-shrit", "t-?sh"),
}


async def say(player, text):
    await (player.say(text) if isinstance(player, Visitor) else player.do("say", text=text))


async def pick_and_draw(drawer):
    if not isinstance(drawer, Visitor):
        word = (await drawer.until(lambda: drawer.game and drawer.game.get("choices")))[0]
        await drawer.move("choose", word=word)
        return word
    offer = drawer.page.get_by_role("group", name="What will you draw?").get_by_role("button").first
    word = await offer.text_content()
    await offer.click()
    await drawer.reaches("drawing")
    await Easel(drawer).stroke(*line((100, 700), (1100, 100)))
    return word


@pytest.mark.long
async def test_a_spreadsheets_table_becomes_a_ten_minute_team_game_in_which_no_line_gives_a_word_away(visit, party):
    ann, bob = await visit("Ann"), await visit("Bob", worker=1, phone=True)
    code = await ann.create_room()
    await bob.join(code)
    cat, dan, watcher = [
        await party.seat(visit.servers[0], f"/{code}/seats", name=name, role=role)
        for name, role in [("Cat", "player"), ("Dan", "player"), ("Eve", "spectator")]
    ]
    players = dict(enumerate([ann, bob, cat, dan], 1))
    teams = [(ann, cat), (bob, dan)]

    await load_table(ann, TABLE)
    await ann.select("Length", "Minutes: 10")
    await ann.select("Time to draw", "300 seconds")
    await ann.open("More settings")
    await ann.choose("One a guess")
    await ann.close()
    await ann.choose("Teams")
    await ann.unfold("Pick the teams")
    await ann.select("Ann", "Cats")
    await ann.select("Cat", "Cats")
    await ann.press("Start Sketch")
    await bob.sees("10 min left")

    drawn, honest = [], []
    for number in range(1, 5):
        await watcher.until(lambda number=number: watcher.game and watcher.game.round == number)
        drawer = players[watcher.game.drawer]
        home, (rival, other_rival) = teams if number % 2 else teams[::-1]
        (mate,) = set(home) - {drawer}
        drawn.append(word := await pick_and_draw(drawer))
        await watcher.phase("drawing")
        await visit.pass_time(code, 150)

        plural, slip, telling = NEAR[word]
        honest.append(f"potato {number}")
        await say(drawer, f"it is {word}")
        if isinstance(drawer, Visitor):
            # Once the round is over, it would be a line like any other.
            await expect(drawer.chat).to_contain_text(f"it is {word}")
        for text in (plural, slip, f"one two three four five six seven {word} eight", honest[-1]):
            await say(mate, text)
        await expect(rival.chat).to_contain_text(honest[-1])
        await expect(rival.chat).not_to_contain_text(re.compile(telling, re.IGNORECASE))
        if number == 1:
            await say(rival, word)
            await expect(rival.prompt).to_have_text("You got it!")
            await say(mate, word.upper())
        elif number == 4:
            await say(mate, word)
            await watcher.until(lambda: watcher.game.guessed)
            await visit.pass_time(code, 150)
        else:
            await say(mate, word)
            await say(other_rival, word)

    await watcher.phase("finished")
    assert (watcher.game.ending, sorted(drawn), watcher.heard()) == ("played", sorted(NEAR), honest)
    assert [team.score for team in watcher.game.teams] == [5, 6]
    for visitor in (ann, bob):
        await visitor.sees("Sharks win!")
    assert watcher.view.room.history[0].winners == ["Bob", "Dan"]
    gallery = bob.page.get_by_role("list", name="The gallery")
    await expect(gallery).to_contain_text("potato 4")
    await expect(gallery).to_contain_text("Guessed by Bob and")
    await audit(bob)
