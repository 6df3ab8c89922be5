/** A code has no vowels, so it stands out from the words around it. It may be spelt out, or typed in groups. */
const AMONG_WORDS = /\b(?:[bcdfghjkmnpqrstvwxz][ .-]*){4,}\b/gi;

/** People type a code with spaces or in full-width letters, or paste it or its whole link, in any case and mid-sentence. */
export function readCode(typed: string): string {
  const plain = typed.normalize("NFKC");
  const code =
    /.*\/(?:r|tv)\/([a-z]+)/i.exec(plain)?.[1] ??
    plain
      .replace(/\p{L}['’]\p{L}+/gu, "")
      .match(AMONG_WORDS)
      ?.at(-1) ??
    plain;
  return code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
