// Writes a command that is safe to paste into this computer's shell.

import { host } from '../../core/host.js';
import type { OptionSet } from '../../core/options.js';
import { FLAG_TERMS, kebabCase } from '../../core/terms.js';
import { PACK_OPTIONS } from '../../make/pack/options.js';
import { DEFAULT_TEMPLATE } from '../../page/look/template.js';
import type { PageSettings } from '../request.js';

/** By their names in the API. What is undefined is left out, and so is a switch that is as it would be anyway. */
export type CommandOptions = Record<string, string | number | boolean | readonly (number | string)[] | undefined>;

const NEEDS_NO_QUOTES = /^(?:[a-z0-9][\w.:-]*|--[a-z-]+)$/i;
// PowerShell reads a bare 1e3 or 2d as a number, and passes on another spelling.
const LOOKS_LIKE_A_NUMBER = /^(?!(?:0|[1-9]\d?\d?)$)\d/;

/** Nothing is expanded within single quotes, in PowerShell or a POSIX shell. They differ in how to write a quote. */
export function quoted(word: string, isWindows: boolean = host().isWindows ?? false): string {
  if (NEEDS_NO_QUOTES.test(word) && !(isWindows && LOOKS_LIKE_A_NUMBER.test(word))) return word;
  return `'${isWindows ? word.replace(/['‘’‚‛]/g, '$&$&') : word.replaceAll("'", "'\\''")}'`;
}

function wordsOf(key: string, options: CommandOptions): string[] {
  const [flag, value] = [kebabCase(key), options[key]];
  const option = (PACK_OPTIONS as OptionSet)[key];
  const unsaid = option?.otherwise ? undefined : option?.default === true;
  if (value === undefined || (typeof value === 'boolean' && value === unsaid)) return [];
  if (typeof value === 'boolean') return [FLAG_TERMS.setting(key, value)];
  // On its own, a value that starts with a dash would be taken for a flag.
  return `${value}`.startsWith('-') ? [`--${flag}=${value}`] : [`--${flag}`, `${value}`];
}

/** Paper and language are always given, as their defaults depend on the computer. */
export function commandLine(words: string[], options: CommandOptions, { paper, template, lang }: PageSettings): string {
  // A level for each player says these too.
  const implied = options.seats && { difficulty: undefined, players: undefined };
  const all = { ...options, ...implied, paper, template: template === DEFAULT_TEMPLATE ? undefined : template, lang };
  return ['dicepress', ...words, ...Object.keys(all).flatMap((key) => wordsOf(key, all))]
    .map((word) => quoted(word))
    .join(' ');
}
