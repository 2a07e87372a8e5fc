// The one error type that dicepress throws on purpose. Anything else is a bug.

/** `input` is a bad file or an impossible request (exit 1); `usage` is a bad option (exit 2). */
export type ErrorKind = 'input' | 'usage';

/** Its message is written for users: it names the file, the cause and the way out. */
export class DicepressError extends Error {
  override readonly name = 'DicepressError';
  readonly kind: ErrorKind;

  constructor(message: string, kind: ErrorKind = 'input') {
    super(message);
    this.kind = kind;
  }
}

/** Puts the name of a file or picture before an error from code that does not know it. Bugs pass through. */
export function naming(source: string, error: unknown): unknown {
  if (!(error instanceof DicepressError) || error.kind === 'usage') return error;
  return new DicepressError(`${source}: ${error.message}`, error.kind);
}

/** For work on several inputs: a bad input is handed back to be reported, and anything else ends the run. */
export function asInputProblem(error: unknown): DicepressError {
  if (error instanceof DicepressError && error.kind === 'input') return error;
  throw error;
}
