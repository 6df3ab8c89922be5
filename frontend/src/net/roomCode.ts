/** People type a code with spaces, in full-width letters, or paste the whole link, in any case and mid-sentence. */
export function readCode(typed: string): string {
  const plain = typed.normalize("NFKC");
  const code = /.*\/(?:r|tv)\/([a-z]+)/i.exec(plain)?.[1] ?? plain;
  return code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
