import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.agents import Agent, wrong
from tests.browser.axe import audit


async def set_up(host):
    code = await host.create_room()
    await host.choose("Intercept")
    await host.select("Time to write or guess", "No limit")
    return code


async def pick_sides(star, moon):
    for team, side in (star, "Star"), (moon, "Moon"):
        for agent in team:
            await agent.choose("Your side", side)
    await star[0].visitor.button("Deal the keywords").dblclick()
    await star[0].visitor.reaches("coding")
    await expect(star[0].page.get_by_text("Too late")).to_have_count(0)


@pytest.mark.long
async def test_four_players_and_a_spectator_win_by_interception_and_then_by_the_tiebreak(visit):
    visitors = [await visit("Ann"), await visit("Bob", worker=1, phone=True)]
    visitors += [await visit("Cat", worker=1), await visit("Dan")]
    eve = Agent(await visit("Eve", worker=1))
    room = await set_up(visitors[0])
    for visitor in visitors[1:]:
        await visitor.join(room)
    await eve.visitor.join(room, watch=True)
    ann, bob, cat, dan = (Agent(visitor, keyboard=visitor.name == "Ann") for visitor in visitors)
    star, moon = [ann, bob], [cat, dan]
    await asyncio.gather(ann.listen(), eve.listen())

    async def turn(round_number, team, rivals, *, understood=True, intercepted=False, code=None):
        codemaster, reader = team if round_number % 2 else team[::-1]
        code = code or await codemaster.hand_in()
        await reader.visitor.sees("Which keyword does each clue mean?")
        await reader.guess(code if understood else wrong(code))
        if round_number > 1:
            await rivals[0].visitor.sees("Match each clue")
            await rivals[0].guess(code if intercepted else wrong(code), "Propose")
            await rivals[1].press(f"Agree with {rivals[0].visitor.name}")
        if intercepted:
            # A result that is cut short before it reaches her is never sent.
            await ann.hears("Team Star: Interception!")
        await eve.sits_through_result(visit, room, code)

    await ann.press("Start Intercept")
    await bob.visitor.sees("How a turn goes")
    await audit(bob.visitor)
    await pick_sides(star, moon)
    keywords = await ann.keywords()
    assert await bob.keywords() == keywords
    assert not set(await cat.keywords()) & set(keywords)
    await expect(eve.page.get_by_role("list", name="Your keywords")).to_have_count(0)
    await ann.hears("Write a clue for each digit")

    await bob.visitor.press("Room menu")
    await bob.visitor.unfold("How to play")
    await expect(bob.page.get_by_role("dialog")).to_contain_text("With three players")
    await audit(bob.visitor)
    await bob.visitor.press("Close")

    await ann.visitor.say("psst")
    await ann.visitor.sees("A codemaster cannot write")
    await bob.visitor.say("ours alone")
    await expect(ann.visitor.chat).to_contain_text("ours alone")
    await bob.visitor.choose("Everyone")
    await bob.visitor.say("good luck")
    for outsider in cat, eve:
        await expect(outsider.visitor.chat).to_contain_text("good luck")
        await expect(outsider.visitor.chat).not_to_contain_text("ours alone")

    early = await cat.hand_in()
    await ann.write(["tide", keywords[0].upper(), "<b>moss</b>"])
    await ann.press("Hand in the clues")
    await ann.visitor.sees("is one of your keywords")
    await audit(ann.visitor, bob.visitor, eve.visitor)
    code = await ann.hand_in(["tide", "embers", "<b>moss</b>"])
    await turn(1, star, moon, code=code)
    await expect(ann.page.get_by_text("A codemaster cannot write")).to_have_count(0)
    await expect(eve.sheet("Star").get_by_role("listitem").nth(code[2] - 1)).to_contain_text("<b>moss</b>")
    await turn(1, moon, star, code=early)
    for round_number in 2, 3:
        await turn(round_number, star, moon)
        await turn(round_number, moon, star, intercepted=True)
    await ann.hears("Team Star wins!")
    await eve.visitor.sees("They cracked two of Team Moon")
    await expect(eve.sheet("Star").get_by_role("img", name="Interceptions: 2")).to_be_visible()
    await expect(eve.sheet("Star").locator("strong")).to_have_text(keywords)
    await audit(eve.visitor)

    await ann.press("Play again")
    await pick_sides(star, moon)
    ours, theirs = await ann.keywords(), await cat.keywords()
    for round_number in 1, 2:
        await turn(round_number, star, moon, understood=False)
        await expect(eve.page.locator("main").get_by_text("the round is played out")).to_have_count(round_number - 1)
        await turn(round_number, moon, star, understood=False)
    ann_box, bob_box = (agent.page.get_by_role("textbox", name="Their keyword") for agent in star)
    await bob_box.first.fill(theirs[0])
    await bob_box.first.press("Enter")
    await expect(bob_box.nth(1)).to_be_focused()
    await expect(ann_box.first).to_have_value(theirs[0])
    await ann.visitor.sees("Bob is here")
    await ann_box.nth(1).fill("giraffe")
    await bob.visitor.sees("Now: giraffe")
    await expect(bob_box.nth(1)).to_have_value("")
    await bob.page.keyboard.type("elephant")
    await ann.visitor.sees("Now: elephant")
    await expect(ann_box.nth(1)).to_have_value("giraffe")
    await bob_box.nth(1).blur()
    await ann_box.nth(1).blur()
    await expect(ann_box.nth(1)).to_have_value("elephant")
    await ann.name_keywords([None, "teapot?", "teapot!", "teapots"])
    await expect(bob_box.last).to_have_value("teapots")
    await bob.visitor.sees("Your team handed in")
    await audit(bob.visitor, dan.visitor)
    await dan.name_keywords([ours[0].upper(), f" {ours[1]} ", "", ""])
    await eve.visitor.sees("Team Moon wins!")
    await expect(eve.page.get_by_role("img", name="Right")).to_have_count(3)
