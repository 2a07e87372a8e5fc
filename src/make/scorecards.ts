// Reads a filled scorecard.

import { naming } from '../core/errors.js';
import { parseValue } from '../formats/data.js';
import { readText } from '../formats/text.js';
import type { Scorecard } from '../games/tens/card.js';

/** JSON or YAML. `name` is only used in messages. */
export async function parseScorecard(text: string, name: string): Promise<Scorecard> {
  const [value, format] = await Promise.all([parseValue(text, name), import('../games/tens/format.js')]);
  try {
    return format.parseScorecard(value);
  } catch (error) {
    throw naming(name, error);
  }
}

export async function readScorecard(path: string): Promise<Scorecard> {
  return parseScorecard(await readText(path), path);
}
