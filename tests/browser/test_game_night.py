"""Big screens, public rooms, keeping order and own words. Each screen on the way is audited."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.own_words import offer_table
from tests.browser.screen import TV, scan
from tests.browser.visitor import eventually
from tests.support.cases import CASES

COUNT_WAKE_LOCKS = """
window.wakeLocks = 0;
navigator.wakeLock.request = async () => (wakeLocks++, { release: () => wakeLocks-- });
"""


@pytest.mark.long
async def test_a_big_screen_hides_its_code_stays_awake_and_can_be_removed(visit):
    ann, tv = await visit("Ann"), await visit("TV", viewport=TV)
    code = await ann.create_room()
    await tv.page.add_init_script(COUNT_WAKE_LOCKS)
    await tv.page.goto("./")
    await tv.page.get_by_label("Got a code?").fill(code.lower())
    await tv.press("Use this as the big screen")
    await tv.sees("1 player")
    assert await scan(tv) == ann.page.url
    await eventually(lambda: tv.page.evaluate("wakeLocks"), 1)
    await audit(tv)

    await ann.open("More settings", "Big screen (1)")
    await ann.page.get_by_role("switch", name="Hide the code").click()
    await tv.sees("The code is hidden")
    await tv.page.wait_for_url("**/tv/on-air")
    await tv.page.reload()
    await tv.sees("The code is hidden")
    assert code not in await tv.page.locator("html").text_content()
    assert await scan(tv) == ""
    await audit(ann, tv)

    await ann.press("Remove screen 1")
    await tv.sees("It was removed from the room")
    await eventually(lambda: tv.page.evaluate("wakeLocks"), 0)
    await audit(tv)


@pytest.mark.long
async def test_a_room_is_public_only_with_a_topic_and_play_now_finds_it(visit, serve):
    server = serve()
    ann, bob = await visit("Ann", server=server), await visit("Bob", server=server, phone=True)
    code = await ann.create_room()
    assert await (await bob.page.request.get("./api/rooms")).json() == []
    await ann.open("More settings", "Room options")
    await ann.page.get_by_role("switch", name="Public room").click()
    await ann.press("List the room")
    await ann.sees("A public room needs a topic.")
    await ann.page.get_by_label("Topic", exact=True).fill("Cats <only>")
    await ann.press("List the room")
    await expect(ann.button("Save the topic")).to_be_disabled()
    await audit(ann)
    await ann.open("Words")
    await ann.select("Language of the words", "Polski")
    await ann.close()
    await audit(ann)

    await bob.page.goto("./")
    card = bob.page.get_by_role("region", name="Public rooms").get_by_role("link")
    for fact in ("Cats <only>", "Sketch", "Polski", "free seats"):
        await expect(card).to_contain_text(fact)
    await audit(bob)
    await bob.press("Play now")
    await bob.sees("Join Ann’s room")
    assert bob.page.url.endswith(code)
    await audit(bob)


async def test_a_pest_is_muted_and_then_voted_out(visit, party, two_workers):
    host, pest = await party.room(two_workers)
    zoe = await visit("Zoe", phone=True)
    await zoe.join(host.code)
    name = next(seat.name for seat in pest.view.room.seats if seat.id == pest.id)
    await pest.do("say", text="spam spam")
    await expect(zoe.chat).to_contain_text("spam spam")
    await zoe.press(f"Options for {name}")
    await audit(zoe)
    await zoe.press("Mute for me")
    await pest.do("say", text="more spam")
    await host.do("say", text="enough")
    await expect(zoe.chat).to_contain_text("enough")
    await expect(zoe.chat).not_to_contain_text("spam")

    await host.do("vote_out", seat=pest.id, vote=True)
    await expect(zoe.page.get_by_role("alert")).to_contain_text(f"Remove {name}? Votes: 1 of 2")
    await audit(zoe)
    await zoe.press("Remove")
    await expect(zoe.chat).to_contain_text(f"{name} was removed by vote.")


@pytest.mark.long
async def test_own_words_come_from_a_file_or_from_the_server(visit, serve):
    server = serve()
    server.sql("SELECT put_word_list('animals', ARRAY['yak', 'emu', 'owl', 'eel'])")
    ann = await visit("Ann", server=server, phone=True)
    await ann.create_room()
    await ann.open("Words")

    async def load(content):
        file = {"name": "words.csv", "mimeType": "text/csv", "buffer": content}
        await ann.page.locator("input[type=file]").set_input_files(file)

    await load("crème;brûlée".encode("cp1252"))
    await ann.sees("That file is not UTF-8")
    await load('\ufeff"crème";;kite\r\nKite，灯台'.encode())
    await ann.sees("3 words were read")
    await ann.sees("“Kite” was dropped as a repeat.")
    await audit(ann)
    await ann.press("animals (4)")
    await ann.sees("Your own words (4)")

    await offer_table(ann, CASES / "word-tables" / "title-and-headings.csv")
    await audit(ann)
    await ann.select("They start at", "Row 5")
    await ann.press("Use these words")
    await ann.sees("3 words were read")
    await load(b"")
    await ann.sees("No words were found")
    await expect(ann.page.get_by_text("ice cream")).to_have_count(0)

    await ann.press("See or edit the list")
    editor = ann.page.get_by_role("dialog").last.get_by_role("textbox")
    await expect(editor).to_have_value("ice cream\ncafé\nT-shirt\n")
    await audit(ann)
    async with ann.page.expect_download() as saving:
        await ann.press("Download")
    assert (await (await saving.value).path()).read_text("utf-8-sig") == "ice cream\ncafé\nT-shirt\n"
    await editor.fill("sofa | couch")
    await ann.press("Save changes")
    await ann.sees("Your own words (1)")
    await expect(ann.page.get_by_role("radio", name="Only these")).to_be_checked()


async def test_a_chosen_language_is_remembered_and_gives_a_new_room_its_words(visit):
    ann = await visit("Ann", phone=True)
    await ann.page.goto("./")
    await ann.press("Preferences")
    await ann.page.get_by_role("combobox", name="Language").select_option(label="Deutsch")
    await expect(ann.page.locator("html")).to_have_attribute("lang", "de")
    await audit(ann)

    ann.language = "de"
    await ann.page.reload()
    await ann.page.get_by_label("Dein Name").fill("Ann")
    await ann.press("Make a room")
    await ann.is_seated()
    code = ann.page.url.rsplit("/", 1)[1]
    assert (await (await ann.page.request.get(f"./api/rooms/{code}")).json())["language"] == "de"
    await ann.open("More settings", "Raumoptionen")
    await audit(ann)
