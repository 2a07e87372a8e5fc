import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { sentenceOf } from '../../../src/core/terms.js';
import { spriteColours } from '../../../src/picture/5-colour/sprite.js';
import { openPictureBytes } from '../../../src/picture/source.js';
import { crayons } from './cells.js';

/** Not the crayons' own colours. `r` is red in shade. */
const INKS = { R: '#d02020', r: '#b01818', G: '#20a040', B: '#3060e0', Y: '#ffe030', K: '#101010', '.': '#00000000' };
const BIRD = ['...RRR....', '..RRRRR...', 'YYRKRRR..B', '..RRRRRBBB', '..RRRrrBB.', '...RRrrr..', '....G.G...'];

async function spriteOf(rows: string[], scale: number): Promise<Buffer> {
  const data = Buffer.from([...rows.join('')].map((cell) => INKS[cell].slice(1).padEnd(8, 'f')).join(''), 'hex');
  return sharp(data, { raw: { width: rows[0].length, height: rows.length, channels: 4 } })
    .resize(scale * rows[0].length, null, { kernel: 'nearest' })
    .png()
    .toBuffer();
}

const drawn = async (content: string | Buffer, options = {}) =>
  (await openPictureBytes(Buffer.from(content), 'picture', options)).draw();

function trimmed(rows: readonly string[]): string[] {
  const used = rows.filter((row) => /[^.]/.test(row));
  const left = Math.min(...used.map((row) => row.search(/[^.]/)));
  return used.map((row) => row.slice(left).replace(/\.+$/, ''));
}

/** No cell can be guessed from those beside it. */
const QUILT = Array.from({ length: 24 }, (_, y) =>
  Array.from({ length: 36 }, (_, x) => 'RGB.YKR'[(x * x + 3 * y + x * y) % 7]).join(''),
);

describe('a sprite', () => {
  it.each([1, 9])('keeps its cells and colours, enlarged %i times', async (scale) => {
    const { colours, style } = await drawn(await spriteOf(BIRD, scale), { colour: true });
    expect([style, trimmed(colours)]).toEqual(['exact', trimmed(BIRD.map((row) => row.toUpperCase()))]);
  });

  it.each([
    [1, { columns: 3, rows: 2 }],
    [8, { columns: 3, rows: 2 }],
    [8, 'auto'],
  ])("of a mural's size is kept cell for cell, enlarged %i times, on %j", async (scale, tiles) => {
    expect((await drawn(await spriteOf(QUILT, scale), { colour: true, tiles })).colours).toEqual(QUILT);
  });

  it('is enlarged in whole blocks on a mural', async () => {
    const { colours } = await drawn(await spriteOf(BIRD, 1), { colour: true, tiles: { columns: 2, rows: 2 } });
    const doubled = BIRD.flatMap((row) => Array(2).fill(row.toUpperCase().replace(/./g, '$&$&')));
    expect(trimmed(colours)).toEqual(trimmed(doubled));
  });
});

// Named colours of CSS.
it.each(
  Object.entries({
    R: { red: '#ff0000', darkred: '#8b0000', indianred: '#cd5c5c' },
    O: { orange: '#ffa500', darkorange: '#ff8c00' },
    Y: { yellow: '#ffff00', gold: '#ffd700' },
    G: { green: '#008000', limegreen: '#32cd32', palegreen: '#98fb98', darkolivegreen: '#556b2f', seagreen: '#2e8b57' },
    B: { blue: '#0000ff', royalblue: '#4169e1', darkblue: '#00008b', skyblue: '#87ceeb', steelblue: '#4682b4' },
    V: { purple: '#800080', blueviolet: '#8a2be2', darkviolet: '#9400d3', mediumpurple: '#9370db' },
    P: { pink: '#ffc0cb', hotpink: '#ff69b4', lightpink: '#ffb6c1' },
    N: { saddlebrown: '#8b4513', sienna: '#a0522d' },
    A: { grey: '#808080', darkgrey: '#a9a9a9', slategrey: '#708090' },
  }),
)('gives the crayon %s to what people call so', async (crayon, named) => {
  for (const [name, background] of Object.entries(named)) {
    const cells = await sharp({ create: { width: 3, height: 3, channels: 4, background } })
      .raw()
      .toBuffer();
    const colours = spriteColours({ width: 3, height: 3, data: cells }, Array(3).fill('###'));
    expect(crayons(colours), name).toBe(crayon);
  }
});

describe('a text mask', () => {
  it("of a mural's size is kept cell for cell, in colour unless that is turned off", async () => {
    const [text, tiles] = [QUILT.join('\n'), { columns: 3, rows: 2 }];
    expect((await drawn(text, { tiles })).colours).toEqual(QUILT);
    const plain = await drawn(text, { tiles, colour: false });
    expect([plain.colours, plain.mask]).toEqual([undefined, QUILT.map((row) => row.replace(/[^.]/g, '#'))]);
  });

  it('with six crayons loses the rarest to its like, with a warning', async () => {
    const { colours, advice } = await drawn(['RRRO', 'GGGG', 'BBBB', 'KKKK', 'AAAA'].join('\n'));
    expect(crayons(colours)).toBe('ABGKR');
    expect(advice.map(sentenceOf)).toEqual([expect.stringContaining('orange became red')]);
  });
});
