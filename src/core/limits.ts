// The sizes past which input is refused. docs/formats.md lists them for users.
import { checkRange, refuse } from './option-checks.js';

const MEGABYTE = 1_000_000;

export const LIMITS = {
  imageBytes: 100 * MEGABYTE,
  imagePixels: 250_000_000,
  textBytes: 50 * MEGABYTE,
  nesting: 32,
  sheets: 20_000,
  titleCharacters: 80,
  seedCharacters: 80,
  minSpaces: 4,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}

/** For a count of sheets or cards. */
export function checkCount(flag: string, count: number | undefined, least: number): void {
  if (typeof count === 'number' && count > LIMITS.sheets) {
    refuse(`${flag} ${count} is over the limit of 20,000 sheets a run; make several smaller runs.`);
  }
  checkRange(flag, count, least, LIMITS.sheets);
}
