// What both peers share: Socket.IO over WebSockets, joined to the other processes by its PostgreSQL adapter.
import { createServer } from "node:http";
import { createAdapter } from "@socket.io/postgres-adapter";
import pg from "pg";
import { Server } from "socket.io";

// The pool finds the database through PGHOST and its like.
export const pool = new pg.Pool();
await pool.query(`CREATE TABLE IF NOT EXISTS socket_io_attachments (
  id bigserial UNIQUE, created_at timestamptz DEFAULT now(), payload bytea
)`);

const http = createServer();
export const io = new Server(http, { adapter: createAdapter(pool), transports: ["websocket"], serveClient: false });

export function listen() {
  http.listen(0, "127.0.0.1", () => console.log(`The peer is at http://127.0.0.1:${http.address().port}`));
}
