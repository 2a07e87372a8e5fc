// The colours that each crayon stands for. People call navy and sky both blue, so a crayon has several.
import type { Crayon } from '../../core/crayons.js';
import { type Tone, toneGap, toneOf } from './tone.js';

/** White is not in the box: it is the paper, left bare. */
export const BARE = '.';
export type Choice = Crayon | typeof BARE;

const SWATCHES: Record<Choice, number[]> = {
  R: [0xe03131, 0xff0000, 0xb01820, 0x8c1420, 0xf0504a, 0xdd2e54, 0xd8452a, 0xf83058, 0xc82050],
  O: [0xf7861b, 0xff6a20, 0xffa733, 0xe07a28, 0xf5a860, 0xd99a4e],
  Y: [0xfcd21c, 0xffff00, 0xffcc4d, 0xffe680, 0xfff0b0, 0xd4b028, 0xf0d9a0, 0xb0a428, 0x988818],
  G: [
    0x37a447, 0x00e000, 0x1c5c2c, 0x9ccc3c, 0x6b8030, 0xb4e0a0, 0x10b088, 0x3c5420, 0x207068, 0xbdcf46, 0xa8b870,
    0x606020,
  ],
  B: [0x2b7fdb, 0x0020f0, 0x183880, 0x55acee, 0xa8d8f8, 0x10b8d8, 0x286890, 0x88e0e8, 0x5870b0],
  V: [0x8447c2, 0x552880, 0xaa8dd8, 0xa030b0, 0x702860, 0xcbb7ea, 0x5c4a90],
  P: [0xf8a0bf, 0xff60b0, 0xf040a0, 0xffd0d8, 0xea7084, 0xf4b0a8, 0xffd0b8, 0xd08890, 0xff9cf0, 0xfcccfc, 0xe860d0],
  N: [
    0x8f5a2e, 0x5c3418, 0x662113, 0xc1694f, 0x7d4533, 0xa88050, 0x6d4c41, 0xc09870, 0x80603c, 0x8c7058, 0xd99e82,
    0xa87868, 0xb0601c, 0xb89088, 0xb09880,
  ],
  K: [0x000000, 0x212226, 0x31373d, 0x444444, 0x2c2018, 0x321b41, 0x182030, 0x403850],
  A: [0xa4a9b0, 0x808080, 0x66757f, 0xc8c8c8, 0xc4ced6, 0x99aab5, 0x989080, 0xc0b8ac, 0xb4acc4, 0xd4cce0],
  [BARE]: [0xffffff, 0xeeeeee, 0xe8eef3, 0xf6f0e0, 0xe2e2e2, 0xf0e0fc, 0xffecd4],
};

export const CHOICES = Object.keys(SWATCHES) as Choice[];

const TONES = Object.fromEntries(
  CHOICES.map((choice) => [choice, SWATCHES[choice].map((hex) => toneOf([hex >> 16, (hex >> 8) & 255, hex & 255]))]),
) as Record<Choice, Tone[]>;

/** How it looks on paper. */
export const lookOf = (choice: Choice): Tone => TONES[choice][0];

/** How far a colour is from any that the crayon stands for. */
export function mismatch(tone: Tone, choice: Choice): number {
  return Math.min(...TONES[choice].map((swatch) => toneGap(tone, swatch)));
}
