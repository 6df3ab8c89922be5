"""Small screens: `await Fitting(visitor).check("lobby")` tries what is on show at each size, in each language.

PARLOUR_FIT_LANGUAGES=all, or a list such as `ar,ja`, takes the place of the wordiest two.
PARLOUR_FIT_PICTURES names a folder for a screenshot of each try.
"""

import os
from collections import defaultdict
from pathlib import Path

from playwright.async_api import expect

from tests.support.catalogues import FOLDERS

SIZES = ({"width": 320, "height": 568}, {"width": 667, "height": 375}, {"width": 844, "height": 390})
# A new size or language takes a frame, which may ask for another font, and a new control takes no touch at first.
SETTLE = """async () => {
    do await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    while (document.fonts.status === 'loading' || document.querySelector('[data-unsettled]'));
}"""


def once_settled(script):
    return f"async given => {{ await ({SETTLE})(); return ({script})(given); }}"


FINDINGS = once_settled(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))
# As when the language is chosen in another tab.
SPEAK = "newValue => dispatchEvent(new StorageEvent('storage', { key: 'parlour.language', newValue }))"
IN_VIEW = once_settled("""all => all.length > 0 && all.every(element => {
    const { left, top, width, height } = element.getBoundingClientRect();
    if (element.scrollHeight > element.clientHeight + 2) return false;
    return [3, height - 3].every(down => element.contains(document.elementFromPoint(left + width / 2, top + down)));
})""")
# German has long texts and the longest words, and Ukrainian the widest labels.
WORDIEST = "de,uk"


def languages():
    asked = os.environ.get("PARLOUR_FIT_LANGUAGES", WORDIEST)
    return sorted(path.stem for path in FOLDERS[0].glob("*.json")) if asked == "all" else asked.split(",")


class Fitting:
    """Gathers the faults of every screen, so that one run names them all."""

    def __init__(self, visitor):
        self.page = visitor.page
        self.faults = defaultdict(list)

    async def speak(self, language):
        await self.page.evaluate(SPEAK, language)
        await expect(self.page.locator("html")).to_have_attribute("lang", language)

    async def check(self, screen, *in_view):
        """What is `in_view` must show whole with no scrolling. The page is left upright, and in English."""
        for language in languages():
            await self.speak(language)
            for size in reversed(SIZES):
                await self.page.set_viewport_size(size)
                findings = await self.page.evaluate(FINDINGS)
                for locator in in_view:
                    if not await locator.evaluate_all(IN_VIEW):
                        findings.append(f"{locator} is out of view")
                for finding in findings:
                    self.faults[f"{screen}: {finding}"].append(f"{language} {size['width']}")
                if folder := os.environ.get("PARLOUR_FIT_PICTURES"):
                    await self.page.screenshot(path=Path(folder, f"{screen}.{language}.{size['width']}.png"))
        await self.speak("en")
        await self.page.evaluate(SETTLE)

    def report(self):
        return "\n".join(f"{fault} ({', '.join(tries)})" for fault, tries in self.faults.items())
