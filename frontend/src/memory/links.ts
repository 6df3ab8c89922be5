import { requestJson, roomPath } from "../net/http";
import type { LinkRequest, LinkState, LinkTicket, NewLink, NewLinkRequest } from "../net/protocol";
import type { StandingLink } from "./store";

export const LINK_KEY = /^[0-9a-fw][0-9a-f]{23}$/;
export const LONGEST_NAME = 40;

const method = "POST";

export const links = {
  make: (code: string, token: string, json: NewLinkRequest) =>
    requestJson<NewLink>(`${roomPath(code)}/link`, { method, token, json }),
  state: (key: string) => requestJson<LinkState>(`api/links/${key}`),
  open: (key: string, json: LinkRequest) =>
    requestJson<LinkTicket>(`api/links/${key}/seats`, { method, json }),
};

/** The name is for people to read. Only the key decides where a link leads. */
export function linkPath({ name, key }: StandingLink): string {
  return `l/${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "-"}/${key}`;
}

/** From the two parts of an address, which may have been pasted mid-sentence. */
export function readLink(name: string, typedKey: string): StandingLink | null {
  const key = typedKey.toLowerCase().replace(/\W+$/, "");
  return LINK_KEY.test(key) ? { name: name.replaceAll("-", " ").slice(0, LONGEST_NAME).trim(), key } : null;
}

/** A standing link anywhere in what was pasted. */
export function findLink(pasted: string): StandingLink | null {
  const [, name, key] = /\/l\/([^/\s]+)\/(\w+)/i.exec(pasted) ?? [];
  return name && key ? readLink(new URLSearchParams(`=${name}`).get("")!, key) : null;
}

/** Whether only its maker starts a room. The key says so, and so nobody can take that out of the address. */
export function guestsWait({ key }: StandingLink): boolean {
  return key.startsWith("w");
}
