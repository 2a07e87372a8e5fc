// Puts a check of its arguments before a function of the engine, which trusts its callers.

import { z } from 'zod';
import { asInputProblem, refuse } from '../core/errors.js';
import { type Fields, isFields } from '../core/fields.js';
import { type Notice, notice } from '../core/notice.js';
import { checkOptions, type OptionSet, respelled } from '../core/options.js';
import { matchSchema } from '../core/schema-problem.js';
import { nearestNames } from '../core/suggest.js';
import { sentenceOf } from '../core/terms.js';
import { PACK_OPTIONS } from '../make/pack/options.js';
import { PAINT_OPTIONS } from '../make/paint.js';
import { OUT_OPTIONS, SAVE_OPTIONS } from '../make/print-options.js';
import { worded } from './types.js';

type Schemas = Record<string, z.ZodType>;

export const numberAsText = (value: unknown): unknown =>
  Number.isFinite(value) || typeof value === 'bigint' ? `${value}` : value;

/** `null` counts as left out. */
export const optional = (schema: z.ZodType, otherwise?: unknown): z.ZodType =>
  schema.nullish().transform((value) => value ?? otherwise);

const MIX_UPS = [
  [Promise, 'promise'],
  [URL, 'url'],
  [ArrayBuffer, 'array-buffer'],
] as const;

const mixUpIn = (value: unknown) => MIX_UPS.find(([other]) => value instanceof other)?.[1];
const isRecord = (value: unknown): value is Fields => isFields(value) && !mixUpIn(value) && !ArrayBuffer.isView(value);

/** A program may hand one object to several functions, so another function's option is no slip. */
const ALL_OPTIONS = Object.keys({ ...PAINT_OPTIONS, ...PACK_OPTIONS, ...OUT_OPTIONS, ...SAVE_OPTIONS });
const declarations = new Map<z.ZodType, { set: OptionSet; known: string[] }>();

function nearMisses(schema: z.ZodType, typed: unknown): Notice[] {
  const { set = {}, known } = declarations.get(schema) ?? {};
  if (!known || !isFields(typed)) return [];
  return Object.keys(respelled(set, typed)).flatMap((key) => {
    if (known.includes(key) || ALL_OPTIONS.includes(key)) return [];
    const meant = known.find((name) => set[name]?.aliases?.includes(key)) ?? nearestNames(key, known, 1)[0];
    return meant ? notice('near-miss', { key, meant }, { option: meant }) : [];
  });
}

/** The set's own are checked as the command line's are. `others` are keys that no other front end has. */
export function options(set: OptionSet, others: Schemas = {}): z.ZodType {
  const known = Object.keys({ ...set, ...others });
  const declared = Object.entries(set).map(([name, { kind }]) => [
    name,
    z.unknown().transform((value) => (kind.type === 'text' ? numberAsText(value) : value) ?? undefined),
  ]);
  const keys = {
    ...Object.fromEntries(declared),
    ...Object.fromEntries(Object.entries(others).map(([name, other]) => [name, optional(other)])),
  };
  const read = z
    .custom<Fields>(isRecord, `an object, with keys such as ${known[0]}`)
    .transform((typed) => respelled(set, typed))
    .pipe(z.object(keys).partial())
    .transform((given) => {
      checkOptions(set, given);
      return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    });
  const schema = optional(read, {});
  declarations.set(schema, { set, known });
  return schema;
}

/** An object with at least these keys. One that lacks the first is taken for something else altogether. */
export const record = (wanted: string, keys: Schemas): z.ZodType =>
  z.custom<Fields>((value) => isRecord(value) && Object.keys(keys)[0] in value, wanted).pipe(z.looseObject(keys));

function readArgument(caller: string, name: string, schema: z.ZodType, value: unknown): unknown {
  try {
    const { data, problems } = matchSchema(schema, value);
    if (!problems) return data;
    const [{ path, complaint }] = problems;
    const mixUp = mixUpIn(path.reduce((within, key) => Object(within)[key], value));
    const argument = z.core.toDotPath([name, ...path]);
    return refuse(notice(mixUp ? `bad-argument.${mixUp}` : 'bad-argument', { caller, argument, complaint }));
  } catch (error) {
    // A reader of files has found a fault in it.
    return refuse(notice('bad-argument.content', { caller, argument: name, fault: asInputProblem(error).notice }));
  }
}

/** Arguments beyond those expected are dropped, so that a function can be handed to `map`. */
export function readArguments(caller: string, expected: Schemas, given: readonly unknown[]): never[] {
  return Object.entries(expected).map(([name, schema], i) => readArgument(caller, name, schema, given[i]) as never);
}

/** In the result's own notices or warnings, or else as a warning of the process. */
function withNearMisses(result: unknown, expected: Schemas, given: readonly unknown[]): unknown {
  const advice = Object.values(expected).flatMap((schema, i) => nearMisses(schema, given[i]));
  if (advice.length === 0) return result;
  const told = isFields(result) ? result : {};
  const list = ['notices', 'warnings'].find((key) => Array.isArray(told[key]));
  if (list) {
    const sentences = [...worded({ advice }).notices, ...(told[list] as string[])];
    return { ...told, [list]: sentences, advice: [...advice, ...((told.advice ?? []) as Notice[])] };
  }
  for (const each of advice) process.emitWarning(sentenceOf(each), { type: 'DicepressWarning', code: each.code });
  return result;
}

type Work<Result> = (...given: never[]) => Result;

export function checked<Checked extends Work<unknown>>(name: string, work: Checked, expected: Schemas): Checked {
  return ((...given) => withNearMisses(work(...readArguments(name, expected, given)), expected, given)) as Checked;
}

/** A wrong argument rejects the promise, as any other failure does. */
export function checkedAsync<Checked extends Work<Promise<unknown>>>(
  name: string,
  work: Checked,
  expected: Schemas,
): Checked {
  return (async (...given) =>
    withNearMisses(await work(...readArguments(name, expected, given)), expected, given)) as Checked;
}
