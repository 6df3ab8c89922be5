import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.visitor import eventually
from tests.support.changes import with_changes
from tests.support.records import parse
from tests.support.wikipedia import stand_in_wikipedia

CHARACTERS = {"Ann": "Sherlock Holmes", "Bob": "Cleopatra", "Cat": "Winnie the Pooh", "Dan": "Marie Curie"}
HIDE_TAB = (
    "Object.defineProperty(document, 'hidden', {value: true}); document.dispatchEvent(new Event('visibilitychange'))"
)


def link_of(player):
    return f"https://wiki.example/{list(CHARACTERS).index(player.name)}"


def record(player):
    """Keeps all that the server sends to this player's sockets."""
    player.received = []

    def keep(frame):
        player.received.append(frame)

    player.page.on("websocket", lambda socket: socket.on("framereceived", keep))


def before_finding_out(player):
    view = {}
    for frame in player.received:
        message = parse(frame)
        if message.type in {"view", "changes"}:
            view = message if message.type == "view" else with_changes(view, message)
        game = view.get("game") or {}
        own = [note for note in game.get("notes", []) if note["seat"] == view["you"]["seat"]]
        if game.get("phase") == "finished" or any(note["place"] for note in own):
            return
        yield frame


async def start(players, code):
    await asyncio.gather(*(player.join(code) for player in players[1:]))
    await players[0].choose("Who Am I")
    await players[0].open("More settings")
    await players[0].select("Time to ask", "300 seconds")
    await players[0].select("Time to vote", "120 seconds")
    await players[0].close()
    await players[0].press("Start Who Am I")
    await players[0].press("Start the long game")
    for player in players:
        await player.reaches("assigning")


def character_box(player):
    return player.page.get_by_label("Who is")


async def write_notes(players):
    """Returns the players in the order of their turns."""
    for player in players:
        (target,) = [other for other in players if (await player.prompt.text_content()).endswith(other.name)]
        await character_box(player).fill(CHARACTERS[target.name])
        await player.page.get_by_label("A link for the others").fill(link_of(target))
        await player.press("Stick it on")
    names = await circle(players[0]).locator("li > bdi").all_text_contents()
    return sorted(players, key=lambda player: names.index(player.name))


def circle(player):
    return player.page.get_by_role("list", name="Players and their notes")


async def take_turn(player, button, text):
    await player.page.get_by_label("Your question or guess").fill(text)
    await player.press(button)


async def vote(*votes):
    for player, choice in votes:
        await player.press(choice)


async def was_told(player, phrase):
    """A result shows for only five seconds, so this looks at all that the screen reader was given."""
    await eventually(lambda: player.page.evaluate("phrase => told.includes(phrase)", phrase), True)


async def type_in(player, text, *keys):
    await player.page.keyboard.type(text)
    for key in keys:
        await player.page.keyboard.press(key)


async def linger(server, code, player, phase):
    """No setting makes this phase longer, and a busy machine may need it to be."""
    await player.reaches(phase)
    server.sql(
        "UPDATE timers SET due_at = timers.due_at + '5 minutes' FROM rooms WHERE rooms.id = room_id AND code = %s", code
    )


async def listen(player):
    await player.page.add_init_script(
        "told = []; new MutationObserver(() => document.querySelectorAll('[aria-live] p')"
        ".forEach(line => told.push(line.textContent))).observe(document, {childList: true, subtree: true})"
    )


@pytest.mark.long
async def test_four_players_play_to_the_summary_on_two_workers(visit):
    players = [await visit(name, worker=index % 2, phone=name == "Cat") for index, name in enumerate(CHARACTERS)]
    for player in players:
        record(player)
        await listen(player)
    code = await players[0].create_room()
    await start(players, code)
    await linger(visit.servers[0], code, players[0], "assigning")
    await audit(players[2])
    one, two, three, four = await write_notes(players)

    async def turn_comes_to(player):
        await expect(player.prompt).to_have_text("Your turn!")

    # A unanimous vote, with a typing mark and a hidden tab.
    await turn_comes_to(one)
    await expect(circle(two).get_by_role("link", name=CHARACTERS[one.name])).to_have_attribute("href", link_of(one))
    await expect(circle(one).get_by_role("img", name="A secret character")).to_have_count(1)
    await four.page.evaluate(HIDE_TAB)

    async def seen_typing():
        await one.page.get_by_label("Your question or guess").press("a")
        return await two.page.get_by_role("heading", name=f"{one.name} is typing").is_visible()

    await eventually(seen_typing, True)
    await audit(one)
    await take_turn(one, "Ask", "Am I famous?")
    await eventually(four.page.title, f"● A vote is open · {code} · Parlour")
    await audit(two)
    await vote((two, "Yes"), (three, "Don’t know"), (four, "Yes"))
    await was_told(one, "The answer is Yes")

    # A discussion, in which a spoiler is refused, a page is reloaded and a vote changes.
    await turn_comes_to(two)
    await take_turn(two, "Ask", "Am I alive?")
    await vote((one, "Yes"), (three, "No"), (four, "Needs discussion"))
    await linger(visit.servers[0], code, two, "deciding")
    await audit(two)
    await two.press("Discuss it")
    await linger(visit.servers[0], code, one, "discussing")
    await one.say(f"{CHARACTERS[two.name]} lives on")
    await one.sees("That would give away the character of another player.")
    await one.page.reload()
    await expect(one.button("Yes")).to_have_attribute("aria-pressed", "true")
    await expect(one.page.get_by_role("region", name="Your clues")).to_contain_text("Am I famous?")
    await audit(one)
    await one.press("No")
    await two.press("Accept “No”")
    await was_told(three, "The answer is No")

    # A timeout, an exact guess, and two guesses passed by vote.
    await turn_comes_to(three)
    await visit.pass_time(code, 300)
    await eventually(four.page.title, f"● Your turn · {code} · Parlour")
    await take_turn(four, "Guess", CHARACTERS[four.name].upper())
    await expect(circle(four)).to_contain_text(CHARACTERS[four.name])
    await take_turn(one, "Guess", "The famous one")
    await vote((two, "Yes"), (three, "No"), (four, "Yes"))
    await take_turn(two, "Guess", "The other one")
    await vote((one, "Yes"), (three, "Yes"), (four, "Yes"))

    await three.sees(f"{four.name} found out first!")
    standings = [(four, "1st place", 1), (one, "2nd place", 2), (two, "3rd place", 2), (three, "Didn’t find out", 1)]
    for player, place, turns in standings:
        card = three.page.get_by_role("region", name=player.name, exact=True)
        await expect(card).to_contain_text(f"{CHARACTERS[player.name]}{player.name}{place}{turns} turn")
    await three.sees(f"Don’t know: {three.name}")
    await audit(three)

    for player in players:
        sent = "".join(before_finding_out(player))
        for other in players:
            assert (CHARACTERS[other.name] in sent, link_of(other) in sent) == (other is not player,) * 2

    await three.press("Back to the lobby")
    await players[0].choose("Sketch")
    await players[0].press("Start Sketch")
    await three.reaches("choosing")


@pytest.mark.long
async def test_two_players_take_an_offered_article_and_play_by_keyboard_alone(visit, serve):
    with stand_in_wikipedia() as wikipedia:
        server = serve(PARLOUR_WIKIPEDIA_URL=wikipedia.url)
        ann, bob = players = [await visit("Ann", server=server), await visit("Bob", server=server)]
        for player in players:
            await listen(player)
        code = await ann.create_room()
        await start(players, code)
        await linger(server, code, ann, "assigning")

        await expect(character_box(ann)).to_be_focused()
        await type_in(ann, "sherlock", "Tab")
        await expect(ann.button("Link to Wikipedia: Sherlock Holmes")).to_be_visible()
        await type_in(ann, "", "Tab", "Space", "Tab", "Enter")
        await expect(circle(ann).get_by_role("link")).to_have_attribute("href", "https://wiki.example/Sherlock_Holmes")

        await character_box(ann).fill("Watson")
        await expect(ann.page.get_by_label("A link for the others")).to_have_value("")

        await type_in(bob, "slow", "Tab")
        await type_in(bob, "javascript:alert(1)", "Enter")
        await bob.sees("A link starts with http:// or https://")
        await type_in(bob, "", "Control+A", "Delete", "Enter")

    await ann.reaches("asking")
    asker, voter = players if await ann.prompt.text_content() == "Your turn!" else players[::-1]
    character = {ann: "slow", bob: "sherlock"}
    await expect(asker.page.get_by_label("Your question or guess")).to_be_focused()
    await type_in(asker, "Am I real?", "Enter")
    await was_told(voter, f"{asker.name} ({character[asker]}) asks: Am I real?")
    await voter.page.keyboard.press("4")
    await linger(server, code, asker, "deciding")
    await expect(asker.page.get_by_role("group", name="Your call")).to_be_focused()
    await type_in(asker, "", "Tab", "Tab", "Enter", "Enter")
    await voter.reaches("discussing")
    await expect(voter.page.get_by_role("group", name="Your vote")).to_be_focused()
    await voter.page.keyboard.press("2")
    await expect(asker.button("Accept “No”")).to_be_visible()
    await type_in(asker, "", "Tab", "Enter")
    await was_told(voter, "The answer is No")

    await was_told(voter, "Your turn!")
    await expect(voter.page.get_by_label("Your question or guess")).to_be_focused()
    await type_in(voter, character[voter], "Enter")
    await was_told(asker, f"{voter.name} got it!")
    await was_told(asker, f"{voter.name} found out first!")
