// A designer's template file: one of the built-in templates, with changes.

import { z } from 'zod';
import type { Wording } from '../../core/catalogue.js';
import { DicepressError, naming } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { clauses, notice } from '../../core/notice.js';
import { type DataPath, problemNotice, wanting } from '../../core/schema-problem.js';
import { placesIn } from '../../formats/data.js';
import { readText } from '../../formats/text.js';
import {
  forgiving,
  formatFields,
  parseWithSchema,
  typedChoice,
  typedNumber,
  typedSwitch,
  typedText,
} from '../../formats/validated.js';
import { builtInFont, type Font, isBuiltInFamily, parseFont, type Weight } from './font.js';
import {
  builtInTemplate,
  DEFAULT_TEMPLATE,
  FRAMES,
  framed,
  isColourless,
  type Template,
  templatesAtHand,
} from './template.js';
import { loadWording } from './wording.js';

const HEX = /^#?([\da-f]{3}|[\da-f]{6})$/i;
const [LONGEST_FOOTER, LONGEST_PHRASE, LONGEST_PATH] = [160, 1000, 4096];

/** Phrases that are no longer printed. A saved template may still replace them. */
const RETIRED =
  `answer.chances answer.odds answer.percent rules.paint.additions rules.paint.additions.name sheet.toPaint
  sheet.hint.arrow sheet.hint.solo sheet.sides sheet.side.B sheet.side.L sheet.side.T sheet.side.R sheet.turns.marks
  sheet.turns.plain log.game`.split(/\s+/);

// An empty colour is not taken for one left out: in YAML, a # without quotes starts a comment.
const colour = z
  .custom<string | number>(
    (value) => /string|number/.test(typeof value) && HEX.test(`${value}`.trim()),
    wanting(notice('a-colour')),
  )
  .transform((typed) => {
    const digits = `${typed}`.trim().replace('#', '').toLowerCase();
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  });
const optionalKeys = <Value extends z.ZodType>(keys: string[], value: Value) =>
  forgiving(z.strictObject(Object.fromEntries(keys.map((key) => [key, value.optional()]))));
const colours = optionalKeys('ink accent muted line paint overtime bottom left top right'.split(' '), colour);
const file = z.string().trim().min(1).max(LONGEST_PATH);

const templateSchema = (english: Wording) =>
  z.strictObject({
    ...formatFields('dicepress-template'),
    description: forgiving(typedText(LONGEST_PHRASE)),
    extends: typedChoice(templatesAtHand()),
    colours,
    colors: colours,
    shade: typedNumber(z.number().min(0).max(0.5)),
    hatch: typedSwitch,
    numberSize: typedNumber(z.number().min(0).max(40)),
    smallestType: typedNumber(z.number().min(0).max(16)),
    textScale: typedNumber(z.number().min(0.8).max(1.5)),
    font: forgiving(z.union([file, z.strictObject({ regular: file, bold: forgiving(file), heavy: forgiving(file) })])),
    headingFont: forgiving(file),
    frame: typedChoice(FRAMES),
    background: forgiving(file),
    logo: forgiving(file),
    footer: forgiving(typedText(LONGEST_FOOTER)),
    wording: optionalKeys([...Object.keys(english), ...RETIRED], typedText(LONGEST_PHRASE)),
  });

let schema: ReturnType<typeof templateSchema> | undefined;

type FontChoice = NonNullable<z.output<ReturnType<typeof templateSchema>>['font']>;

/** A file that the template names is an input of the run. */
function inputBeside(template: string, name: string): string {
  const path = files().beside(template, name);
  files().neverOverwrite(path);
  return path;
}

async function loadFonts(choice: FontChoice, template: string): Promise<(weight: Weight) => Font> {
  const family = typeof choice === 'string' ? choice.toLowerCase().replace(' ', '-') : '';
  if (isBuiltInFamily(family)) return (weight) => builtInFont(family, weight);
  const load = async (name: string, weight: Weight): Promise<Font> => {
    const path = inputBeside(template, name);
    if (!name.includes('.') && !files().kindOf(path)) {
      throw new DicepressError(notice('no-such-font', { name }));
    }
    return parseFont(await files().read(path, LIMITS.textBytes), path, weight);
  };
  const names = typeof choice === 'string' ? { regular: choice } : choice;
  const regular = await load(names.regular, 'regular');
  // One variable font serves for the weights that follow it too.
  const ifFixed = (font: Font): Font | false => !font.face.variationAxes.wght && font;
  const bold = (!names.bold && ifFixed(regular)) || (await load(names.bold ?? names.regular, 'bold'));
  const heavy = (!names.heavy && ifFixed(bold)) || (await load(names.heavy ?? names.bold ?? names.regular, 'heavy'));
  const fonts = { regular, bold, heavy, heading: heavy };
  return (weight) => fonts[weight];
}

const blanksIn = (phrase = ''): string[] => phrase.match(/\{\w+\}/g) ?? [];

/** A blank that is never filled in would be printed as it stands. */
function checkBlanks(english: Wording, key: string, phrase: string | undefined): void {
  const known = [...new Set([english[key], english[key.replace(/\.one$/, '')]].flatMap((text) => blanksIn(text)))];
  const stray = blanksIn(phrase).find((blank) => !known.includes(blank));
  if (!stray) return;
  const complaint = notice('stray-blank', {
    blank: stray,
    wayOut: known.length ? notice('use-one-of', { names: clauses(known, 'or') }) : notice('remove-it'),
  });
  throw new DicepressError(problemNotice({ path: ['wording', key], complaint }));
}

const FIVE_DICE = /\b(5|five|fünf|cinq|cinco)(\s+(?:dice|würfeln?|dés|dados))/giu;

/** A phrase that was saved when every game had five dice would tell a junior to roll five, so it gets the blank. */
function withDiceBlank(english: Wording, key: string, phrase: string): string {
  if (key === 'sheet.dice') return phrase.replace(/\b5\b/, '{count}').replace(FIVE_DICE, '{count}$2');
  return blanksIn(english[key]).includes('{dice}') ? phrase.replace(FIVE_DICE, '{dice}') : phrase;
}

/** `path` names the file in errors, and its fonts and logo are looked for beside it. */
export async function parseTemplate(text: string, path: string): Promise<Template> {
  const english = loadWording('en');
  schema ??= templateSchema(english);
  const { font, headingFont, logo, background, ...data } = await parseWithSchema(schema, text, path);
  const extended = builtInTemplate(data.extends ?? DEFAULT_TEMPLATE);
  const base = data.frame ? framed(extended, data.frame) : extended;
  const at = async <Result>(key: DataPath, work: () => Result | Promise<Result>): Promise<Result> => {
    try {
      return await work();
    } catch (error) {
      throw naming(await placesIn(text, path)(key), error);
    }
  };
  const colours = { ...base.colours, ...data.colors, ...data.colours };
  const image = (key: string, name: string, load: 'loadLogo' | 'loadCoverImage'): Promise<Template['logo']> =>
    at([key], async () => (await import('./logo.js'))[load](inputBeside(path, name), isColourless(colours)));
  const body = font ? await at(['font'], () => loadFonts(font, path)) : base.font;
  const headings = headingFont ? await at(['headingFont'], () => loadFonts(headingFont, path)) : body;
  const wording: Record<string, string> = {};
  for (const [key, phrase] of Object.entries(data.wording ?? {})) {
    if (!(key in english) || phrase === undefined) continue;
    await at(['wording', key], () => checkBlanks(english, key, phrase));
    wording[key] = withDiceBlank(english, key, phrase);
  }
  return {
    colours,
    shade: data.shade ?? base.shade,
    hatch: data.hatch ?? base.hatch,
    numberSize: data.numberSize ?? base.numberSize,
    smallestType: data.smallestType ?? base.smallestType,
    textScale: data.textScale ?? base.textScale,
    font: (weight) => (weight === 'heading' ? headings : body)(weight),
    frame: base.frame,
    background: background ? await image('background', background, 'loadCoverImage') : undefined,
    logo: logo ? await image('logo', logo, 'loadLogo') : undefined,
    footer: data.footer,
    wording,
  };
}

export async function readTemplate(path: string): Promise<Template> {
  files().neverOverwrite(path);
  return parseTemplate(await readText(path), path);
}
