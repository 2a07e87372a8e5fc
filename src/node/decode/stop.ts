// Tells the decoders when the request that they work for has been dropped, without the engine having to hand it down.
import { AsyncLocalStorage } from 'node:async_hooks';

const signals = new AsyncLocalStorage<AbortSignal>();

export function stoppedBy<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
  return signals.run(signal, work);
}

const stopSignal = (): AbortSignal | undefined => signals.getStore();

/** Raised when the request is dropped or, with a TimeoutError, after so long. Call `release` once the work is done. */
export function deadline(milliseconds: number): { signal: AbortSignal; release(): void } {
  const [controller, dropped] = [new AbortController(), stopSignal()];
  dropped?.throwIfAborted();
  const drop = (): void => controller.abort(dropped?.reason);
  const timer = setTimeout(() => controller.abort(new DOMException('Time is up.', 'TimeoutError')), milliseconds);
  dropped?.addEventListener('abort', drop);
  return {
    signal: controller.signal,
    release() {
      clearTimeout(timer);
      dropped?.removeEventListener('abort', drop);
    },
  };
}
