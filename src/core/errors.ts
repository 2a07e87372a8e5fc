// The one error type that dicepress throws on purpose. Anything else is a bug.
import { type Clause, type Notice, type NoticeKey, type NoticeValues, notice, placed, type Terms } from './notice.js';
import { FLAG_TERMS, sentenceIn, sentenceOf } from './terms.js';

/** `input` is a bad file or an impossible request (exit 1); `usage` is a bad option (exit 2). */
export type ErrorKind = 'input' | 'usage';

/** Its message is written for users: it names the file, the cause and the way out. */
export class DicepressError extends Error {
  override readonly name = 'DicepressError';
  readonly kind: ErrorKind;
  /** What the message says, as data. With `kind`, it is all that has to cross between threads. */
  readonly notice: Notice;
  readonly code: string;
  /** The option concerned, by its name in the API. */
  readonly option: Notice['option'];
  /** Settings that would work. */
  readonly settings: Notice['settings'];

  constructor(told: Notice, kind: ErrorKind = 'input', terms: Terms = FLAG_TERMS) {
    super(sentenceIn(terms, told));
    this.kind = kind;
    this.notice = told;
    ({ code: this.code, option: this.option, settings: this.settings } = told);
  }
}

export function refuse(told: Notice): never {
  throw new DicepressError(told, 'usage');
}

/** @internal What is wrong with the file or picture at `place`. */
export function badInput(place: Clause, key: NoticeKey, values?: NoticeValues): DicepressError {
  return new DicepressError(placed(place, notice(key, values)));
}

/** Puts the name of a file or picture before an error from code that does not know it. Bugs pass through. */
export function naming(source: Clause, error: unknown): unknown {
  if (!(error instanceof DicepressError) || error.kind === 'usage') return error;
  const message = `${sentenceOf(source)}: ${error.message}`;
  return Object.assign(new DicepressError(placed(source, error.notice)), { message });
}

/** For work on several inputs: a bad input is handed back to be reported, and anything else ends the run. */
export function asInputProblem(error: unknown): DicepressError {
  if (error instanceof DicepressError && error.kind === 'input') return error;
  throw error;
}
