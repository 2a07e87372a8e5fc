// The shape of a pack manifest. schema/pack.schema.json is made from it.

import { z } from 'zod';
import { isFields } from '../../core/fields.js';
import { LIMITS, LONGEST_PATH } from '../../core/limits.js';
import { notice } from '../../core/notice.js';
import type { Kind } from '../../core/option-kinds.js';
import { helpOf, type Option, type OptionSet, type OptionsOf, respelled } from '../../core/options.js';
import { wanting } from '../../core/schema-problem.js';
import { sentenceOf } from '../../core/terms.js';
import { describeValue } from '../../core/text.js';
import { forgiving, formatFields, typedChoice, typedNumber, typedSwitch, typedText } from '../../formats/validated.js';
import { CHAPTER_OPTIONS, ITEM_OPTIONS, MANIFEST_OPTIONS, PICTURE_DEFAULTS } from './options.js';

function valueSchema(kind: Kind): z.ZodType {
  switch (kind.type) {
    case 'switch':
      return typedSwitch;
    case 'whole':
      return typedNumber(z.int().min(kind.least).max(kind.most));
    case 'choice':
      return kind.takes === 'N'
        ? typedNumber(z.literal(kind.choices as number[]))
        : typedChoice(kind.choices as string[]);
    case 'text':
      return forgiving(typedText(kind.longest));
    case 'written': {
      const asIfTyped = (value: unknown): unknown => kind.read([value].flat().map(describeIfNested).join());
      const value = z.unknown().refine((typed) => kind.accepts(asIfTyped(typed)), wanting(kind.wanted));
      return forgiving(value.meta({ ...kind.jsonSchema }).transform(asIfTyped));
    }
  }
}

const describeIfNested = (value: unknown): unknown =>
  typeof value === 'object' ? sentenceOf(describeValue(value)) : value;

function keySchema(option: Option): z.ZodType {
  const description = option.default === true ? `If false: ${helpOf(option)}. Default: true.` : `${helpOf(option)}.`;
  return valueSchema(option.kind).meta({ description, ...(option.suggestions && { examples: option.suggestions() }) });
}

type KeysOf<Set> = { [Name in keyof Set]: z.ZodOptional<z.ZodType<OptionsOf<Set>[Name]>> };

/** A key for each option. */
export function keysOf<Set extends OptionSet>(set: Set): KeysOf<Set> {
  return Object.fromEntries(Object.entries(set).map(([name, option]) => [name, keySchema(option)])) as KeysOf<Set>;
}

const SOURCE =
  'A file, a folder or a wildcard, relative to the manifest; or a gallery name, icon:NAME or text:CHARACTERS.';
const source = z
  .string()
  .trim()
  .max(LONGEST_PATH)
  .refine((typed) => typed !== '', wanting(notice('a-source')))
  .meta({ pattern: '\\S' })
  .describe(SOURCE);

/** YAML reads `- 2027` as a number and `- icon: rocket` as a key with a value, but each was meant as a source. */
function typedSource(entry: unknown): unknown {
  if (typeof entry === 'number') return `${entry}`;
  const [only, ...others] = typeof entry === 'object' && entry !== null ? Object.entries(entry) : [];
  const isPrefix = only && others.length === 0 && /^(icon|text)$/.test(only[0]) && typeof only[1] !== 'object';
  return isPrefix ? only.join(':') : entry;
}

const inOurSpelling = (entry: unknown): unknown => (isFields(entry) ? respelled(PICTURE_DEFAULTS, entry) : entry);

const picture = z.strictObject({ source: z.preprocess(typedSource, source).describe(SOURCE), ...keysOf(ITEM_OPTIONS) });
const pictures = z
  .array(z.preprocess((entry) => inOurSpelling(typedSource(entry)), z.union([source, picture])))
  .max(LIMITS.sheets);

const defaults = forgiving(z.preprocess(inOurSpelling, z.strictObject(keysOf(PICTURE_DEFAULTS)))).describe(
  'Options for every picture that does not set its own.',
);
const listedPictures = forgiving(pictures, (lone) => [lone]).describe(
  'The pictures and saved puzzles, each as a source or as a source with options. Default: from the gallery.',
);
const chapter = z.strictObject({
  title: typedText(LIMITS.titleCharacters).describe('On its first page, and in the contents.'),
  defaults,
  pictures: listedPictures,
  ...keysOf(CHAPTER_OPTIONS),
});

export const manifestSchema = z.strictObject({
  ...formatFields('dicepress-pack'),
  defaults,
  pictures: listedPictures,
  chapters: forgiving(z.array(chapter).max(LIMITS.sheets)).describe(
    'They are printed in this order, after "pictures".',
  ),
  ...keysOf(MANIFEST_OPTIONS),
});

/** It describes the plain spelling of each value. dicepress itself also takes `"4"`, `yes` and `Easy`. */
export function manifestJsonSchema(): object {
  const { $schema, ...shape } = z.toJSONSchema(manifestSchema, { io: 'input', target: 'draft-7' });
  return { $schema, title: 'dicepress pack manifest', ...shape };
}
