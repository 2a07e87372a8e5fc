// Waiting for the engine, so that a slow reply never replaces a newer one.
import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Notice } from '../../../core/notice.js';
import { Refused } from '../../bridge/bridge.js';
import { showProblem } from './message.js';

/** A delay within which quick changes ask only once. */
export const TYPING_MS = 80;

type Ask<Reply> = (signal: AbortSignal) => Promise<Reply>;
type Outcome<Reply> = { reply?: Reply; refusal?: Notice };

/** Nothing, if it was called off. */
async function outcomeOf<Reply>(ask: Ask<Reply>, stop: AbortSignal): Promise<Outcome<Reply> | undefined> {
  try {
    const reply = await ask(stop);
    return stop.aborted ? undefined : { reply };
  } catch (error) {
    if (stop.aborted) return undefined;
    if (error instanceof Refused) return { refusal: error.notice };
    throw error;
  }
}

/**
 * The answer to a question that follows from the work. While `busy`, it is still that of the question before. With a
 * delay, quick changes ask only once. `question` is plain data, and all that decides the answer; undefined asks nothing.
 */
export function useReply<Question, Reply>(
  question: Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Reply>,
  delayMs = 0,
): Outcome<Reply> & { busy: boolean } {
  const key = JSON.stringify(question);
  const [settled, settle] = useState<Outcome<Reply> & { key?: string }>({});
  useLayoutEffect(() => {
    if (question === undefined) return settle({});
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const outcome = await outcomeOf((signal) => ask(question, signal), stop.signal);
      if (outcome) settle({ ...outcome, key });
    }, delayMs);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  return question === undefined ? { busy: false } : { ...settled, busy: settled.key !== key };
}

/** Something that the user starts, of which only the latest counts. */
export class Latest {
  readonly busy = signal(false);
  #stop = new AbortController();

  cancel(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.busy.value = false;
  }

  /** Neither `use` nor `refuse` is called once a later run has begun. */
  async run<Reply>(ask: Ask<Reply>, use?: (reply: Reply) => void, refuse: (told: Notice) => void = showProblem) {
    this.cancel();
    const stop = this.#stop.signal;
    this.busy.value = true;
    try {
      const outcome = await outcomeOf(ask, stop);
      if (outcome?.refusal) refuse(outcome.refusal);
      else if (outcome) use?.(outcome.reply as Reply);
    } finally {
      if (!stop.aborted) this.busy.value = false;
    }
  }
}
