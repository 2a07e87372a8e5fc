// Checks on options, with errors that name the flag.
import { DicepressError } from './errors.js';
import type { Notice } from './notice.js';
import { listOf } from './suggest.js';

export function refuse(sentence: string | Notice): never {
  throw new DicepressError(sentence, 'usage');
}

/** NaN would mean nothing to whoever typed `--turns abc`. */
function insteadOf(value: unknown): string {
  if (typeof value === 'string') return `, not ${JSON.stringify(value.slice(0, 40))}`;
  return typeof value === 'number' && !Number.isNaN(value) ? `, not ${value}` : '';
}

export function checkChoice(flag: string, value: unknown, choices: readonly (string | number)[]): void {
  if (value === undefined || choices.some((choice) => choice === value)) return;
  refuse(`${flag} must be ${listOf(choices)}${insteadOf(value)}.`);
}

export function checkRange(flag: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  refuse(`${flag} must be a whole number from ${least} to ${most}${insteadOf(value)}.`);
}

type Given<Options> = { [Key in keyof Options]?: Exclude<Options[Key], undefined> };

/** Options without their unset keys, which would hide earlier values when spread. */
export function given<Options extends object>(options: Options): Given<Options> {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Given<Options>;
}
