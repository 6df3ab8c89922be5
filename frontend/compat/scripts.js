import { lacking } from "./browsers.js";
import { api, find, javascript, parts } from "./features.js";

/** @import { Identifier } from "@mdn/browser-compat-data" */

const GLOBAL_OBJECTS = ["window", "globalThis", "self"];

/** @type {(name: string) => Identifier | undefined} */
function globalNamed(name) {
  return find(javascript.builtins, name) ?? find(api, name) ?? find(api, "Window", name);
}

/**
 * `AbortSignal.any`, `Intl.Segmenter`, or a member of the one `Navigator` that is `navigator`.
 * @type {(owner: string, name: string) => Identifier | undefined}
 */
function memberOfGlobal(owner, name) {
  if (GLOBAL_OBJECTS.includes(owner)) return globalNamed(name);
  const kind = owner.replace(/^./, (first) => first.toUpperCase());
  return (
    find(javascript.builtins, owner, name) ?? find(api, owner, `${name}_static`) ?? find(api, kind, name)
  );
}

/** Methods are known by name alone, so only by a name that nothing in the oldest browsers bears. */
function newMethods() {
  const members = [...parts(api), ...parts(javascript.builtins)].flatMap(([, owner]) => parts(owner));
  const old = new Set(members.filter(([, member]) => !lacking(member).length).map(([name]) => name));
  // A plain word, such as `take`, is too likely to be the name of something of our own.
  const isTelling = (/** @type {string} */ name) => /[a-z][A-Z]|^(with|difference|intersection)$/.test(name);
  const settled = members.filter(([, member]) => !member.__compat?.status?.experimental);
  return new Map(settled.filter(([name]) => !old.has(name) && isTelling(name)));
}

const NEW_METHODS = newMethods();

/**
 * An ESLint rule for scripts. A file that asks for a feature, by `typeof`, `in` or `?.`, may use it.
 * @type {import("eslint").Rule.RuleModule}
 */
export const scripts = {
  create(context) {
    const { sourceCode } = context;

    /** @type {(node: any, name: string, feature: Identifier | undefined) => void} */
    function check(node, name, feature) {
      const browsers = lacking(feature);
      if (!browsers.length) return;
      const asks = new RegExp(`typeof [\\w.]*\\b${name}\\b|"${name}" in |\\b${name}\\?\\.`);
      if (asks.test(sourceCode.text)) return;
      context.report({ node, message: `${name} is missing from ${browsers.join(", ")}.` });
    }

    return {
      Program(program) {
        const scope = sourceCode.getScope(program);
        const uses = [...scope.through, ...scope.variables.flatMap((variable) => variable.references)];
        for (const use of uses) {
          if ("isValueReference" in use && !use.isValueReference) continue;
          const { name } = use.identifier;
          const { parent } = /** @type {any} */ (use.identifier);
          check(use.identifier, name, globalNamed(name));
          const member = parent.object === use.identifier && !parent.computed && parent.property.name;
          if (member) check(parent, member, memberOfGlobal(name, member));
        }
      },
      /** @param {any} node */
      "CallExpression > MemberExpression.callee[computed=false]"(node) {
        const isOfGlobal = node.object.type === "Identifier" && globalNamed(node.object.name);
        if (!isOfGlobal) check(node, node.property.name, NEW_METHODS.get(node.property.name));
      },
      /** @param {any} node */
      "Literal[regex]"(node) {
        const { pattern, flags } = node.regex;
        if (/\(\?<[=!]/.test(pattern))
          check(node, "lookbehind", find(javascript.regular_expressions, "lookbehind_assertion"));
        if (flags.includes("v"))
          check(node, "unicodeSets", find(javascript.builtins, "RegExp", "unicodeSets"));
      },
    };
  },
};
