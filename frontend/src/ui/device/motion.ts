/** Style sheets are stilled by `base.css`. Motion made in a script has to ask. */
export function mayMove(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
