import { ESLint, Linter } from "eslint";
import { build } from "vite";
import { expect, test, vi } from "vitest";

import viteConfig from "../vite.config.ts";
import { scripts } from "./scripts.js";

const eslint = new ESLint();

async function complaints(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId.startsWith("compat/"))
    .map(({ message }) => message);
}

test.each([
  ["a { width: round(1.5px, 1px) }", "round()"],
  ["a { --leaf: round(1.5px, 1px) }", "round()"],
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a { color: light-dark(red, blue) }", "light-dark()"],
  ["a { color: rgb(from red r g b) }", "rgb()"],
  ["a { height: 2lh }", "lh"],
  ["a { field-sizing: content }", "field-sizing"],
  ["a { grid-template-rows: subgrid }", "subgrid"],
  ["a:has(b) { top: 0 }", ":has"],
  ["a:dir(rtl) { top: 0 }", ":dir"],
  ["@starting-style { a { top: 0 } }", "@starting-style"],
  ["@supports (top: 1lh) { a { top: 1lh } }", null],
  ["@container (width > 1px) { a:is(b) { height: 1dvh } }", null],
])("the style %s", async (text, name) => {
  expect(await complaints("src/a.css", text)).toEqual(name ? [expect.stringContaining(name)] : []);
});

test.each([
  ["[].toSorted()", "toSorted"],
  ["[].with(0, 1)", "with"],
  ["Object.groupBy([], String)", "groupBy"],
  ["new Intl.Segmenter()", "Segmenter"],
  ["AbortSignal.any([])", "any"],
  ["new OffscreenCanvas(1, 1)", "OffscreenCanvas"],
  ["requestIdleCallback(String)", "requestIdleCallback"],
  ["navigator.userActivation.isActive", "userActivation"],
  ["document.body.showPopover()", "showPopover"],
  ["/(?<=a)b/", "lookbehind"],
  ['if ("Segmenter" in Intl) new Intl.Segmenter()', null],
  ["[].findLast(String); structuredClone([].at(0))", null],
])("the script %s", async (text, name) => {
  expect(await complaints("src/a.ts", text)).toEqual(name ? [expect.stringContaining(name)] : []);
});

/** What libraries name that the oldest browsers lack, each with the reason why that does no harm. */
const HARMLESS = {
  "@scure": { toBase64: "tested for first" },
  "copy-to-clipboard": { userAgentData: "only read", ClipboardItem: "only for formats other than text" },
  "fast-png": { toArray: "a method of its own" },
  fflate: { captureStackTrace: "tested for first" },
  "react-dom": {
    connection: "tested for first",
    startViewTransition: "only for <ViewTransition>",
    skipTransition: "only for <ViewTransition>",
    transition: "after a test for `navigation`",
    currentEntry: "after a test for `navigation`",
    navigate: "after a test for `navigation`",
  },
  swr: { connection: "tested for first" },
};

test("what the page and its worker ship of libraries runs in the oldest browsers", async () => {
  const shipped = new Map();
  const collect = () => ({
    name: "collect",
    renderChunk(_code, { modules }) {
      for (const [path, { code }] of Object.entries(modules)) shipped.set(path, code);
    },
  });
  // Vitest's own NODE_ENV would choose the libraries' development builds.
  vi.stubEnv("NODE_ENV", "production");
  await build({
    logLevel: "silent",
    ...viteConfig,
    configFile: false,
    plugins: [...viteConfig.plugins.filter(({ name }) => !name?.includes("compression")), collect()],
    worker: { ...viteConfig.worker, plugins: () => [...viteConfig.worker.plugins(), collect()] },
    build: { ...viteConfig.build, write: false, minify: false },
  });
  expect([...shipped.keys()]).toContainEqual(expect.stringContaining("games/computerWorker.ts"));

  const found = {};
  const config = { plugins: { compat: { rules: { scripts } } }, rules: { "compat/scripts": "error" } };
  for (const [path, code] of shipped) {
    const library = path.match(/node_modules\/([^/]+)/)?.[1];
    if (!library || !code) continue;
    for (const { message } of new Linter().verify(code, config, { allowInlineConfig: false }))
      (found[library] ??= new Set()).add(message.split(" is missing")[0]);
  }
  const reviewed = Object.entries(HARMLESS).map(([library, names]) => [library, new Set(Object.keys(names))]);
  expect(found).toEqual(Object.fromEntries(reviewed));
});
