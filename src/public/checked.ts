// Puts a check of its arguments before a function of the engine, which trusts its callers.
import { refuse } from '../core/errors.js';
import { isFields } from '../core/fields.js';
import { type Notice, notice } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';
import { describeValue } from '../core/text.js';

export interface Call {
  /** Refuses the argument. `wanted` ends the sentence "it must be…". */
  wrong(wanted: string, value: unknown, part?: string): never;
  /** Gathers what is odd but no reason to refuse. */
  advice: Notice[];
}

/** Returns the argument as the engine takes it, or refuses. */
export type Argument = (value: unknown, call: Call) => unknown;

const MIX_UPS: [test: (value: unknown) => boolean, description: string][] = [
  [(value) => value instanceof Promise, 'a promise; await it first'],
  [(value) => value instanceof URL, 'a URL; turn a file URL into a path with fileURLToPath'],
  [(value) => value instanceof ArrayBuffer, 'an ArrayBuffer; wrap it in a Uint8Array'],
];

function described(value: unknown): string {
  const mixUp = MIX_UPS.find(([test]) => test(value));
  if (mixUp) return mixUp[1];
  if (!Array.isArray(value) || value.length > 5 || value.some((item) => typeof item !== 'number')) {
    return describeValue(value);
  }
  return `[${value.join(', ')}]`;
}

/** Arguments beyond those expected are dropped, so that a function can be handed to `map`. */
export function readArguments(
  caller: string,
  expected: Record<string, Argument>,
  given: readonly unknown[],
  advice: Notice[] = [],
): unknown[] {
  return Object.entries(expected).map(([name, read], i) => {
    const wrong: Call['wrong'] = (wanted, value, part = '') => {
      const values = { caller, argument: `${name}${part}`, wanted, value: described(value) };
      return refuse(notice('bad-argument', values));
    };
    return read(given[i], { wrong, advice });
  });
}

/** In the result's own notices or warnings, or else as a warning of the process. */
function withAdvice(result: unknown, advice: Notice[]): unknown {
  if (advice.length === 0) return result;
  const told = isFields(result) ? result : {};
  const list = ['notices', 'warnings'].find((key) => Array.isArray(told[key]));
  if (list) {
    const sentences = [...advice.map(sentenceOf), ...(told[list] as string[])];
    return { ...told, [list]: sentences, advice: [...advice, ...((told.advice ?? []) as Notice[])] };
  }
  for (const each of advice) process.emitWarning(sentenceOf(each), { type: 'DicepressWarning', code: each.code });
  return result;
}

type Work<Result> = (...given: never[]) => Result;

const named = <Checked extends Work<unknown>>(name: string, work: (...given: never[]) => unknown): Checked =>
  Object.defineProperty(work, 'name', { value: name }) as Checked;

export function checked<Checked extends Work<unknown>>(
  name: string,
  work: Checked,
  expected: Record<string, Argument>,
): Checked {
  return named(name, (...given) => {
    const advice: Notice[] = [];
    return withAdvice(work(...(readArguments(name, expected, given, advice) as never[])), advice);
  });
}

/** A wrong argument rejects the promise, as any other failure does. */
export function checkedAsync<Checked extends Work<Promise<unknown>>>(
  name: string,
  work: Checked,
  expected: Record<string, Argument>,
): Checked {
  return named(name, async (...given) => {
    const advice: Notice[] = [];
    return withAdvice(await work(...(readArguments(name, expected, given, advice) as never[])), advice);
  });
}
