const KEPT_MS = 60_000;
const LONGEST_NAME = 60;

/** The title may be anything that a player typed: only its letters and digits are used. */
function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...["parlour", ...words].join("-")].slice(0, LONGEST_NAME).join("")}.${extension}`;
}

/** Offers a download. */
export function saveFile(content: Blob, title: string, extension: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName(title, extension);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** Only a touch screen is offered the share sheet: a desktop's has little in it. */
export function canShare(data: ShareData): boolean {
  return matchMedia("(pointer: coarse)").matches && !!navigator.canShare?.(data);
}

/** Opens a phone's share sheet, or else offers a download. False if the sheet would not open. */
export async function shareFile(content: Blob, title: string, extension: string): Promise<boolean> {
  const files = [new File([content], fileName(title, extension), { type: content.type })];
  if (!canShare({ files })) {
    saveFile(content, title, extension);
    return true;
  }
  // eslint-disable-next-line compat/scripts -- canShare has answered for it
  return navigator.share({ files }).then(
    () => true,
    (error: DOMException) => error.name === "AbortError",
  );
}
