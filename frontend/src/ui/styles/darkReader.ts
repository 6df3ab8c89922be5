/**
 * Dark Reader repaints every background, so it would show each paint in the same grey. Once it has come, it is asked
 * to leave by the tag that it has for this, and `onCome` is called so that the page can be dark by itself.
 */
export function takeOverFromDarkReader(onCome: () => void): void {
  const page = document.documentElement;
  const observer = new MutationObserver(look);
  function look() {
    const scheme = page.dataset.darkreaderScheme;
    if (!scheme) return;
    observer.disconnect();
    document.head.append(Object.assign(document.createElement("meta"), { name: "darkreader-lock" }));
    if (scheme === "dark") onCome();
  }
  observer.observe(page, { attributeFilter: ["data-darkreader-scheme"] });
  look();
}
