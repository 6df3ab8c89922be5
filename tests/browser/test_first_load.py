import asyncio
import re

from playwright.async_api import expect

from tests.browser.assets import record_assets, script_bytes

# Compression makes a smaller file no smaller.
WORTH_COMPRESSING = 500


async def test_a_link_loads_little_then_only_the_game_in_play_all_compressed_and_cached_for_good(visit):
    ann, bob = await visit("Ann"), await visit("Bob")
    code = await ann.create_room()
    assets = record_assets(bob.page)
    await bob.page.goto(f"./r/{code}", wait_until="networkidle")
    await bob.sees("Ann’s room")
    assert 0 < script_bytes(assets) < 150_000
    assert [asset for asset in assets if asset.is_game] == []

    await bob.join(code)
    await ann.press("Start Sketch")
    await bob.reaches("choosing")
    assert len({asset.name for asset in assets if asset.is_game}) == 1
    for asset in assets:
        assert asset.encoding in {"br", "gzip"} or asset.size < WORTH_COMPRESSING, asset
        assert asset.caching == "public, max-age=31536000, immutable", asset


async def test_the_home_page_waits_for_none_of_its_pictures(visit):
    ann = await visit("Ann")
    assets = record_assets(ann.page)
    released = asyncio.Event()

    async def hold(route):
        await released.wait()
        await route.continue_()

    await ann.page.route(re.compile(r"/(scenes|emblems)-"), hold)
    await ann.page.goto("./", wait_until="domcontentloaded")
    await expect(ann.button("Try it now")).to_be_enabled()
    await expect(ann.button("Telephone")).to_be_enabled()
    assert 0 < script_bytes(assets) < 150_000

    guess = ann.page.get_by_text("owl", exact=True)
    await expect(guess).to_have_count(0)
    released.set()
    await expect(guess).to_be_visible()
