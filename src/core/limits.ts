// The sizes past which input is refused. docs/formats.md lists them for users.

import { refuse } from './errors.js';
import { notice } from './notice.js';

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

/** For a number of sheets that is no option. */
export function checkCount(what: 'run' | 'pack', count: number): void {
  if (count > LIMITS.sheets) refuse(notice(`too-many-sheets.${what}`, { count }));
}
