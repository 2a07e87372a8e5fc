// Checks the data of a file against a schema, and reports the first mistake with its line.
// The pieces for such schemas take what a person plainly meant.

import { z } from 'zod';
import { DicepressError } from '../core/errors.js';
import { notice, placed } from '../core/notice.js';
import { asNumber } from '../core/numbers.js';
import { matchSchema, problemNotice, wanting } from '../core/schema-problem.js';
import { lengthOf } from '../core/text.js';
import { parseValue, placesIn } from './data.js';

type Optional<Value> = z.ZodOptional<z.ZodType<Value | undefined>>;

/** A key left empty is a key left out. `tidy` is given text, without the spaces around it. */
export function forgiving<Value>(
  schema: z.ZodType<Value>,
  tidy: (text: string) => unknown = (text) => text,
): Optional<Value> {
  const meant = (value: unknown): unknown => {
    if (typeof value !== 'string') return value ?? undefined;
    return value.trim() === '' ? undefined : tidy(value.trim());
  };
  return z.preprocess(meant, schema.optional()).optional();
}

// NFKC turns the full-width characters of East Asian keyboards into plain ones.
const keyword = (text: string): string => text.normalize('NFKC').toLowerCase();

/** It may be in quotes. */
export function typedNumber<Value extends number>(schema: z.ZodType<Value>): Optional<Value> {
  return forgiving(schema, asNumber);
}

const SWITCHES = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export const typedSwitch: Optional<boolean> = forgiving(z.boolean(), (text) => SWITCHES.get(keyword(text)) ?? text);

/** In any case, with spaces or underscores for hyphens, and in American spelling too. */
export function typedChoice<const Choice extends string>(choices: readonly Choice[]): Optional<Choice> {
  const spelt = (text: string): string => keyword(text).replace(/[\s_]/g, '-').replace('color', 'colour');
  return forgiving(z.enum(choices), (text) => choices.find((choice) => choice === spelt(text)) ?? text);
}

/** YAML reads `title: 2027` as a number, but the writer meant text. */
export function typedText(longest: number): z.ZodType<string> {
  const text = z
    .string()
    .refine((typed) => lengthOf(typed) <= longest, wanting(notice('text-within', { longest })))
    .meta({ maxLength: longest });
  return z.union([text, z.number()]).transform(String);
}

/** The optional keys by which a file says what it is. */
export function formatFields(format: string): Record<'$schema' | 'format' | 'version', z.ZodOptional> {
  const version = z
    .number()
    .refine((number) => number === 1, wanting(notice('version-one')))
    .meta({ const: 1 });
  return {
    $schema: forgiving(z.string()).describe('Where an editor finds this schema. dicepress does not read it.'),
    format: typedChoice([format]).describe('Says what kind of file this is. It may be left out.'),
    version: typedNumber(version).describe('The version of the format. Default: 1.'),
  };
}

export async function parseWithSchema<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  name: string,
): Promise<z.output<Schema>> {
  const { data, problems } = matchSchema(schema, await parseValue(text, name, { asTyped: true }));
  if (!problems) return data;
  throw new DicepressError(placed(await placesIn(text, name)(problems[0].path), problemNotice(problems[0])));
}
