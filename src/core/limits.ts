// The sizes past which input is refused. docs/formats.md lists them for users.
import { refuse } from './errors.js';
import { describeValue } from './text.js';

const MEGABYTE = 1_000_000;

export const LIMITS = {
  imageBytes: 100 * MEGABYTE,
  imagePixels: 250_000_000,
  imageSide: 65_535,
  imageSeconds: 60,
  svgSeconds: 10,
  svgTags: 200_000,
  textBytes: 50 * MEGABYTE,
  nesting: 32,
  sheets: 20_000,
  titleCharacters: 80,
  introductionCharacters: 4000,
  seedCharacters: 80,
  minSpaces: 4,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}

/** The most characters of a path, or of a name that may be one. */
export const LONGEST_PATH = 4096;

export const OVER_THE_LIMIT = 'is over the limit of 20,000 sheets a run; make several smaller runs.';

/** For a count of sheets or cards that is no option. `what` starts the sentence, as in "A run of". */
export function checkCount(what: string, count: number | undefined, least: number): void {
  if (typeof count === 'number' && count > LIMITS.sheets) refuse(`${what} ${count} ${OVER_THE_LIMIT}`);
  if (count === undefined || (Number.isInteger(count) && count >= least)) return;
  refuse(`${what} must be a whole number from ${least} to ${LIMITS.sheets}, not ${describeValue(count)}.`);
}
