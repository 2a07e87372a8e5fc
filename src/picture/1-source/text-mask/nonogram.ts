// Takes the goal, the finished picture, from a nonogram in the .non format or in webpbn's XML.

import { DomUtils, parseDocument } from 'htmlparser2';
import type { Crayon } from '../../../core/crayons.js';
import { badInput } from '../../../core/errors.js';
import { channelsOfHex } from '../../../raster/colour.js';
import { rootElementOf } from '../sniff.js';

/** Programs whose files hold only clues. Being all numbers, these could pass for masks. */
const CLUE_FORMATS = /\.(nin|mk|g|cwd)$/i;

/** Up to which hue, in degrees, each crayon is the nearest. */
const HUES: [number, Crayon][] = [
  [15, 'R'],
  [45, 'O'],
  [70, 'Y'],
  [170, 'G'],
  [255, 'B'],
  [310, 'V'],
  [345, 'P'],
  [360, 'R'],
];

/** Black is the colour of a plain nonogram, and so is no crayon. White is left empty. */
function signOfColour(hex: string): string {
  const digits = hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  const [red, green, blue] = channelsOfHex(`#${digits}`);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 32) return most < 64 ? '#' : most < 235 ? 'A' : '.';
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const [, crayon] = HUES.find(([end]) => hue <= end) as [number, Crayon];
  if (crayon === 'R' && least > 130) return 'P';
  return (crayon === 'O' && most < 190) || (crayon === 'R' && most < 170 && least > 30) ? 'N' : crayon;
}

const HEX = '#?([\\da-f]{6}|[\\da-f]{3})\\b';

const isNon = (text: string): boolean =>
  /^[ \t]*width[ \t]+\d+[ \t]*$/im.test(text) && /^[ \t]*(rows|columns|goal|height)\b/im.test(text);

function goalOfNon(text: string, name: string): string[] {
  const [width, height] = ['width', 'height'].map((key) =>
    Number(new RegExp(`^ *${key}\\s+(\\d+)`, 'im').exec(text)?.[1]),
  );
  const [, quoted, bare] = /^[ \t]*goal[ \t]+(?:"([^"]*)"|(\S+))/im.exec(text) ?? [];
  const goal = (quoted ?? bare)?.replace(/\s/g, '');
  if (!goal) throw badInput(name, 'bad-nonogram.no-goal');
  if (goal.length !== width * (height || Math.floor(goal.length / width))) {
    throw badInput(name, 'bad-nonogram.size', { count: goal.length });
  }
  const colours = text.matchAll(new RegExp(`^ *colou?r +(\\S) +${HEX}`, 'gim'));
  const signs = new Map([...colours].map(([, letter, hex]) => [letter, signOfColour(hex)]));
  const cells = goal.replace(/./g, (cell) => ('0.-'.includes(cell) ? '.' : (signs.get(cell) ?? '#')));
  return Array.from({ length: goal.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

function goalOfWebpbn(text: string, name: string): string[] {
  const { getElementsByTagName: all, textContent } = DomUtils;
  const puzzles = all('puzzle', parseDocument(text, { xmlMode: true }));
  if (puzzles.length > 1) throw badInput(name, 'bad-nonogram.several', { count: puzzles.length });
  const ofType = (type: string) => all('solution', puzzles).find(({ attribs }) => (attribs.type ?? 'goal') === type);
  const [image] = all('image', ofType('goal') ?? ofType('solution') ?? []);
  const lines = textContent(image ?? [])
    .replace(/\s/g, '')
    .split('|')
    .filter(Boolean);
  if (lines.length === 0) throw badInput(name, 'bad-nonogram.no-goal');
  const { type = 'grid', backgroundcolor = 'white' } = puzzles[0].attribs;
  if (type !== 'grid') throw badInput(name, 'bad-nonogram.grid');

  const signs = new Map(Object.entries({ '.': '.', X: '#' }));
  for (const colour of all('color', puzzles)) {
    const sign = signOfColour(new RegExp(HEX, 'i').exec(textContent(colour))?.[1] ?? '000');
    signs.set(colour.attribs.char, colour.attribs.name === backgroundcolor ? '.' : sign.replace('.', '#'));
  }
  const unknown = [...lines.join('')].find((cell) => !signs.has(cell));
  if (unknown) throw badInput(name, 'bad-nonogram.colour', { sign: JSON.stringify(unknown) });
  return lines.map((line) => [...line].map((cell) => signs.get(cell)).join(''));
}

const isWebpbn = (text: string): boolean => /^puzzle(set)?$/.test(rootElementOf(text)?.name ?? '');

/** The start of a file is enough. */
export const isNonogram = (text: string): boolean => isNon(text) || isWebpbn(text);

/** Rows of `.`, `#` and crayon letters, or nothing if the text is no nonogram. */
export function nonogramGoal(text: string, name: string): string[] | undefined {
  if (isWebpbn(text)) return goalOfWebpbn(text, name);
  if (isNon(text)) return goalOfNon(text, name);
  if (CLUE_FORMATS.test(name) && /[2-9]/.test(text)) throw badInput(name, 'bad-nonogram.only-clues');
  return undefined;
}
