"""WebKit and Firefox, each on a plain-http origin, where browsers hold some of their features back."""

from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.browser.easel import Easel
from tests.browser.engines.drivers import firefox, webkit
from tests.browser.engines.guest import SHEET, Guest
from tests.browser.engines.tour import Tour
from tests.browser.visitor import eventually
from tests.faults.relay import Relay
from tests.support.ink import END, begin, fill, points, stroke

RING = begin((32, 88, 214), 17) + points((300, 200), (800, 150), (900, 600), (250, 650), (300, 200), (500, 170)) + END
# A marker, colour behind lines and a solid shape, each across the ring and the others.
SHADING = b"".join(
    begin((229, 50 * tool, 45), 36, tool) + points((150 * tool, 130), (1000, 300), (700, 700), (100 * tool, 250)) + END
    for tool in (2, 4, 3, 2)
)


async def a_computer_draws(guest, party, server):
    """Computer players run in a worker of the guest's page. This origin counts as secure."""
    await guest.open(server.url)
    await guest.write("main input", guest.name)
    await guest.press("Make a room")
    await guest.press("Fill the seats with computers")
    await guest.press("Start Sketch")
    await guest.sees("[data-game=sketch]")
    code = await guest.driver.run("() => location.pathname.split('/').pop()")
    fan = await party.seat(server, f"/{code}/seats", name="Fan", role="spectator")

    async def has_ink():
        if fan.game.drawer == fan.view.room.host:
            server.hurry(code)
        return bool(fan.chunks)

    await eventually(has_ink, True)
    assert await guest.errors() == []


@pytest.mark.parametrize("engine", [webkit, firefox])
@pytest.mark.long
async def test_a_guest_plays_every_game_and_sees_what_chromium_sees(engine, tmp_path, visit, party, two_workers):
    server = two_workers[0]
    clients = await party.room([server])

    async def see_the_same(last_place):
        """Ink flows onto each canvas over some frames, so both are read again at each try."""

        async def are_the_same():
            return await Easel(witness).is_inked(*last_place) and await guest.picture() == await Easel(witness).digest()

        await guest.sees(SHEET)
        await eventually(are_the_same, True)

    async def compare_with_chromium(drawer):
        """If another draws, half of the picture is made while the guest's link is cut."""
        if drawer:
            await drawer.draw(0, RING)
            await see_the_same((500, 170))
            assert relay.cut() > 0
            await drawer.draw(1, fill(600, 400), SHADING, stroke((50, 750), (1150, 750)))
        await see_the_same((1100, 750) if drawer else (120, 80))

    witness = await visit("Witness", server=server, phone=True)
    await witness.join(clients[0].code, watch=True)
    async with engine(tmp_path) as driver:
        with closing(Relay([urlsplit(server.url).port])) as relay:
            guest = Guest(driver, "Zoe")
            tour = Tour(guest, party, server, clients)
            await tour.join(f"http://[::ffff:127.0.0.1]:{relay.ports[0]}")
            assert await driver.run("() => isSecureContext") is False
            await tour.sketch(compare_with_chromium)
            await witness.page.close()
            await tour.other_games()
        await a_computer_draws(guest, party, server)
