// The little that is done with bytes, in forms that Node and browsers both have.

const encoder = new TextEncoder();
// Far below the number of arguments that a call can take.
const BYTES_A_CALL = 8192;

export const utf8 = (text: string): Uint8Array => encoder.encode(text);

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A character for each byte. */
export function latin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_A_CALL));
  }
  return text;
}

export const base64 = (bytes: Uint8Array): string => btoa(latin1(bytes));

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    joined.set(chunk, at);
    at += chunk.length;
  }
  return joined;
}
