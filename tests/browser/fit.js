/** What on this page is cut off, lies on something else, or cannot be reached. Scrolling counts as reach. */
() => {
  const SLACK = 2;
  const LEAST_TARGET = 24;
  const LEAST_TEXT_BOX = 100;
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  // A banner may lie over the page until it is answered, but never over the way to the menu.
  const BANNERS = "[data-banners]";

  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const findings = new Set();
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineage = (element) => (element && element !== root ? [element, ...lineage(element.parentElement)] : []);
  const nameOf = (element) => {
    const words = element.ariaLabel ?? element.textContent;
    const classed = element.closest("[class]")?.getAttribute("class").split(" ")[0];
    return `<${element.localName} ${classed}> "${words.slice(0, 40)}"`;
  };
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("[inert], svg, option") &&
    !lineage(element).some((each) => style(each).clipPath === "inset(50%)");
  const floats = (element) => /fixed|sticky/.test(style(element).position);
  const slides = (element) => style(element).overflowY === "auto" && element.scrollHeight > element.clientHeight;
  const layerOf = (element) => lineage(element).find((each) => floats(each) || slides(each));
  const AXES = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];

  /** The part of a box that shows. It notes whatever cuts the box off, where no scrolling would help. */
  function shownPart(element, box, from) {
    const part = { left: box.left, right: box.right, top: box.top, bottom: box.bottom };
    for (const [start, end, overflow] of AXES) {
      let scrolls = false;
      const cut = (edges, by) => {
        if (!scrolls && (part[start] < edges[start] - SLACK || part[end] > edges[end] + SLACK))
          findings.add(`${nameOf(element)} is cut off by ${by}`);
      };
      let fixed = false;
      for (const holder of lineage(from)) {
        const { [overflow]: kind, position, display } = style(holder);
        if (kind !== "visible" && display !== "inline") {
          const edges = holder.getBoundingClientRect();
          if (/auto|scroll/.test(kind)) {
            if (start === "top") cut({ top: edges.top - holder.scrollTop, bottom: Infinity }, "the top of its list");
            scrolls = true;
          }
          // A name may be cut short, and only a name, where its row has no more room.
          if (!isCutName(element, holder)) cut(edges, nameOf(holder).split(" \"")[0]);
          part[start] = Math.max(part[start], edges[start]);
          part[end] = Math.min(part[end], edges[end]);
        }
        if ((fixed = position === "fixed")) break;
      }
      if (fixed || start === "left") cut({ left: 0, top: 0, right: root.clientWidth, bottom: innerHeight }, "the screen");
    }
    return part;
  }

  function isCutName(element, holder) {
    const row = holder.closest("ul, ol");
    if (style(holder).textOverflow !== "ellipsis" || !element.closest("bdi") || !row) return false;
    const item = holder.closest("li");
    const onItsLine = [...row.children].filter((each) => Math.abs(each.offsetTop - item.offsetTop) < item.offsetHeight / 2);
    const taken = onItsLine.reduce((sum, each) => sum + each.offsetWidth, 0);
    return taken > 0.7 * row.parentElement.parentElement.clientWidth;
  }

  /** A line of text, less the air that its font keeps above and below the letters. */
  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
      return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
    });
  }

  const things = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || element.matches("textarea") || !isShown(element)) continue;
    const button = element.closest("button")?.getBoundingClientRect();
    for (const line of linesOf(walker.currentNode)) {
      things.push({ element, box: shownPart(element, line, element) });
      if (button && (line.left < button.left - SLACK || line.right > button.right + SLACK))
        findings.add(`${nameOf(element)} spills out of its button`);
    }
  }
  const controls = [...scope.querySelectorAll(CONTROLS)].filter(isShown);
  for (const element of controls) {
    const box = shownPart(element, element.getBoundingClientRect(), element.parentElement);
    // A picture that is one big button may carry others.
    if (!element.matches("img ~ button, canvas ~ button")) things.push({ element, box });
  }

  const meet = (one, other) =>
    AXES.every(([start, end]) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]) > SLACK);
  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      if (!meet(one.box, other.box) || layerOf(one.element) !== layerOf(other.element)) continue;
      if (one.element.contains(other.element) || other.element.contains(one.element)) continue;
      findings.add(`${nameOf(one.element)} and ${nameOf(other.element)} overlap`);
    }
  }

  const scrolled = [root, ...scope.querySelectorAll("*"), scope].map((each) => [each, each.scrollLeft, each.scrollTop]);
  const screenFilled = scope === document.body && document.elementFromPoint(1, 1)?.closest("[data-drawing=true]");
  for (const control of controls) {
    if (screenFilled && !lineage(control).some((each) => style(each).position === "fixed")) continue;
    const reaches = (block) => {
      control.scrollIntoView({ block, inline: "nearest" });
      const { left, top, width, height } = control.getClientRects()[0];
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      const underBanner = hit?.closest(BANNERS) && !control.closest(`header, ${BANNERS}`);
      return underBanner || control.contains(hit) || hit?.closest("label")?.control === control;
    };
    if (!["center", "start", "end"].some(reaches)) findings.add(`${nameOf(control)} is out of reach`);
    const { offsetWidth: width, offsetHeight: height } = control;
    const stretched = getComputedStyle(control, "::after").position === "absolute";
    if (control.matches("button") && !stretched && Math.min(width, height) < LEAST_TARGET)
      findings.add(`${nameOf(control)} is only ${width} x ${height}`);
    if (control.matches("textarea, input:is([type=text], :not([type]))") && width < LEAST_TEXT_BOX)
      findings.add(`${nameOf(control)} is only ${width} wide`);
  }
  for (const [each, left, top] of scrolled) if (each.scrollLeft !== left || each.scrollTop !== top) each.scrollTo(left, top);

  if (root.scrollWidth > root.clientWidth) findings.add("the page scrolls sideways");
  return [...findings];
}
