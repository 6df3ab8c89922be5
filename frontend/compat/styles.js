import { lacking } from "./browsers.js";
import { css, find, parts } from "./features.js";

/** @import { Identifier } from "@mdn/browser-compat-data" */

/** Polish: a page is whole without these. */
const OPTIONAL = new Set([
  "-webkit-tap-highlight-color",
  "-webkit-text-size-adjust",
  "::-webkit-scrollbar",
  "accent-color",
  "cursor",
  "forced-color-adjust",
  "hyphenate-limit-chars",
  "overflow-anchor",
  "print-color-adjust",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  "word-break: auto-phrase",
]);

/**
 * MDN files a function among the types, or under the type that it makes.
 * @param {string} name
 */
function functionNamed(name) {
  return (
    find(css.types, name) ??
    parts(css.types)
      .map(([, type]) => find(type, name))
      .find(Boolean)
  );
}

/**
 * An ESLint rule for style sheets. What stands inside `@supports` has been asked for, and passes.
 * @type {import("@eslint/css").CSSRuleDefinition}
 */
export const styles = {
  create(context) {
    let guards = 0;
    let property = "";

    /** @type {(node: any, name: string, feature: Identifier | undefined) => void} */
    function check(node, name, feature) {
      const browsers = guards || OPTIONAL.has(name) || OPTIONAL.has(property) ? [] : lacking(feature);
      if (browsers.length)
        context.report({ node, message: `${name} is missing from ${browsers.join(", ")}.` });
    }

    return {
      Atrule(node) {
        if (node.name === "supports") guards += 1;
        check(node, `@${node.name}`, find(css["at-rules"], node.name));
      },
      "Atrule:exit"(node) {
        if (node.name === "supports") guards -= 1;
      },
      Declaration(node) {
        property = node.property;
        const inAtRule = context.sourceCode.getAncestors(node).at(-2)?.type === "Atrule";
        if (!inAtRule) check(node, property, find(css.properties, property));
      },
      "Declaration:exit"() {
        property = "";
      },
      Identifier(node) {
        const owner = find(css.properties, property);
        if (!lacking(owner).length) check(node, `${property}: ${node.name}`, find(owner, node.name));
      },
      // A custom property's value is not parsed.
      Raw(node) {
        for (const [, name = ""] of node.value.matchAll(/([a-z-]+)\(/g))
          check(node, `${name}()`, functionNamed(name));
        for (const [, unit = ""] of node.value.matchAll(/\d([a-z]+)\b/g))
          check(node, unit, find(css.types, "length", unit));
      },
      Dimension: (node) => check(node, node.unit, find(css.types, "length", node.unit)),
      Function(node) {
        const feature = functionNamed(node.name);
        const isRelative = node.children.some(
          (child) => child.type === "Identifier" && child.name === "from",
        );
        check(node, `${node.name}()`, isRelative ? find(feature, "relative_syntax") : feature);
      },
      Feature: (node) => check(node, node.name, find(css["at-rules"], "media", node.name)),
      PseudoClassSelector: (node) => check(node, `:${node.name}`, find(css.selectors, node.name)),
      PseudoElementSelector: (node) => check(node, `::${node.name}`, find(css.selectors, node.name)),
    };
  },
};
