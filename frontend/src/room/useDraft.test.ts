import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";

import { useDraft } from "./useDraft";

vi.hoisted(() => vi.stubGlobal("sessionStorage", { getItem: () => null, setItem() {} }));
vi.mock("./context", () => ({
  useRoom: () => ({ room: { code: "BCDF", history: [] }, you: { seat: 1 } }),
  useSecondsUntil: () => null,
}));
vi.mock("../net/refusal", () => ({
  isRefusal: ({ message }: Error, ...codes: string[]) => codes.includes(message),
}));
vi.mock("../net/wording", () => ({ explain: String }));
vi.mock("../ui/messages", () => ({ toast() {} }));

function mounted(name: string, save: (text: string) => Promise<void>) {
  const drafts: ReturnType<typeof useDraft<string>>[] = [];
  function Box() {
    drafts.push(useDraft<string>(name, "", save));
    return null;
  }
  renderToString(createElement(Box));
  return drafts[0]!;
}

test.each([0, 1])(
  "a text that turns rude is withdrawn, with %i tries refused as too fast",
  async (refusals) => {
    let held = "";
    const draft = mounted(`clue ${refusals}`, async (text) => {
      if (text === "darn") throw new Error("rude");
      if (text === "" && refusals-- > 0) throw new Error("too_fast");
      held = text;
    });
    draft.set("dar");
    await draft.flush();
    expect(held).toBe("dar");
    draft.set("darn");
    await vi.waitFor(async () => {
      await draft.flush();
      expect(held).toBe("");
    });
  },
);
