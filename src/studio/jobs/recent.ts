// The last few results of slow work, so that printing what is on show need not make it again.

const KEPT = 6;

export class Recent<Result> {
  readonly #results = new Map<string, Result>();

  /** `request` is all that decides the result. A failure is not kept. */
  async of(request: object, make: () => Promise<Result>): Promise<Result> {
    const key = JSON.stringify(request);
    const result = this.#results.get(key) ?? (await make());
    this.#results.delete(key);
    this.#results.set(key, result);
    for (const oldest of [...this.#results.keys()].slice(0, -KEPT)) this.#results.delete(oldest);
    return result;
  }
}
