"""Chromium through a tunnel, through Caddy, and through proxies that are set up wrongly."""

import os
import re
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.browser.easel import Easel, line
from tests.browser.test_sketch import choose_word
from tests.browser.visitor import eventually
from tests.support.acme import has_certificate, running_pebble
from tests.support.nginx import running_nginx
from tests.support.servers import wait_for
from tests.support.tunnel import NAME, front_program, install_cloudflared, printed_link

LOCAL_ONLY = "Only this computer can open this link"


async def visit_at(visit, name, url, **options):
    return await visit(name, server=SimpleNamespace(url=url), ignore_https_errors=True, **options)


async def play_a_round(host, guest):
    await host.choose("Sketch")
    await host.press("Start Sketch")
    drawer, (guesser,), word = await choose_word([host, guest])
    async with Easel(drawer).pen_down(line((100, 400), (600, 400))):
        await eventually(lambda: Easel(guesser).is_inked(300, 400), True)
    await guesser.say(word)
    await drawer.reaches("reveal")


@pytest.mark.long
async def test_friends_play_through_a_tunnel_and_the_host_is_told_when_its_address_changes(visit, serve, tmp_path):
    server = serve("--share", PATH=f"{install_cloudflared(tmp_path)}:{os.environ['PATH']}")
    public, makers_link = printed_link(server, "Friends anywhere"), printed_link(server, "Make rooms")
    ann, bob = await visit("Ann", server=server), await visit_at(visit, "Bob", public)
    await ann.page.goto(makers_link)
    await expect(ann.page).to_have_url(f"{server.url}/")
    code = await ann.create_room()
    await ann.sees(f"{public}/r/{code}")
    await expect(ann.page.get_by_text(LOCAL_ONLY)).to_have_count(0)
    await bob.join(code)
    await play_a_round(ann, bob)

    await bob.page.close()
    front_program(server).kill()
    await expect(ann.page.get_by_text("The address has changed").first).to_be_visible()
    await ann.press("Room menu")
    await expect(ann.page.get_by_role("dialog")).to_contain_text(f"{printed_link(server, 'has changed')}/r/{code}")


@pytest.mark.long
async def test_friends_play_on_a_server_with_a_certificate_of_its_own(visit, serve, tmp_path):
    with running_pebble(tmp_path) as authority:
        serve("--domain", authority.domain, PARLOUR_CADDY_OPTIONS=authority.caddy_options, PARLOUR_DATA_DIR=tmp_path)
        wait_for(lambda: has_certificate(authority))
    ann, bob = [await visit_at(visit, name, f"https://{authority.domain}") for name in ("Ann", "Bob")]
    await bob.join(await ann.create_room())
    await play_a_round(ann, bob)


async def test_the_page_names_the_header_that_a_proxy_has_lost(visit, two_workers):
    for lines, header in ("", "the Host header"), ("proxy_set_header Host $http_host;", "the Upgrade and Connection"):
        with running_nginx(two_workers, proxy_lines=lines) as nginx:
            ann = await visit("Ann", server=nginx)
            await ann.page.goto("./")
            await ann.page.get_by_label("Your name").fill("Ann")
            await ann.press("Make a room")
            await ann.sees(header)
            await ann.page.close()
    visit.errors[:] = [error for error in visit.errors if "WebSocket handshake" not in error]


async def test_only_the_operator_is_told_of_commands_and_a_plain_http_screen_stays_on(visit, two_workers):
    ann = await visit("Ann")
    bob = await visit_at(visit, "Bob", two_workers[0].url.replace("127.0.0.1", NAME))
    for host in ann, bob:
        await host.create_room()
        await host.choose("Class")
        await host.sees("Up to 15 can play, and 15 can watch.")
    await ann.sees(LOCAL_ONLY)
    await ann.sees("PLAYERS=30")
    await bob.sees("Whoever runs the server can raise the limit.")
    await expect(bob.page.locator("main")).not_to_contain_text(re.compile("make.run|PLAYERS|--players"))

    await bob.page.goto(f"./tv/{await bob.create_room()}")
    is_playing = "video => !video.paused && video.videoWidth > 0 && video.srcObject.active"
    await eventually(lambda: bob.page.locator("video").evaluate(is_playing), True)
    await expect(bob.page.locator("video")).to_be_in_viewport(ratio=1)


async def test_a_tab_in_an_abandoned_room_lets_go_and_comes_back_with_a_tap(visit, two_workers, party):
    ann = await visit("Ann")
    await ann.page.clock.install()
    code = await ann.create_room()
    # That note comes with the server's limits, and the page counts quiet time only once it has those.
    await ann.sees(LOCAL_ONLY)
    bob = await party.seat(two_workers[0], f"/{code}/seats", name="Bob")
    connections = "SELECT FROM connections JOIN rooms ON rooms.id = room_id WHERE code = %s"

    async def let_time_pass(minutes):
        """A jump of the clock costs a reconnect, which is nobody's act."""
        await ann.page.clock.fast_forward(minutes * 60_000)

    await let_time_pass(100)
    await bob.do("say", text="still here")
    await expect(ann.chat).to_contain_text("still here")
    await let_time_pass(100)
    await ann.is_seated()
    await let_time_pass(21)
    await ann.sees("All quiet")
    wait_for(lambda: len(two_workers[0].sql(connections, code)) == 1)
    await ann.press("Back to the room")
    await ann.say("back again")
    await bob.until(lambda: "back again" in bob.heard())
