"""A teacher brings a workbook, and a pupil spells badly."""

from playwright.async_api import expect

from tests.browser.own_words import offer_table
from tests.support.workbooks import ods

WORKBOOK = ods(
    Verbs=[["Word"], ["to swim"], ["to fly"], ["to begin/to start"]],
    Animals=[["Year 7 animals"], [], ["No.", "Word", "Meaning"], [1, "elephant (animal)", "Elefant"]],
)


async def test_a_sheet_is_picked_its_notes_go_to_the_drawer_and_a_misspelling_counts(visit):
    ann, bob = await visit("Ann"), await visit("Bob", phone=True)
    code = await ann.create_room()
    await bob.join(code)
    await offer_table(ann, {"name": "Year 7.ods", "mimeType": "application/octet-stream", "buffer": WORKBOOK})
    await ann.select("Sheet", "Animals")
    await ann.sees("Year 7 animals")
    await ann.press("Use these words")
    await expect(ann.page.get_by_role("region", name="Right answers")).to_contain_text("elephant (animal)")
    await ann.open("More settings")
    await ann.page.get_by_role("switch", name="Misspellings count").click()
    await ann.close()
    await ann.press("Start Sketch")
    await ann.reaches("choosing")
    await bob.reaches("choosing")
    drawer, guesser = (ann, bob) if await ann.button("elephant").count() else (bob, ann)
    await drawer.press("elephant")
    await expect(drawer.page.get_by_text("animal", exact=True)).to_be_visible()
    await guesser.reaches("drawing")
    await expect(guesser.page.get_by_text("animal", exact=True)).to_have_count(0)

    await guesser.say("is it a cat or a dog or a horse or a cow or what")
    await expect(guesser.page.get_by_text("That was too long for a guess").first).to_be_visible()
    await guesser.say("an elefant")
    await expect(guesser.page.get_by_text("That counts! It is spelt “elephant”.").first).to_be_visible()
