import { expect, test, vi } from "vitest";

import { encodeInk } from "../ink/wire";
import { connect, nextSocket } from "./testing";
import { keepUnsent } from "./unsent";

const SHEET = 3;
const chunks = (...bytes: number[]) => bytes.map((byte) => Uint8Array.of(byte));
const ink = (first: number, ...bytes: number[]) => encodeInk(SHEET, first, chunks(...bytes));
const counted = (count: number, open = true) => ({ type: "sheet", sheet: SHEET, count, open });

function atTheEasel() {
  const { connection, socket } = connect();
  socket.seat().tell(counted(0));
  const state = () => connection.ink.state.getState();
  return {
    socket,
    state,
    held: () => state().sheet.chunks.map((chunk) => chunk[0]),
    draw: async (...bytes: number[]) => state().sheet.append(chunks(...bytes)),
    reconnect() {
      socket.drop();
      return nextSocket().seat();
    },
  };
}

test("the drawer's chunks are sent once, and their echo is not drawn again", async () => {
  const { socket, held, draw } = atTheEasel();
  await draw(10);
  await draw(11, 12);
  socket.tell(ink(0, 10, 11));
  await draw(13);
  expect(socket.drawn).toEqual([
    [0, [10]],
    [1, [11, 12]],
    [3, [13]],
  ]);
  expect(held()).toEqual([10, 11, 12, 13]);
});

test("the drawer sends again whatever the server lost, and what was drawn offline", async () => {
  const { socket, draw, reconnect } = atTheEasel();
  await draw(10, 11);
  socket.tell(ink(0, 10, 11));
  const second = reconnect();
  await draw(12);
  expect(second.drawn).toEqual([]);
  second.tell(counted(1));
  expect(second.drawn).toEqual([[1, [11, 12]]]);
});

test("a viewer who holds more than the server cuts back, and sends nothing", async () => {
  const { socket, held, reconnect } = atTheEasel();
  socket.tell(ink(0, 10, 11, 12));
  await Promise.resolve();
  const second = reconnect();
  second.tell(counted(1));
  second.tell(ink(1, 21));
  await Promise.resolve();
  expect(second.texts[0]).toMatchObject({ ink: { sheet: SHEET, count: 3 } });
  expect(held()).toEqual([10, 21]);
  expect([...socket.drawn, ...second.drawn]).toEqual([]);
});

test("a drawer who reloaded waits for the picture, then draws on from its end", async () => {
  const { socket, state, draw } = atTheEasel();
  socket.tell(counted(2));
  socket.tell(ink(0, 10));
  expect(state().ready).toBe(false);
  socket.tell(ink(1, 11));
  expect(state().ready).toBe(true);
  await draw(12);
  expect(socket.drawn).toEqual([[2, [12]]]);
});

test("what another device drew meanwhile replaces what never arrived", async () => {
  const { held, draw, reconnect } = atTheEasel();
  await draw(10, 11);
  const second = reconnect();
  second.tell(counted(3));
  second.tell(ink(0, 10, 21, 22));
  expect(held()).toEqual([10, 21, 22]);
});

/** Answers each request in turn, and returns the bodies that were sent. */
function lateInk(...answers: Response[]) {
  const bodies: unknown[] = [];
  vi.stubGlobal("fetch", async (_url: string, { body }: RequestInit) => (bodies.push(body), answers.shift()));
  return bodies;
}
const stored = () => new Response(null, { status: 204 });
const refusal = (code: string, details = {}) => Response.json({ code, details }, { status: 400 });

test("ink that missed the end of the round is handed in, once a server answers", async () => {
  const { socket, held, draw } = atTheEasel();
  const sent = lateInk(refusal("unavailable"), stored());
  await draw(10, 11);
  socket.tell(ink(0, 10));
  socket.tell({ type: "refused", id: null, code: "sheet_closed" });
  socket.tell(counted(1, false));
  socket.tell(counted(1, false));
  await draw(12);
  await vi.advanceTimersByTimeAsync(2500);
  expect(sent).toEqual([ink(1, 11, 12), ink(1, 11, 12)]);
  expect(held()).toEqual([10, 11, 12]);
});

test("ink that is too late even for that is cut off", async () => {
  const { socket, held, draw } = atTheEasel();
  lateInk(refusal("sheet_closed"));
  await draw(10, 11);
  socket.tell(ink(0, 10));
  socket.tell(counted(1, false));
  await vi.advanceTimersByTimeAsync(500);
  await vi.waitFor(() => expect(held()).toEqual([10]));
});

test("what was drawn offline is handed in when the next view names another sheet", async () => {
  const { socket, state, draw } = atTheEasel();
  const sent = lateInk(stored());
  socket.drop();
  await draw(10);
  nextSocket()
    .seat()
    .tell({ ...counted(0), sheet: SHEET + 1, width: 700, height: 400 });
  await vi.advanceTimersByTimeAsync(500);
  expect(sent).toEqual([ink(0, 10)]);
  expect(state().sheet).toMatchObject({ width: 700, height: 400, chunks: [] });
});

test("confirmed ink that a crash lost is handed in, though the round ended before any count said so", async () => {
  const { socket, draw } = atTheEasel();
  const sent = lateInk(refusal("bad_ink", { count: 1 }), stored());
  await draw(10, 11, 12, 13);
  socket.tell(ink(0, 10, 11, 12, 13));
  socket.drop();
  nextSocket().seat(0, { sheet: SHEET + 1 });
  await vi.advanceTimersByTimeAsync(500);
  await vi.waitFor(() => expect(sent).toEqual([ink(3, 13), ink(1, 11, 12, 13)]));
});

test("late ink outlasts a long outage", async () => {
  const { socket, draw } = atTheEasel();
  const sent = lateInk(...Array.from({ length: 90 }, () => refusal("unavailable")), stored());
  await draw(10);
  socket.tell(counted(0, false));
  await vi.advanceTimersByTimeAsync(100_000);
  expect(sent).toHaveLength(91);
});

test("ink that a pause stopped is kept, and sent when the count is stated again", async () => {
  const { socket, draw } = atTheEasel();
  await draw(10);
  socket.tell({ type: "refused", id: null, code: "paused" });
  socket.tell(counted(0));
  expect(socket.drawn).toEqual([
    [0, [10]],
    [0, [10]],
  ]);
});

test("refused ink is not sent again", async () => {
  const { socket, held, draw } = atTheEasel();
  await draw(10, 11);
  socket.tell(ink(0, 10));
  socket.tell({ type: "refused", id: null, code: "sheet_full" });
  socket.tell(counted(1));
  await Promise.resolve();
  expect(held()).toEqual([10]);
  expect(socket.drawn).toHaveLength(1);
});

test("a gap in the numbers is healed by a new hello", () => {
  const { socket, held } = atTheEasel();
  socket.tell(ink(0, 10));
  socket.tell(ink(2, 12));
  expect(held()).toEqual([10]);
  expect(nextSocket().seat().texts[0]).toMatchObject({ ink: { sheet: SHEET, count: 1 } });
});

test("a new sheet starts blank, and late ink of the old one is ignored", () => {
  const { socket, held } = atTheEasel();
  socket.tell(ink(0, 10));
  socket.tell({ ...counted(0), sheet: SHEET + 1 });
  socket.tell(ink(0, 10, 11));
  expect(held()).toEqual([]);
});

test("a whole sheet goes in messages of about 64 KiB", async () => {
  const { socket, state } = atTheEasel();
  state().sheet.append(Array.from({ length: 250 }, () => new Uint8Array(4096)));
  await Promise.resolve();
  expect(Math.max(...socket.inks.map((message) => message.length))).toBeLessThan(70 * 1024);
  expect(socket.drawn.flatMap(([, sent]) => sent)).toHaveLength(250);
});

/** The page goes, and a new one takes over the tab. */
function reloaded(before: (page: ReturnType<typeof connect>) => Promise<void>) {
  const storage = new Map<string, string>();
  const tab = new EventTarget();
  vi.stubGlobal("addEventListener", tab.addEventListener.bind(tab));
  vi.stubGlobal("sessionStorage", {
    getItem: storage.get.bind(storage),
    setItem: storage.set.bind(storage),
    removeItem: storage.delete.bind(storage),
  });
  const old = connect();
  keepUnsent(old.connection);
  return before(old).then(() => {
    tab.dispatchEvent(new Event("pagehide"));
    const page = connect();
    keepUnsent(page.connection);
    return { ...page, storage };
  });
}

async function drawOffline({ connection, socket }: ReturnType<typeof connect>) {
  socket.seat().tell(counted(0));
  socket.tell(ink(0, 10));
  socket.drop();
  connection.ink.state.getState().sheet.append(chunks(11, 12));
}

test("what was drawn offline is sent after a reload", async () => {
  const { socket } = await reloaded(drawOffline);
  socket.seat(0, { sheet: SHEET }).tell(counted(1));
  expect(socket.texts[0]).toMatchObject({ ink: { sheet: SHEET, count: 1 } });
  expect(socket.drawn).toEqual([[1, [11, 12]]]);
});

test("ink that was being handed in is handed in after a reload, though another sheet is on show", async () => {
  const { socket } = await reloaded(async (page) => {
    await drawOffline(page);
    nextSocket()
      .seat()
      .tell({ ...counted(0), sheet: SHEET + 1 });
  });
  const sent = lateInk(stored());
  socket.seat(0, { sheet: SHEET + 1 });
  await vi.advanceTimersByTimeAsync(500);
  expect(sent).toEqual([ink(0, 10, 11, 12)]);
});

test("confirmed ink that a crash lost is sent again after a reload", async () => {
  const { socket } = await reloaded(async (page) => {
    await drawOffline(page);
    nextSocket()
      .seat(0, { sheet: SHEET })
      .tell(ink(1, 11, 12));
  });
  socket.seat(0, { sheet: SHEET }).tell(counted(2));
  expect(socket.drawn).toEqual([[2, [12]]]);
});

test("nothing is stored of a closed sheet that the server holds", async () => {
  const { storage } = await reloaded(async (page) => {
    await drawOffline(page);
    const socket = nextSocket().seat(0, { sheet: SHEET });
    socket.tell(ink(1, 11, 12));
    socket.tell(counted(3, false));
    await vi.advanceTimersByTimeAsync(500);
  });
  expect(storage.size).toBe(0);
});

test("an unanswered line is sent after a reload under its own id, and a host's command is not", async () => {
  let said: unknown;
  const { socket } = await reloaded(async ({ connection, socket }) => {
    socket.seat();
    void connection.command({ type: "say", text: "giraffe" });
    void connection.command({ type: "end" });
    said = socket.texts[1];
  });
  expect(socket.seat().texts.slice(1)).toEqual([said]);
  expect(said).toMatchObject({ text: "giraffe", id: expect.any(String) });
});
