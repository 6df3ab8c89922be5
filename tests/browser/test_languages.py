"""Which language a browser gets, what it downloads for it, and Arabic from right to left."""

import gzip

from playwright.async_api import expect

from parlour.api.pages import STATIC
from tests.browser.assets import record_assets
from tests.browser.easel import Easel
from tests.browser.test_any_device import round_between
from tests.browser.visitor import eventually
from tests.support.ink import stroke
from tools.languages import texts


async def test_a_join_page_fetches_one_language_and_is_light_in_the_heaviest(visit, party, two_workers):
    (host,) = await party.room(two_workers, players=1)
    li = await visit("Li", locale="zh-SG")
    assets = record_assets(li.page)
    await li.page.goto(f"./r/{host.code}", wait_until="networkidle")
    await expect(li.page.locator("html")).to_have_attribute("lang", "zh-Hans")
    await expect(li.page.locator("#too-old [lang=zh-Hans]")).to_be_attached()
    scripts = [STATIC / "assets" / asset.name for asset in assets if asset.name.endswith(".js")]
    (text,) = [path for path in scripts if path.name.startswith(("text-", "vocabulary-"))]
    assert text.name.startswith("text-zh-Hans-")

    # Over plain http a browser takes gzip, which is the larger encoding.
    def size(path):
        return len(gzip.compress(path.read_bytes()))

    catalogues = list(STATIC.glob("assets/text-*.js"))
    assert len(catalogues) == len(texts.languages())
    assert sum(size(path) for path in scripts if path != text) + max(map(size, catalogues)) < 150_000


async def test_arabic_runs_from_the_right_but_a_picture_and_a_latin_name_do_not(visit, party, two_workers):
    drawer = await round_between(await party.room(two_workers), "lighthouse")
    await drawer.draw(1, stroke((100, 100), (200, 100), (300, 100)))
    zoe = await visit("Zoe_2", locale="ar-EG", phone=True)
    await zoe.page.goto(f"./r/{drawer.code}")
    await zoe.page.get_by_label(zoe.reads("Your name")).fill(zoe.name)
    await zoe.press("Join")
    await expect(zoe.chat).to_contain_text("\N{FIRST STRONG ISOLATE}Zoe_2\N{POP DIRECTIONAL ISOLATE}")
    box, send = await zoe.chat_box.bounding_box(), await zoe.button("Send").bounding_box()
    assert send["x"] < box["x"] + box["width"] / 2
    await eventually(lambda: Easel(zoe).is_inked(200, 100), True)
    assert not await Easel(zoe).is_inked(1000, 100)
    await expect(zoe.page.get_by_test_id("mask")).to_have_css("direction", "ltr")
    assert await zoe.page.evaluate("document.documentElement.scrollWidth") == 360

    await zoe.press("Room menu")
    await zoe.unfold(zoe.reads("Preferences"))
    await zoe.page.get_by_role("combobox", name=zoe.reads("Language"), exact=True).select_option(label="Deutsch")
    await expect(zoe.page.locator("html")).to_have_attribute("dir", "ltr")
    await expect(zoe.page.get_by_role("dialog")).to_contain_text("Sprache")
