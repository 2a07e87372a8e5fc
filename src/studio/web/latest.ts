// Makes sure that a slow reply never replaces a newer one.
import type { Notice } from '../../core/notice.js';
import { Refused } from './api.js';

export class Latest {
  readonly #busy: HTMLElement[];
  #current = new AbortController();

  /** Each of `busy` is marked as such while a reply is awaited. */
  constructor(...busy: HTMLElement[]) {
    this.#busy = busy;
  }

  #mark(isBusy: boolean): void {
    for (const element of this.#busy) element.ariaBusy = `${isBusy}`;
  }

  /** Drops whatever is still awaited. */
  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
    this.#mark(false);
  }

  /** Neither `show` nor `refuse` is called once a later run has begun. With a delay, quick changes ask only once. */
  async run<Reply>(
    ask: (signal: AbortSignal) => Promise<Reply>,
    show: (reply: Reply) => void,
    refuse: (reason: Notice | string) => void,
    delayMs = 0,
  ): Promise<void> {
    this.cancel();
    const { signal } = this.#current;
    this.#mark(true);
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (signal.aborted) return;
    try {
      const reply = await ask(signal);
      if (!signal.aborted) show(reply);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!signal.aborted) refuse(error.reason);
    } finally {
      if (!signal.aborted) this.#mark(false);
    }
  }
}
