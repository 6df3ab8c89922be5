import { create } from "zustand";

import { request, requestJson, roomPath } from "./http";
import type { TableChoice, WordsPreview, WordsRead } from "./protocol";

export type Saved = string | Blob;
export const EVERY_COLUMN = 0;
export const EVERY_CELL: TableChoice = { column: EVERY_COLUMN, first_row: 1 };

function queryOf(choice: TableChoice): string {
  const given = Object.entries(choice).flatMap(([name, value]) =>
    value == null ? [] : [`${name}=${value}`],
  );
  return given.length ? `?${given.join("&")}` : "";
}

/** Counts the lists that this page has sent. A view shows only a list's length. */
export const useListEdits = create(() => 0);
const noteEdit = () => useListEdits.setState((edits) => edits + 1);

/** A list goes to the server as it was typed or saved: the only parser is there. */
export function listOf({ code, token }: { code: string; token: string }) {
  const path = `${roomPath(code)}/words`;
  return {
    preview: (body: Saved, sheet?: number) =>
      requestJson<WordsPreview>(`${path}/preview${queryOf({ sheet })}`, { method: "POST", token, body }),
    put: (body: Saved, choice: TableChoice = {}) =>
      requestJson<WordsRead>(path + queryOf(choice), { method: "PUT", token, body }).finally(noteEdit),
    text: async () => (await request(path, { token })).text(),
    remove: () => request(path, { method: "DELETE", token }),
  };
}
