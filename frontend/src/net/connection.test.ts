import { expect, test, vi } from "vitest";

import { connect, FakeSocket, nextSocket } from "./testing";

const lines = (...numbers: number[]) => ({
  type: "chat",
  lines: numbers.map((seq) => ({ seq, text: "hi" })),
});

test("the socket is under the page's base, and the token is only in the hello", () => {
  const { socket } = connect();
  expect(socket.url).toBe("wss://games.example/parlour/api/rooms/MINT/socket");
  expect(socket.seat().texts).toEqual([{ type: "hello", token: "secret", changes: true, pad: true }]);
});

test("a reconnect asks for the chat that it missed, and shows no line twice", () => {
  const { connection, socket } = connect();
  socket.seat().tell(lines(1, 4));
  socket.drop();
  const second = nextSocket().seat();
  second.tell(lines(4, 7));
  expect(second.texts[0]).toMatchObject({ chat: 4 });
  expect(connection.state.getState().chat.map((line) => line.seq)).toEqual([1, 4, 7]);
});

test("a command is sent again under the same id until it is answered", async () => {
  const { connection, socket } = connect();
  socket.seat();
  const answer = connection.command({ type: "say", text: "kite" });
  socket.drop();
  void connection.command({ type: "say", text: "typed while offline" });

  const second = nextSocket().seat();
  expect(second.texts.slice(1)).toMatchObject([socket.texts[1], { text: "typed while offline" }]);
  second.tell({ type: "done", id: socket.texts[1]!.id, verdict: "right" });
  await expect(answer).resolves.toMatchObject({ verdict: "right" });

  second.drop();
  expect(nextSocket().seat().texts.slice(1)).toMatchObject([{ text: "typed while offline" }]);
});

test("a refusal rejects with its code and details", async () => {
  const { connection, socket } = connect();
  socket.seat();
  const answer = connection.command({ type: "start" });
  socket.tell({
    type: "refused",
    id: socket.texts[1]!.id,
    code: "too_few",
    message: "No.",
    details: { count: 2 },
  });
  await expect(answer).rejects.toMatchObject({ code: "too_few", details: { count: 2 } });
});

test("it pings after 4 quiet seconds, and gives up after 3 more", () => {
  const { connection, socket } = connect();
  socket.seat();
  vi.advanceTimersByTime(4000);
  expect(socket.texts.at(-1)).toEqual({ type: "ping" });
  socket.tell({ type: "pong" });
  vi.advanceTimersByTime(6999);
  expect(connection.state.getState().live).toBe(true);
  vi.advanceTimersByTime(1);
  expect(connection.state.getState().live).toBe(false);
  expect(nextSocket()).not.toBe(socket);
});

test("it gives up on a socket that does not open, sooner the first time", () => {
  connect();
  vi.advanceTimersByTime(2999);
  expect(FakeSocket.all).toHaveLength(1);
  vi.advanceTimersByTime(251);
  expect(FakeSocket.all).toHaveLength(2);
  vi.advanceTimersByTime(3600);
  expect(FakeSocket.all).toHaveLength(2);
  vi.advanceTimersByTime(400);
  expect(FakeSocket.all).toHaveLength(3);
});

test.each([1000, 1006, 1009, 1011, 1012, 1013, 4000, 4007, 4008, 4009, 4999])(
  "it comes back after %i",
  (code) => {
    const { connection, socket } = connect();
    socket.seat().drop(code);
    nextSocket().seat();
    expect(connection.state.getState()).toMatchObject({ live: true, ending: null });
  },
);

test.each([
  [4001, "bad_token"],
  [4002, "replaced"],
  [4003, "removed"],
  [4004, "no_room"],
  [4005, "left"],
  [4006, "room_full"],
  [4010, "room_deleted"],
])("it stays away after %i", (code, ending) => {
  const { connection, socket } = connect();
  socket.seat().drop(code);
  vi.advanceTimersByTime(60_000);
  expect(FakeSocket.all).toHaveLength(1);
  expect(connection.state.getState().ending).toBe(ending);
});

test("the wait between tries grows, but never past 4 seconds", () => {
  let { socket } = connect();
  const waits = Array.from({ length: 12 }, () => {
    const dropped = performance.now();
    socket.drop();
    socket = nextSocket();
    return performance.now() - dropped;
  });
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(waits.at(-1)).toBeGreaterThanOrEqual(2000);
});

test("time runs from the server's clock, whatever the device's says", () => {
  const { connection, socket } = connect();
  vi.setSystemTime(Date.now() + 600_000);
  socket.seat(5000);
  vi.advanceTimersByTime(2500);
  expect(connection.clock.now()).toBe(7500);
  expect(connection.state.getState().live).toBe(true);
});

test("in an outage the time stands still, and it never goes back", () => {
  const { connection, socket } = connect();
  socket.seat(5000);
  vi.advanceTimersByTime(3000);
  socket.drop();
  const next = nextSocket();
  vi.advanceTimersByTime(2000);
  expect(connection.clock.now()).toBe(8000);
  next.seat(5500);
  vi.advanceTimersByTime(2000);
  expect(connection.clock.now()).toBe(8000);
  vi.advanceTimersByTime(1000);
  expect(connection.clock.now()).toBe(8500);
});

test("a device that slept asks the server for the time", () => {
  const { connection, socket } = connect();
  socket.seat(5000);
  vi.setSystemTime(Date.now() + 30_000);
  nextSocket().seat(36_000);
  expect(connection.clock.now()).toBe(36_000);
});

test("a button that is pressed again before its answer asks only once", async () => {
  const { connection, socket } = connect();
  socket.seat();
  const deal = () => connection.command({ type: "move", move: "deal", step: 1 });
  const answers = [deal(), deal()];
  expect(socket.texts).toHaveLength(2);
  socket.tell({ type: "done", id: socket.texts[1]!.id });
  await Promise.all(answers);

  void deal();
  for (const text of ["ha", "ha"]) void connection.command({ type: "say", text });
  expect(socket.texts.slice(2)).toMatchObject([{ move: "deal" }, { text: "ha" }, { text: "ha" }]);
});
