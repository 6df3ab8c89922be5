/** What on a 1080p screen is too small to read from a sofa, breaks inside a word, leaves its card or is cut off at the side. */
async () => {
  const LEAST_PX = 24;
  const SLACK = 2;
  const clipperOf = (element) =>
    element && (/hidden|clip/.test(getComputedStyle(element).overflowX) ? element : clipperOf(element.parentElement));
  await document.fonts.ready;
  const findings = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    if (element.closest("svg, .visually-hidden")) continue;
    const name = `<${element.localName} ${element.closest("[class]").classList[0]}>`;
    const size = parseFloat(getComputedStyle(element).fontSize);
    const cards = [element.closest("section, main"), clipperOf(element)]
      .filter(Boolean)
      .map((card) => card.getBoundingClientRect());
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}\p{N}_]+/gu)) {
      if (size < LEAST_PX) findings.add(`${name} is ${size.toFixed(1)} px`);
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (parts.some(({ top }) => top > parts[0].top + size / 2)) findings.add(`${name} breaks "${word}"`);
      // The chat's old lines slide out of sight.
      if (element.closest("[role=log]")) continue;
      if (cards.some((card) => parts.some(({ left, right }) => left < card.left - SLACK || right > card.right + SLACK)))
        findings.add(`${name} "${word}" leaves its card`);
    }
  }
  return [...findings];
}
