// A whole drawing game in the usual way. It judges in Node, against a copy of the round that each process keeps, and
// stores each line, right guess and finished stroke with one prepared statement. Ink is not echoed to its drawer.
import { io, listen, pool } from "./server.js";

const PLAYERS = 12;
const REVEAL_MS = 5000;
const ROUND_MS = 120_000;

await pool.query(`
  CREATE TABLE IF NOT EXISTS rounds (
    room text, number integer, word text, guessed integer NOT NULL DEFAULT 0, PRIMARY KEY (room, number)
  );
  CREATE TABLE IF NOT EXISTS guesses (
    room text, round integer, seat integer, points integer, PRIMARY KEY (room, round, seat)
  );
  CREATE TABLE IF NOT EXISTS lines (room text, id bigserial, seat integer, text text, PRIMARY KEY (room, id));
  CREATE TABLE IF NOT EXISTS strokes (room text, round integer, id bigserial, ink bytea, PRIMARY KEY (room, round, id))
`);

const prepared = (name, text) => (...values) => pool.query({ name, text, values });
const storeRound = prepared("round", "INSERT INTO rounds (room, number, word) VALUES ($1, $2, $3)");
const storeLine = prepared("line", "INSERT INTO lines (room, seat, text) VALUES ($1, $2, $3)");
const storeStroke = prepared("stroke", "INSERT INTO strokes (room, round, ink) VALUES ($1, $2, $3)");
// The round's row counts, so that of two processes only one sees the last guess.
const storeGuess = prepared(
  "guess",
  `WITH kept AS (INSERT INTO guesses VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING 1)
  UPDATE rounds SET guessed = guessed + 1 FROM kept WHERE room = $1 AND number = $2 RETURNING guessed`,
);

const rounds = new Map();
io.on("round", (room, round, acknowledge) => {
  rounds.set(room, round);
  acknowledge();
});

/** Every process knows the round before any player hears of it. */
async function enter(room, round, shown) {
  rounds.set(room, round);
  await io.serverSideEmitWithAck("round", room, round);
  io.to(room).emit("phase", { phase: round.phase, number: round.number, drawer: round.drawer, ...shown });
}

const beginRound = (room, number) => enter(room, { phase: "choosing", number, drawer: (number - 1) % PLAYERS });

async function reveal(room, number) {
  const round = rounds.get(room);
  if (round.number !== number || round.phase !== "drawing") return;
  await enter(room, { ...round, phase: "reveal" }, { word: round.word });
  setTimeout(beginRound, REVEAL_MS, room, number + 1);
}

const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The word inside a longer line, or one letter added, dropped or changed. */
function isClose(guess, word) {
  if (guess.includes(word)) return true;
  let same = 0;
  while (same < word.length && guess[same] === word[same]) same++;
  return [[1, 1], [1, 0], [0, 1]].some(([ours, theirs]) => guess.slice(same + ours) === word.slice(same + theirs));
}

io.on("connection", (socket) => {
  const { room, seat } = socket.handshake.auth;
  let stroke = [];
  let guessedIn = 0;
  const hasTurn = (round, phase) => round?.phase === phase && round.drawer === seat;
  socket.join(room);

  socket.on("start", () => rounds.has(room) || beginRound(room, 1));
  socket.on("typing", () => socket.to(room).emit("typing", seat));

  socket.on("choose", async (word) => {
    const round = rounds.get(room);
    if (!hasTurn(round, "choosing") || typeof word !== "string") return;
    await storeRound(room, round.number, word);
    const drawing = { ...round, phase: "drawing", word, key: fold(word), endsAt: Date.now() + ROUND_MS };
    await enter(room, drawing, { mask: word.replace(/\p{L}/gu, "_"), endsAt: drawing.endsAt });
    setTimeout(reveal, ROUND_MS, room, round.number);
  });

  socket.on("ink", (chunk, endsStroke) => {
    const round = rounds.get(room);
    if (!hasTurn(round, "drawing") || typeof chunk !== "string") return;
    socket.to(room).emit("ink", chunk);
    stroke.push(Buffer.from(chunk, "base64"));
    if (!endsStroke) return;
    storeStroke(room, round.number, Buffer.concat(stroke));
    stroke = [];
  });

  socket.on("say", async (text, answer) => {
    if (typeof text !== "string" || text.length > 200) return answer({ refused: "too_long" });
    const round = rounds.get(room);
    const isGuess = round?.phase === "drawing" && round.drawer !== seat && guessedIn !== round.number;
    const guess = fold(text);
    if (isGuess && guess === round.key) {
      guessedIn = round.number;
      const points = Math.round((100 * (round.endsAt - Date.now())) / ROUND_MS);
      const { rows } = await storeGuess(room, round.number, seat, points);
      answer({ verdict: "right" });
      io.to(room).emit("guessed", { seat, points });
      if (rows[0]?.guessed === PLAYERS - 1) await reveal(room, round.number);
      return;
    }
    await storeLine(room, seat, text);
    const givesAway = round?.phase === "drawing" && isClose(guess, round.key);
    answer(isGuess ? { verdict: givesAway ? "close" : "wrong" } : {});
    (givesAway ? socket : io.to(room)).emit("line", { seat, text });
  });
});

listen();
