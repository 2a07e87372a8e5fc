// What may stand for a cell of a text mask, and what it means.
import { type Crayon, isCrayon } from '../../../core/crayons.js';

/** `plain` is painted in no stated colour, and so is a `number` above 1. A `stray` is no cell. */
export type SignKind = 'blank' | 'empty' | 'plain' | 'number' | 'crayon' | 'stray';

// A tick box, as spreadsheets in Europe's languages save it.
const TRUE = 'true wahr vrai verdadero vero verdadeiro waar prawda pravda sant sand sann tosi igaz doğru истина';
const FALSE = 'false falsch faux falso onwaar fałsz nepravda falskt falsk usann epätosi hamis yanliş ложь';
const PLAIN = new Set([...'#Xx×1█■▓⬛*⚫◼◾▪●✓✔✅☑☒❌', ...TRUE.split(' ')]);
const EMPTY = new Set([...'.0-–—_·░□⬜⚪◻◽▫○☐🤍', ...FALSE.split(' ')]);

const EMOJI: Record<Crayon, string> = {
  R: '🟥🔴❤',
  O: '🟧🟠🧡',
  Y: '🟨🟡💛',
  G: '🟩🟢💚',
  B: '🟦🔵💙',
  V: '🟪🟣💜',
  P: '🩷',
  N: '🟫🟤🤎',
  K: '🖤',
  A: '🩶',
};
const CRAYON_OF_EMOJI = new Map(
  Object.entries(EMOJI).flatMap(([crayon, signs]) => [...signs].map((sign) => [sign, crayon as Crayon])),
);

export function crayonOf(cell: string): Crayon | undefined {
  return isCrayon(cell) ? cell : CRAYON_OF_EMOJI.get(cell);
}

export function kindOf(cell: string): SignKind {
  if (cell === '') return 'blank';
  const sign = cell.length > 2 ? cell.toLowerCase() : cell;
  if (EMPTY.has(sign)) return 'empty';
  if (PLAIN.has(sign)) return 'plain';
  if (crayonOf(cell)) return 'crayon';
  return /^[1-9]\d{0,2}$/.test(cell) ? 'number' : 'stray';
}

export const isCell = (cell: string): boolean => kindOf(cell) !== 'stray';
export const isEmptySign = (cell: string): boolean => kindOf(cell) === 'empty';
export const isPaintedSign = (cell: string): boolean => ['plain', 'number', 'crayon'].includes(kindOf(cell));
/** No title is spelt in these. */
export const isBasic = (cell: string): boolean => ['blank', 'empty', 'plain'].includes(kindOf(cell));
