"""Accessibility, by axe-core: `await audit(visitor)` on any screen."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
# Only contrast depends on the theme, so the second pass runs that rule alone.
FINDINGS = """async () => {
    await document.fonts.ready;
    const root = document.documentElement;
    const theme = root.dataset.theme;
    const findings = [];
    for (const [tried, only] of [['light', {}], ['dark', { runOnly: ['color-contrast'] }]]) {
        root.dataset.theme = tried;
        const { violations } = await axe.run({ ...only, preload: false, resultTypes: ['violations'] });
        for (const { id, impact, nodes } of violations) {
            if (!['serious', 'critical'].includes(impact)) continue;
            findings.push(...nodes.map(node => `${tried}, ${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
        }
    }
    root.dataset.theme = theme;
    return findings;
}"""
FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"


async def audit(*visitors):
    """What each visitor sees has no serious fault in either theme, and does not scroll sideways."""
    for visitor in visitors:
        if not await visitor.page.evaluate("'axe' in window"):
            await visitor.page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
        findings = await visitor.page.evaluate(FINDINGS)
        assert findings == [], "\n".join([f"{visitor.name} at {visitor.page.url}", *findings])
        assert await visitor.page.evaluate(FITS), f"{visitor.name}'s page is too wide"
