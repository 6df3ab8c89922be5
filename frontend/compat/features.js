import { createRequire } from "node:module";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */

/** @type {CompatData} */
export const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {Identifier | undefined} feature
 * @param {string[]} path
 * @returns {Identifier | undefined}
 */
export function find(feature, ...path) {
  return path.reduce((at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined), feature);
}

/**
 * @param {Identifier | undefined} feature
 * @returns {[string, Identifier][]}
 */
export function parts(feature) {
  return Object.keys(feature ?? {}).flatMap((name) => {
    const part = name !== "__compat" && feature?.[name];
    return part ? [[name, part]] : [];
  });
}
