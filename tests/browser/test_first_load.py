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
