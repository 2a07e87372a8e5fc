// Checks the data of a file against a schema, and reports the first mistake with its line.
import type { z } from 'zod';
import { DicepressError } from '../core/errors.js';
import { matchSchema, problemSentence } from '../core/schema-problem.js';
import { parseValue, placeOf } from './data.js';

export async function parseWithSchema<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  name: string,
): Promise<z.output<Schema>> {
  const { data, problems } = matchSchema(schema, await parseValue(text, name));
  if (!problems) return data;
  throw new DicepressError(`${await placeOf(text, name, problems[0].path)}: ${problemSentence(problems[0])}`);
}
