// Collects the bytes of a PDF content stream. Writing digits straight into a buffer is much faster than joining text.

const [SPACE, MINUS, ZERO] = [32, 45, 48];
const LONGEST_NUMBER = 18;

export class Operators {
  #buffer = Buffer.allocUnsafe(16_384);
  #length = 0;

  /** ASCII only. */
  write(syntax: string): this {
    this.#reserve(syntax.length);
    const buffer = this.#buffer;
    let at = this.#length;
    for (let i = 0; i < syntax.length; i++) buffer[at++] = syntax.charCodeAt(i);
    this.#length = at;
    return this;
  }

  /** The nearest whole number, and a space. */
  whole(value: number): this {
    this.#reserve(LONGEST_NUMBER);
    const buffer = this.#buffer;
    let rest = Math.round(value) | 0;
    if (rest < 0) {
      buffer[this.#length++] = MINUS;
      rest = -rest;
    }
    let end = this.#length + 1;
    for (let power = 10; power <= rest; power *= 10) end++;
    for (let at = end - 1; at >= this.#length; at--) {
      buffer[at] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
    buffer[end] = SPACE;
    this.#length = end + 1;
    return this;
  }

  /** What was written, which is valid until the next write. Starts afresh. */
  take(): Uint8Array {
    const bytes = this.#buffer.subarray(0, this.#length);
    this.#length = 0;
    return bytes;
  }

  #reserve(bytes: number): void {
    if (this.#length + bytes <= this.#buffer.length) return;
    const larger = Buffer.allocUnsafe(2 * (this.#length + bytes));
    this.#buffer.copy(larger, 0, 0, this.#length);
    this.#buffer = larger;
  }
}
