import { browserId } from "./browserId";
import type { About, RoomCard, RoomRequest, SeatRequest, Summary, Ticket } from "./protocol";
import { Refusal, unreachable } from "./refusal";

const TIMEOUT_MS = 20_000;

let givenBase: string | undefined;

/** For a Web Worker, which has no page to ask. */
export function setBase(base: string): void {
  givenBase = base;
}

/** Parlour may be served under a sub-path, so every address is made from the page's base. */
export function address(path: string, base = givenBase ?? document.baseURI): string {
  return new URL(path, base).href;
}

/** Whether only the computer that it is opened on can reach this address. */
export function isLocal(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}

export function roomPath(code: string): string {
  return `api/rooms/${encodeURIComponent(code)}`;
}

interface RequestOptions {
  method?: string;
  token?: string;
  json?: object;
  body?: BodyInit;
  /** Outlives the page. */
  keepalive?: boolean;
  /** Says which browser asks, as every POST does. */
  asBrowser?: boolean;
}

/** Resolves to a successful response. Anything else is thrown as a Refusal. */
export async function request(path: string, options: RequestOptions = {}): Promise<Response> {
  const { method, token, json, body, keepalive, asBrowser } = options;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (method === "POST" || asBrowser) headers.set("Parlour-Browser", browserId());
  if (json) headers.set("Content-Type", "application/json");

  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  const response = await fetch(address(path), {
    method,
    headers,
    keepalive,
    body: json ? JSON.stringify(json) : body,
    signal: patience.signal,
  }).catch(() => null);
  if (response?.ok) return response;

  // A proxy in front of a stopped server answers with a page of its own.
  const problem = await response?.json().catch(() => null);
  throw problem?.code ? new Refusal(problem) : unreachable();
}

export async function requestJson<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  return (await request(path, options)).json();
}

const summaryPath = (key: string) => `api/summaries/${encodeURIComponent(key)}`;

export const api = {
  about: () => requestJson<About>("api/about"),
  createRoom: (json: RoomRequest) => requestJson<Ticket>("api/rooms", { method: "POST", json }),
  publicRooms: () => requestJson<RoomCard[]>("api/rooms", { asBrowser: true }),
  addScreen: (code: string) => requestJson<Ticket>(`${roomPath(code)}/screens`, { method: "POST" }),
  room: (code: string) => requestJson<RoomCard>(roomPath(code)),
  deleteRoom: (code: string, token: string) => request(roomPath(code), { method: "DELETE", token }),
  takeSeat: (code: string, json: SeatRequest) =>
    requestJson<Ticket>(`${roomPath(code)}/seats`, { method: "POST", json }),
  summary: (key: string) => requestJson<Summary>(summaryPath(key)),
};
