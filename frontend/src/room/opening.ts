import type { Command } from "../net/protocol";

/** By token: what the maker of a room asked for on the home page. The room's page sends it. */
export const openings = new Map<string, Command[]>();
