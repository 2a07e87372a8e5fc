// The shape of a pack manifest. schema/pack.schema.json is made from it.
import { z } from 'zod';
import { LIMITS } from '../../core/limits.js';
import { GRID } from '../../core/mask.js';
import { forgiving, formatFields, typedChoice, typedNumber, typedSwitch, typedText } from '../../formats/validated.js';
import { LARGEST_SUM, NUMBERINGS } from '../../games/paint/options.js';
import { DIFFICULTIES, LONGEST_NOTE, MAX_REROLLS, MAX_TURNS, PLAYER_COUNTS } from '../../games/paint/puzzle.js';
import { RESERVE_RULES } from '../../games/tens/card.js';
import { PER_PAGE } from '../../page/imposition.js';
import { PAPERS } from '../../page/look/paper.js';
import { TEMPLATES } from '../../page/look/template.js';
import { LANGUAGES } from '../../page/look/wording.js';
import { CROP_PATTERN, parseCrop, STYLE_CHOICES } from '../../picture/options.js';
import { ANSWER_PLACES } from '../../render/printout.js';

const LONGEST_PATH = 4096;

const whole = (least: number, most: number) => typedNumber(z.int().min(least).max(most));
const words = forgiving(typedText(LIMITS.titleCharacters));
const seed = forgiving(typedText(LIMITS.seedCharacters));
const part = (name: string) => typedSwitch.describe(`false leaves out ${name}. Default: true.`);
const crop = z
  .union([z.string().regex(CROP_PATTERN, 'X,Y,W,H in whole pixels'), z.array(z.int().min(0).max(1e9)).length(4)])
  .transform((sides) => parseCrop(`${sides}`));

const SOURCE =
  'A file, a folder or a wildcard, relative to the manifest; or a gallery name, icon:NAME or text:CHARACTERS.';
const source = z
  .string()
  .trim()
  .max(LONGEST_PATH)
  .regex(/\S/, 'a file, a folder or the name of a picture')
  .describe(SOURCE);

/** YAML reads `- 2027` as a number and `- icon: rocket` as a key with a value, but each was meant as a source. */
function typedSource(entry: unknown): unknown {
  if (typeof entry === 'number') return `${entry}`;
  const [only, ...others] = typeof entry === 'object' && entry !== null ? Object.entries(entry) : [];
  const isPrefix = only && others.length === 0 && /^(icon|text)$/.test(only[0]) && typeof only[1] !== 'object';
  return isPrefix ? only.join(':') : entry;
}

const pictureDefaults = {
  style: typedChoice(STYLE_CHOICES).describe('How an image is drawn. Default: auto.'),
  maxSpaces: whole(LIMITS.minSpaces, GRID * GRID).describe('The most paint spaces for an image. Default: 64.'),
  invert: typedSwitch.describe('Swaps subject and background.'),
  threshold: whole(0, 255).describe('What is darker than this is the subject. Default: the subject is looked for.'),
  crop: forgiving(crop).describe('Uses only this part of the image: X,Y,W,H in pixels.'),
  difficulty: typedChoice(DIFFICULTIES).describe('Default: normal.'),
  players: typedNumber(z.literal(PLAYER_COUNTS)).describe('Makes the sheet for just this many. Default: for 1 to 4.'),
  turns: whole(1, MAX_TURNS).describe('The most white turn spaces, as a hard limit. Default: aim at 22.'),
  extraTurns: whole(0, MAX_TURNS - 1).describe('Turns added to every budget, for a kinder game. Default: 0.'),
  rerolls: whole(0, MAX_REROLLS).describe('How many re-rolls the table has. Default: set by the difficulty.'),
  numbering: typedChoice(NUMBERINGS).describe('Headers 1 to 12 (classic), or fitted to the picture. Default: auto.'),
  minNumber: whole(1, LARGEST_SUM).describe('The smallest sum to paint.'),
  maxNumber: whole(1, LARGEST_SUM).describe('The largest sum to paint.'),
};

const picture = z.strictObject({
  source: z.preprocess(typedSource, source).describe(SOURCE),
  title: words.describe('What players see before they play. Default: Mystery Picture.'),
  answer: words.describe('What players see afterwards. Default: the name of the picture.'),
  credit: forgiving(typedText(LONGEST_NOTE)).describe(
    'Who made the picture. Printed with its answer and in the credits.',
  ),
  seed: seed.describe('Default: derived from the seed of the pack and this picture.'),
  ...pictureDefaults,
});
const pictures = z.array(z.preprocess(typedSource, z.union([source, picture]))).max(LIMITS.sheets);

export const manifestSchema = z.strictObject({
  ...formatFields('dicepress-pack'),
  title: words.describe('The title on the cover.'),
  subtitle: words.describe('The line under the title on the cover.'),
  seed: seed.describe('The same seed gives the same pack. Default: a fresh one.'),
  defaults: forgiving(z.strictObject(pictureDefaults)).describe('Options for every picture that does not set its own.'),
  pictures: forgiving(pictures, (lone) => [lone]).describe(
    'The pictures and saved puzzles, each as a source or as a source with options. Default: from the gallery.',
  ),
  count: whole(1, LIMITS.sheets).describe(
    'How many Mystery Pictures; above the number of pictures, they are reused. Default: one each, or 12 from the gallery.',
  ),
  theme: words.describe('Takes gallery pictures of one theme, such as animals, in place of "pictures".'),
  tens: whole(0, LIMITS.sheets).describe('How many Sums of Ten scorecards. Default: 4.'),
  challenges: whole(0, LIMITS.sheets).describe('How many Sums of Ten challenge cards. Default: 0.'),
  basic: typedSwitch.describe('Cards without highlighted squares and small boxes.'),
  advanced: typedSwitch.describe('Cards with the advanced set-up already rolled.'),
  reserve: typedChoice(RESERVE_RULES).describe('any-order is the easier Sums of Ten. Default: ordered.'),
  answers: typedChoice(ANSWER_PLACES).describe('Where the answers go. Default: end.'),
  cover: part('the cover'),
  contents: part('the contents'),
  rules: part('the rules'),
  sheets: part('the Mystery Pictures'),
  credits: part('the credits'),
  paper: words.meta({
    description: 'A named size, or one such as 6x9in or 150x200mm. Default: by the locale, else a4.',
    examples: Object.keys(PAPERS),
  }),
  perPage: typedNumber(z.literal(PER_PAGE)).describe('Sheets or cards on a page. Default: 1 sheet, or 2 cards.'),
  template: forgiving(z.string().max(LONGEST_PATH)).meta({
    description: 'A built-in template, or a template file relative to the manifest.',
    examples: [...TEMPLATES],
  }),
  lang: words.meta({ description: 'The printed language. Default: by the locale, else en.', examples: [...LANGUAGES] }),
  book: typedSwitch.describe('Adds a mirrored gutter and an even page count, for binding.'),
  split: typedSwitch.describe('Writes a file for each sheet, in place of one booklet.'),
});

/** It describes the plain spelling of each value. dicepress itself also takes `"4"`, `yes` and `Easy`. */
export function manifestJsonSchema(): object {
  const { $schema, ...shape } = z.toJSONSchema(manifestSchema, { io: 'input', target: 'draft-7' });
  return { $schema, title: 'dicepress pack manifest', ...shape };
}
