"""Setting a room up, inviting people to it, and what a phone shows first."""

from dataclasses import replace

from playwright.async_api import expect

from tests.browser.fit import IN_VIEW
from tests.browser.visitor import eventually
from tests.support.ink import stroke

SHARE_SHEET = "navigator.canShare = () => true; navigator.share = async ({ url }) => { window.shared = url; };"
TALL_PHONE = {"width": 390, "height": 844}
GUESTS = ("Maya", "Tom", "Priya", "Kenji", "GRANDMA_MARGARET", "Omar", "Bartholomew", "Wilhelmina Jones")
OPTIONS = ("classroom", "host_admits", "host_starts", "votes", "filtered", "hide_code", "pad")


async def test_a_host_on_a_phone_invites_and_sets_the_room_up(visit, party):
    ann = await visit("Ann", phone=True)
    await ann.page.add_init_script(SHARE_SHEET)
    code = await ann.create_room()
    await expect(ann.page.get_by_role("img", name="Doodle pad")).to_be_in_viewport(ratio=1)
    await ann.press("Invite 1 more player to start")
    await eventually(lambda: ann.page.evaluate("window.shared"), ann.page.url)

    bob = await party.seat(visit.servers[0], f"/{code}/seats", name="Bob")
    await ann.sees("2 players")
    for preset, wanted in (
        ("Class", {"classroom", "host_admits", "host_starts", "filtered"}),
        ("Stream", {"host_starts", "filtered", "hide_code"}),
        ("Friends", {"votes", "pad"}),
    ):
        await ann.choose(preset)
        await bob.until(lambda wanted=wanted: {name for name in OPTIONS if bob.view.room.get(name)} == wanted)

    await ann.select("Length", "Rounds: 5")
    await bob.until(lambda: (bob.view.room.setup.settings.length, bob.view.room.setup.settings.rounds) == ("rounds", 5))

    await ann.open("Words")
    await ann.page.get_by_label("One a line").fill("kite, lamp")
    await ann.open("Words")
    await expect(ann.page.get_by_label("One a line")).to_have_value("kite, lamp")


async def test_a_phone_in_a_full_room_shows_the_games_and_later_the_winner_and_a_picture_unscrolled(visit, party):
    server = visit.servers[0]
    # At 127.0.0.1 the lobby would add a note that no phone ever gets.
    afar = replace(server, url=server.url.replace("127.0.0.1", "parlour.test"))
    ann = await visit("Ann", server=afar, phone=True, viewport=TALL_PHONE)
    code = await ann.create_room()
    guests = [await party.seat(server, f"/{code}/seats", name=name) for name in GUESTS]
    await ann.sees("9 players")
    for part in (ann.page.get_by_role("img", name="Doodle pad"), ann.page.get_by_role("radio", name="Sketch")):
        assert await part.evaluate_all(IN_VIEW), part

    await ann.press("Just watch")
    await ann.sees("8 players")
    await guests[0].do("start", game="sketch")
    await guests[0].phase("choosing")
    server.hurry(code)
    game = await guests[0].phase("drawing")
    drawer, guesser, *_ = sorted(guests, key=lambda guest: guest.id != game.drawer)
    word = (await drawer.phase("drawing")).word
    await drawer.draw(0, stroke((100, 400), (1100, 400)))
    await guesser.until(lambda: guesser.chunks)
    await guesser.do("say", text=word)
    server.hurry(code)
    await guesser.until(lambda: guesser.game.step > game.step)
    # The lobby has a menu too, which goes with it.
    await expect(ann.page.locator("[data-game][data-phase]")).to_be_visible()
    await ann.press("Room menu")
    await ann.press("End game")
    await ann.page.get_by_role("dialog").last.get_by_role("button", name="End game").click()

    picture = ann.page.get_by_role("button", name=f"{word}, drawn by")
    await expect(ann.page.get_by_role("heading", name="wins!")).to_be_in_viewport(ratio=1)
    for part in (picture, ann.button("Play again")):
        await eventually(lambda part=part: part.evaluate_all(IN_VIEW), True)

    await expect(ann.button("Wipe the drawing")).to_have_count(0)
    await picture.tap()
    await ann.press("Wipe the drawing")
    await ann.page.get_by_role("dialog").last.get_by_role("button", name="Wipe the drawing").tap()
    await guesser.until(lambda: any(line.get("notice") == "wiped" for line in guesser.lines))
