/** What computer players know: model-drawn doodles of everyday things, which serve both the hand and the eye. */
import { type Thing, thingsOn } from "./page";

export type { Thing };

const pages = import.meta.glob<string>("./*.txt", { query: "?raw", import: "default", eager: true });

export const BOOK: Thing[] = Object.values(pages).flatMap(thingsOn);
