"""Setting a room up, and inviting people to it."""

from playwright.async_api import expect

from tests.browser.visitor import eventually

SHARE_SHEET = "navigator.canShare = () => true; navigator.share = async ({ url }) => { window.shared = url; };"
OPTIONS = ("classroom", "host_admits", "host_starts", "votes", "filtered", "hide_code", "pad")


async def test_a_host_on_a_phone_invites_and_sets_the_room_up(visit, party):
    ann = await visit("Ann", phone=True)
    await ann.page.add_init_script(SHARE_SHEET)
    code = await ann.create_room()
    await expect(ann.page.get_by_role("img", name="Doodle pad")).to_be_in_viewport(ratio=1)
    await ann.press("Invite 1 more player to start")
    await eventually(lambda: ann.page.evaluate("window.shared"), ann.page.url)

    bob = await party.seat(visit.servers[0], f"/{code}/seats", name="Bob")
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
