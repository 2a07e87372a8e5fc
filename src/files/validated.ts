// Checks the data of a file against a schema, and reports the first mistake with its line.
import { z } from 'zod';
import { DicepressError } from '../core/errors.js';
import { matchSchema, problemSentence } from '../core/schema-problem.js';
import { parseValue, placeOf } from './data.js';

/** The optional keys by which a file says what it is. */
export function formatFields(format: string): Record<'$schema' | 'format' | 'version', z.ZodOptional> {
  const version = z.number().refine((number) => number === 1, '1; a later version needs a later dicepress');
  return { $schema: z.string().optional(), format: z.literal(format).optional(), version: version.optional() };
}

/** YAML reads `title: 2027` as a number, but the writer meant text. */
export function typedText(longest: number): z.ZodType<string> {
  return z
    .union([z.string(), z.number()])
    .transform(String)
    .refine((text) => [...text].length <= longest, `text of at most ${longest} characters`);
}

export async function parseWithSchema<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  name: string,
): Promise<z.output<Schema>> {
  const { data, problems } = matchSchema(schema, await parseValue(text, name));
  if (!problems) return data;
  throw new DicepressError(`${await placeOf(text, name, problems[0].path)}: ${problemSentence(problems[0])}`);
}
