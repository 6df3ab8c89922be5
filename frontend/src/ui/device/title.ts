import { useEffect } from "react";
import { create } from "zustand";

const useTitleParts = create<{ site: string; page: string; notice: string | null }>(() => ({
  site: "Parlour",
  page: "",
  notice: null,
}));

function showTitle(): void {
  const { site, page, notice } = useTitleParts.getState();
  const parts = [document.hidden && notice && `● ${notice}`, page, site];
  document.title = parts.filter(Boolean).join(" · ");
}

useTitleParts.subscribe(showTitle);
document.addEventListener("visibilitychange", showTitle);

export function useSiteTitle(site: string | null | undefined): void {
  useEffect(() => {
    if (site) useTitleParts.setState({ site });
  }, [site]);
}

export function usePageTitle(page: string): void {
  useEffect(() => {
    useTitleParts.setState({ page });
    return () => useTitleParts.setState({ page: "" });
  }, [page]);
}

/** While the tab is hidden, its title leads with this notice. Pass null when nothing needs the player. */
export function useTitleNotice(notice: string | null): void {
  useEffect(() => {
    if (!notice) return;
    useTitleParts.setState({ notice });
    return () => useTitleParts.setState({ notice: null });
  }, [notice]);
}
