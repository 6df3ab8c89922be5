import browserslist from "browserslist";

/** @import { BrowserName, Identifier } from "@mdn/browser-compat-data" */

const OLDEST = browserslist(undefined, { path: import.meta.filename }).map((browser) => {
  const [name = "", version = ""] = browser.split(" ");
  return { name, version };
});

/** The build rewrites syntax and adds prefixes for these, but supplies nothing that is missing. */
export const BUILD_TARGET = OLDEST.map(({ name, version }) => name.replace("ios_saf", "ios") + version);

/**
 * The oldest browsers that lack a feature in MDN's data. A prefixed or partial form counts as there.
 * @param {Identifier | undefined} feature
 * @returns {string[]}
 */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return OLDEST.filter(({ name, version }) => {
    /** @param {string | boolean | undefined} release */
    const isReached = (release) =>
      typeof release === "string" &&
      release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
    const forms = [support[/** @type {BrowserName} */ (name.replace("ios_saf", "safari_ios"))] ?? []].flat();
    return !forms.some(
      (form) => !form.flags && isReached(form.version_added) && !isReached(form.version_removed),
    );
  }).map(({ name, version }) => `${name} ${version}`);
}
