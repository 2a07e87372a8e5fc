// Where the files that ship with dicepress are, wherever it is installed.
import { fileURLToPath } from 'node:url';

/** `packagePath('images')` is the gallery's folder. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
