import { create } from "zustand";

import { request, requestJson, roomPath } from "./http";
import type { TableChoice, WordsPreview, WordsRead } from "./protocol";

export type Saved = string | Blob;
export const EVERY_COLUMN = 0;

/** Counts the lists that this page has sent. A view shows only a list's length. */
export const useListEdits = create(() => 0);
const noteEdit = () => useListEdits.setState((edits) => edits + 1);

/** A list goes to the server as it was typed or saved: the only parser is there. */
export function listOf({ code, token }: { code: string; token: string }) {
  const path = `${roomPath(code)}/words`;
  return {
    preview: (body: Saved) => requestJson<WordsPreview>(`${path}/preview`, { method: "POST", token, body }),
    put(body: Saved, choice: TableChoice = {}) {
      const given = Object.entries(choice).flatMap(([name, value]) =>
        value === null ? [] : [`${name}=${value}`],
      );
      const query = given.length ? `?${given.join("&")}` : "";
      return requestJson<WordsRead>(path + query, { method: "PUT", token, body }).finally(noteEdit);
    },
    text: async () => (await request(path, { token })).text(),
    remove: () => request(path, { method: "DELETE", token }),
  };
}
