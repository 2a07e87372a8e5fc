// The shape of a pack manifest. schema/pack.schema.json is made from it.
import { z } from 'zod';
import { LIMITS } from '../core/limits.js';
import { GRID } from '../core/mask.js';
import { formatFields, typedText } from '../files/validated.js';
import { ANSWER_PLACES } from '../output/printout.js';
import { PER_PAGE } from '../page/imposition.js';
import { LARGEST_SUM, NUMBERINGS } from '../paint/options.js';
import { DIFFICULTIES, LONGEST_NOTE, MAX_REROLLS, MAX_TURNS, PLAYER_COUNTS } from '../paint/puzzle.js';
import { CROP_PATTERN, parseCrop, STYLE_CHOICES } from '../picture/options.js';
import { RESERVE_RULES } from '../tens/card.js';

/** A key left empty is a key left out, and a quoted number, `yes` or `Easy` mean what they say. */
function forgiving<Schema extends z.ZodType>(schema: Schema, tidy: (text: string) => unknown = (text) => text) {
  return z
    .preprocess((value) => (typeof value === 'string' ? tidy(value) : (value ?? undefined)), schema.optional())
    .optional();
}
const asNumber = (text: string): unknown => (/^\s*\d+\s*$/.test(text) ? Number(text) : text);
const SWITCHES: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };

const whole = (least: number, most: number) => forgiving(z.int().min(least).max(most), asNumber);
const oneOf = <const Choice extends string>(choices: readonly Choice[]) =>
  forgiving(z.enum(choices), (text) => text.trim().toLowerCase());
const onOrOff = forgiving(z.boolean(), (text) => SWITCHES[text.trim().toLowerCase()] ?? text);
const words = forgiving(typedText(LIMITS.titleCharacters));
const seed = forgiving(typedText(LIMITS.seedCharacters));
const path = typedText(4096).refine((text) => text.trim() !== '', 'a file, a folder or the name of a picture');
const crop = z
  .union([z.string().regex(CROP_PATTERN, 'X,Y,W,H in whole pixels'), z.array(z.int().min(0).max(1e9)).length(4)])
  .transform((sides) => parseCrop(`${sides}`));

const pictureDefaults = {
  style: oneOf(STYLE_CHOICES),
  maxSpaces: whole(LIMITS.minSpaces, GRID * GRID),
  invert: onOrOff,
  threshold: whole(0, 255),
  crop: forgiving(crop),
  difficulty: oneOf(DIFFICULTIES),
  players: forgiving(z.literal(PLAYER_COUNTS), asNumber),
  turns: whole(1, MAX_TURNS),
  extraTurns: whole(0, MAX_TURNS - 1),
  rerolls: whole(0, MAX_REROLLS),
  numbering: oneOf(NUMBERINGS),
  minNumber: whole(1, LARGEST_SUM),
  maxNumber: whole(1, LARGEST_SUM),
};

const picture = z.strictObject({
  source: path,
  title: words,
  answer: words,
  credit: forgiving(typedText(LONGEST_NOTE)),
  seed,
  ...pictureDefaults,
});

export const manifestSchema = z.strictObject({
  ...formatFields('dicepress-pack'),
  title: words,
  subtitle: words,
  seed,
  defaults: forgiving(z.strictObject(pictureDefaults)),
  pictures: forgiving(z.array(z.union([z.string().min(1), picture])).max(LIMITS.sheets), (lone) => [lone]),
  count: whole(1, LIMITS.sheets),
  theme: words,
  tens: whole(0, LIMITS.sheets),
  challenges: whole(0, LIMITS.sheets),
  basic: onOrOff,
  advanced: onOrOff,
  reserve: oneOf(RESERVE_RULES),
  answers: oneOf(ANSWER_PLACES),
  cover: onOrOff,
  contents: onOrOff,
  rules: onOrOff,
  sheets: onOrOff,
  credits: onOrOff,
  paper: words,
  perPage: forgiving(z.literal(PER_PAGE), asNumber),
  template: forgiving(path),
  lang: words,
  book: onOrOff,
  split: onOrOff,
});

export function manifestJsonSchema(): object {
  const { $schema, ...shape } = z.toJSONSchema(manifestSchema, { io: 'input', target: 'draft-7' });
  return { $schema, title: 'dicepress pack manifest', ...shape };
}
