import { useRef, useState } from "react";

import type { TableChoice, WordListCard, WordsRead, WordTable } from "../../net/protocol";
import { explain } from "../../net/wording";
import { EVERY_COLUMN, listOf, type Saved } from "../../net/wordList";
import { useRoom } from "../context";

interface Question {
  saved: Saved;
  table: WordTable;
}

/** What the host has in front of them: at most one dialog, and what came of their last step. */
interface State {
  asking?: Question;
  /** For a list that was read whole, though its first row may be a title. */
  mayAsk?: Question;
  editing?: boolean;
  read?: WordsRead;
  problem?: string;
}

export function useOwnWords() {
  const { connection } = useRoom();
  const list = listOf(connection);
  const [state, setState] = useState<State>({});
  const [typed, setTyped] = useState("");
  // Edits outlast a dialog that was closed by a stray tap, for as long as the list is the one that they were made to.
  const [draft, setDraft] = useState({ of: "", text: "" });
  const isBusy = useRef(false);

  async function step(action: () => Promise<State>) {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      setState(await action());
    } catch (refusal) {
      setState((before) => ({ ...before, read: undefined, problem: explain(refusal) }));
    }
    isBusy.current = false;
  }

  async function put(saved: Saved, choice?: TableChoice): Promise<State> {
    const read = await list.put(saved, choice);
    if (saved === typed) setTyped("");
    return { read };
  }

  return {
    ...state,
    typed,
    setTyped,
    draft: draft.text,
    setDraft: (text: string) => setDraft({ ...draft, text }),
    close: () => setState({}),
    load: (saved: Saved) =>
      step(async () => {
        const { table } = await list.preview(saved);
        if (table?.is_evident) return { asking: { saved, table } };
        const second = table?.rows[1];
        const guess = { column: EVERY_COLUMN, first_row: second?.number };
        return { ...(await put(saved)), mayAsk: second && { saved, table: { ...table, guess } } };
      }),
    turnTo: (saved: Saved, sheet: number) =>
      step(async () => ({ asking: { saved, table: (await list.preview(saved, sheet)).table! } })),
    ask: () => setState({ asking: state.mayAsk }),
    save: (saved: Saved, choice?: TableChoice) => step(() => put(saved, choice)),
    borrow: ({ name, count }: WordListCard) =>
      step(async () => {
        await connection.command({ type: "use_words", list: name });
        return { read: { count, dropped: [] } };
      }),
    edit: () =>
      step(async () => {
        const text = await list.text();
        if (text !== draft.of) setDraft({ of: text, text });
        return { editing: true };
      }),
    remove: () => step(() => list.remove().then(() => ({}))),
  };
}
