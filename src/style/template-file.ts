// A designer's template file: one of the built-in templates, with changes.
import { dirname } from 'node:path';
import { z } from 'zod';
import { naming } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { relativeTo } from '../files/paths.js';
import { readBytes, readText } from '../files/read.js';
import { formatFields, parseWithSchema, typedText } from '../files/validated.js';
import { builtInFont, type Font, isBuiltInFamily, parseFont, type Weight } from './font.js';
import { builtInTemplate, DEFAULT_TEMPLATE, TEMPLATES, type Template } from './template.js';
import { loadWording } from './wording.js';

const HEX = /^\s*#?([\da-f]{3}|[\da-f]{6})\s*$/i;
const [LONGEST_FOOTER, LONGEST_PHRASE] = [160, 1000];

const colour = z
  .custom<string>((value) => typeof value === 'string' && HEX.test(value), 'a colour in quotes, such as "#1a2b3c"')
  .transform((typed) => {
    const digits = typed.replace(HEX, '$1').toLowerCase();
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  });
const optionalKeys = <Value extends z.ZodType>(keys: string[], value: Value) =>
  z.strictObject(Object.fromEntries(keys.map((key) => [key, value.optional()]))).optional();
const colours = optionalKeys('ink accent muted line paint overtime bottom left top right'.split(' '), colour);
const file = z.string().min(1);

const templateSchema = z.strictObject({
  ...formatFields('dicepress-template'),
  description: z.string().optional(),
  extends: z.enum(TEMPLATES).optional(),
  colours,
  colors: colours,
  shade: z.number().min(0).max(0.5).optional(),
  hatch: z.boolean().optional(),
  numberSize: z.number().min(0).max(40).optional(),
  textScale: z.number().min(0.8).max(1.5).optional(),
  font: z.union([file, z.strictObject({ regular: file, bold: file.optional(), heavy: file.optional() })]).optional(),
  logo: file.optional(),
  footer: typedText(LONGEST_FOOTER).optional(),
  wording: optionalKeys(Object.keys(loadWording('en')), typedText(LONGEST_PHRASE)),
});

type FontChoice = NonNullable<z.output<typeof templateSchema>['font']>;

async function loadFonts(choice: FontChoice, folder: string): Promise<(weight: Weight) => Font> {
  if (typeof choice === 'string' && isBuiltInFamily(choice)) return (weight) => builtInFont(choice, weight);
  const load = async (name: string): Promise<Font> => {
    const path = relativeTo(folder, name);
    return parseFont(await readBytes(path, LIMITS.textBytes), path);
  };
  const files = typeof choice === 'string' ? { regular: choice } : choice;
  const regular = await load(files.regular);
  const bold = files.bold ? await load(files.bold) : regular;
  const fonts = { regular, bold, heavy: files.heavy ? await load(files.heavy) : bold };
  return (weight) => fonts[weight];
}

/** `path` names the file in errors, and its fonts and logo are looked for beside it. */
export async function parseTemplate(text: string, path: string): Promise<Template> {
  const data = await parseWithSchema(templateSchema, text, path);
  const base = builtInTemplate(data.extends ?? DEFAULT_TEMPLATE);
  const folder = dirname(path);
  try {
    return {
      colours: { ...base.colours, ...data.colors, ...data.colours },
      shade: data.shade ?? base.shade,
      hatch: data.hatch ?? base.hatch,
      numberSize: data.numberSize ?? base.numberSize,
      textScale: data.textScale ?? base.textScale,
      font: data.font ? await loadFonts(data.font, folder) : base.font,
      logo: data.logo ? await (await import('./logo.js')).loadLogo(relativeTo(folder, data.logo)) : undefined,
      footer: data.footer,
      wording: data.wording as Template['wording'],
    };
  } catch (error) {
    throw naming(path, error);
  }
}

export async function readTemplate(path: string): Promise<Template> {
  return parseTemplate(await readText(path), path);
}
