// How an option is declared. Flags, help, completion, manifest keys, the studio's requests, the API's checks and the
// option types all come from these declarations, which stand beside the code that uses them.

import { refuse } from './errors.js';
import type { Fields } from './fields.js';
import { LIMITS } from './limits.js';
import { type Notice, notice } from './notice.js';
import type { Kind } from './option-kinds.js';
import { sentenceOf } from './terms.js';
import { describeValue, lengthOf } from './text.js';

/** The headings of the help, in order. */
export const OPTION_GROUPS = ['Files', 'Picture', 'Game', 'Sums of Ten', 'Pack', 'Pages', 'Studio'] as const;

export interface Option<Value = unknown> {
  kind: Kind<Value>;
  /** Without its bounds and default, which are added. For a switch that is on by default, what turning it off does. */
  help: string;
  /** The value when it is left out. */
  default?: Value;
  /** In place of a `default` that depends on other things: what happens when it is left out. */
  otherwise?: string;
  /** Other spellings, without dashes. One of a single letter is a short flag. */
  aliases?: readonly string[];
  /** Offered by completion and by editors, where other values are allowed too. */
  suggestions?(): readonly string[];
  /** The help leads with it. */
  common?: boolean;
  group?: (typeof OPTION_GROUPS)[number];
}

/** By their names in the API and in a manifest. */
export type OptionSet = Record<string, Option>;

type ValueOf<Declared> = Declared extends { kind: { accepts(value: unknown): value is infer Value } } ? Value : never;
export type OptionsOf<Set> = { -readonly [Name in keyof Set]?: ValueOf<Set[Name]> };
type Defaults<Set> = {
  [Name in keyof Set as Set[Name] extends { default: unknown } ? Name : never]: ValueOf<Set[Name]>;
};

export function declareOptions<Set extends OptionSet>(group: Option['group'], set: Set): Set {
  return Object.fromEntries(Object.entries(set).map(([name, option]) => [name, { group, ...option }])) as Set;
}

/** The help, with the bounds and the default. */
export function helpOf({ kind, help, default: usual, otherwise = usual?.toString() }: Option): string {
  const bounds =
    kind.takes === 'N' && (kind.type === 'whole' ? `From ${kind.least} to ${kind.most}` : sentenceOf(kind.wanted));
  return [help, bounds, otherwise && kind.takes && `Default: ${otherwise}`].filter(Boolean).join('. ');
}

function complaintOf(name: string, kind: Kind, value: unknown): Notice {
  const concerned = { option: name };
  if (kind.type === 'text' && typeof value === 'string') {
    const values = { length: lengthOf(value), limit: kind.longest };
    return notice('too-long', values, concerned);
  }
  if (kind.type === 'whole' && kind.most === LIMITS.sheets && typeof value === 'number' && value > kind.most) {
    return notice('too-many-sheets', { [name]: value }, concerned);
  }
  // The command line reads such text itself, so this is a programmer who wrote it as it is typed there.
  if (kind.type === 'written' && typeof value === 'string' && kind.accepts(kind.read(value))) {
    const values = { wanted: JSON.stringify(kind.read(value)), value: describeValue(value) };
    return notice('not-as-text', values, concerned);
  }
  // To one who typed a word, the bounds are beside the point.
  const wanted = kind.type === 'whole' && typeof value === 'string' ? notice('a-whole-number') : kind.wanted;
  // NaN would mean nothing to whoever typed what led to it.
  if (Number.isNaN(value)) return notice('no-number', { wanted }, concerned);
  return notice('bad-value', { wanted, value: describeValue(value) }, concerned);
}

/** Each option alone. Keys that the set does not declare are passed over. */
export function checkOptions(set: Record<string, Pick<Option, 'kind'>>, options: object): void {
  for (const [name, option] of Object.entries(set)) {
    const value = (options as Fields)[name];
    if (value !== undefined && !option.kind.accepts(value)) refuse(complaintOf(name, option.kind, value));
  }
}

type Given<Options> = { [Key in keyof Options]?: Exclude<Options[Key], undefined> };

/** Options without their unset keys, which would hide earlier values when spread. */
export function given<Options extends object>(options: Options): Given<Options> {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Given<Options>;
}

/** Those of the options that the set declares. */
export function optionsIn<Set extends OptionSet>(set: Set, options: object): OptionsOf<Set> {
  return given(Object.fromEntries(Object.keys(set).map((name) => [name, (options as Fields)[name]]))) as OptionsOf<Set>;
}

/** What is given, else the default. Merge options from several places before this. */
export function settled<Set extends OptionSet, Options extends OptionsOf<Set>>(
  set: Set,
  options: Options,
): Options & Defaults<Set> {
  const declared = Object.entries(set);
  const defaults = given(Object.fromEntries(declared.map(([name, option]) => [name, option.default])));
  return { ...defaults, ...given(options) } as Options & Defaults<Set>;
}

/** Keys in another spelling, such as `color`, under their declared names. Short flags are no keys. */
export function respelled(set: OptionSet, typed: Fields): Fields {
  const declared = (key: string): string | undefined =>
    Object.keys(set).find((name) => key.length > 1 && set[name].aliases?.includes(key) && !(name in typed));
  return Object.fromEntries(Object.entries(typed).map(([key, value]) => [declared(key) ?? key, value]));
}
