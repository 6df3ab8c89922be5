const HEADER_BYTES = 8;
const LENGTH_BYTES = 2;

export const MAX_CHUNK_BYTES = 4096;

/** The binary message that carries `chunks` of a sheet, numbered from `first`. */
export function encodeInk(
  sheet: number,
  first: number,
  chunks: readonly Uint8Array[],
): Uint8Array<ArrayBuffer> {
  const size = chunks.reduce((sum, chunk) => sum + LENGTH_BYTES + chunk.length, HEADER_BYTES);
  const message = new Uint8Array(size);
  const view = new DataView(message.buffer);
  view.setUint32(0, sheet, true);
  view.setUint32(4, first, true);
  let offset = HEADER_BYTES;
  for (const chunk of chunks) {
    view.setUint16(offset, chunk.length, true);
    message.set(chunk, offset + LENGTH_BYTES);
    offset += LENGTH_BYTES + chunk.length;
  }
  return message;
}

export function sheetOf(message: ArrayBuffer): number {
  return new DataView(message).getUint32(0, true);
}

/** Throws a RangeError if the message is cut short. The chunks share memory with `data`. */
export function decodeInk(data: ArrayBuffer): {
  sheet: number;
  first: number;
  chunks: Uint8Array[];
} {
  const view = new DataView(data);
  const chunks: Uint8Array[] = [];
  let offset = HEADER_BYTES;
  while (offset < data.byteLength) {
    const length = view.getUint16(offset, true);
    chunks.push(new Uint8Array(data, offset + LENGTH_BYTES, length));
    offset += LENGTH_BYTES + length;
  }
  return { sheet: sheetOf(data), first: view.getUint32(4, true), chunks };
}
