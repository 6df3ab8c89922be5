"""Steps on the host's own word list."""

from playwright.async_api import expect


async def offer_table(host, file):
    """Picks a file, by path or as Playwright's payload, and waits to be asked where its words are."""
    await host.open("Words")
    await host.page.locator("input[type=file]").set_input_files(file)
    await expect(host.page.locator("dialog dialog").get_by_role("table")).to_be_visible()


async def load_table(host, file, **choices):
    """Loads a spreadsheet's table, which turns it on. `words`, `others` and `start` overrule the page's guess."""
    await offer_table(host, file)
    labels = {"words": "The words are in", "others": "Other right answers", "start": "They start at"}
    for name, option in choices.items():
        await host.select(host.reads(labels[name]), option)
    await host.press("Use these words")
    await expect(host.page.get_by_role("dialog")).to_have_count(1)
    await host.close()
