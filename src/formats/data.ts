// Reads JSON, JSON Lines and YAML, told apart by their content, and knows the line of each value.
import { badInput } from '../core/errors.js';
import { atLine, type Clause, type Notice, notice, placed } from '../core/notice.js';
import type { DataPath } from '../core/schema-problem.js';
import type { DataEntry, ReadOptions } from './entry.js';
import { jsonEntries, tidiedJson } from './json.js';

// Nobody types a larger file by hand, and mending one would be slow.
const MOST_TYPED_CHARACTERS = 1_000_000;

const startsAsJson = (text: string): boolean => /^(?:[{[]|\/[/*])/.test(text.trimStart());
const allRead = (entries: DataEntry[]): boolean => entries.length > 0 && entries.every(({ error }) => !error);

export async function parseEntries(text: string, name: string, options: ReadOptions = {}): Promise<DataEntry[]> {
  if (text.trim() === '') throw badInput(name, 'empty-file');
  if (!startsAsJson(text)) return (await import('./yaml.js')).yamlEntries(text, name, 'YAML', options);
  const strict = jsonEntries(text, name);
  if (allRead(strict) || text.length > MOST_TYPED_CHARACTERS) return strict;

  const tidied = tidiedJson(text);
  const entries = jsonEntries(tidied, name);
  const holdsSeveral = entries.length > 1 && /\n\{/.test(tidied.trimStart());
  if (allRead(entries) || holdsSeveral) return entries;
  // YAML takes what is left of loosely written JSON: single quotes, or none.
  const { yamlEntries, TooMuchYaml } = await import('./yaml.js');
  try {
    return yamlEntries(tidied, name, 'JSON', options);
  } catch (error) {
    if (error instanceof TooMuchYaml && entries.length > 0) return entries;
    throw error;
  }
}

/** The one value of a file such as a card, a manifest or a template. */
export async function parseValue(text: string, name: string, options: ReadOptions = {}): Promise<unknown> {
  const entries = await parseEntries(text, name, options);
  for (const { error } of entries) if (error) throw error;
  if (entries.length > 1) {
    throw badInput(atLine(name, entries[1].line), 'second-entry');
  }
  return entries[0].value;
}

/** A notice for each text that YAML has cut short at a `#`. `holdsText` is asked about its key. */
export async function cutTextNotices(
  text: string,
  name: string,
  holdsText: (key: string) => boolean,
): Promise<Notice[]> {
  if (startsAsJson(text) || !/\s#/.test(text)) return [];
  return (await import('./yaml.js'))
    .cutValues(text, name)
    .filter(({ key }) => key === undefined || holdsText(key))
    .map(({ line, key, typed }) => {
      const quoted = `${key === undefined ? '-' : `${key}:`} ${JSON.stringify(typed)}`;
      return placed(atLine(name, line), notice('cut-at-hash', { quoted }));
    });
}

/** Gives `name, line 7`: the place of a value in a file, or of the nearest one around it. */
export type PlaceFinder = (path: DataPath) => Promise<Clause>;

/** The file is read for its lines when the first place is asked for. Too large a file gives its name alone. */
export function placesIn(text: string, name: string): PlaceFinder {
  const read = async (): Promise<((path: DataPath) => number) | undefined> => {
    if (text.length > MOST_TYPED_CHARACTERS) return undefined;
    return (await import('./yaml.js')).lineFinder(startsAsJson(text) ? tidiedJson(text) : text);
  };
  let finder: ReturnType<typeof read> | undefined;
  return async (path) => {
    finder ??= read();
    const lineOf = await finder;
    return lineOf ? atLine(name, lineOf(path)) : name;
  };
}
