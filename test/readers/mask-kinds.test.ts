import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sentenceOf } from '../../src/core/terms.js';
import { looksLikeTextMask, readTextMask } from '../../src/picture/1-source/text-mask.js';
import { fixture } from '../support/cli.js';

const sample = (name) => readFileSync(fixture(`masks/${name}`), 'utf8');
const read = (text, tiles?) => readTextMask(text.replaceAll('/', '\n'), 'm.txt', tiles);
/** Without its empty margins, and with `/` between the rows. */
function trimmed(rows) {
  const drawn = rows.slice(
    rows.findIndex((row) => /[^.]/.test(row)),
    rows.findLastIndex((row) => /[^.]/.test(row)) + 1,
  );
  const left = Math.min(...drawn.map((row) => /^\.*/.exec(row)[0].length));
  const right = Math.max(...drawn.map((row) => row.replace(/\.+$/, '').length));
  return drawn.map((row) => row.slice(left, right)).join('/');
}
const shown = ({ colours, mask }) => trimmed(colours ?? mask);
const TREE = '..#../.###./#####/..#../..#../.###.';

describe('cells', () => {
  test.each([
    ['two-colours.csv', '.##./####/#..#/####'],
    ['wahr.csv', '###/#.#/###'],
    ['emoji-green.txt', TREE.replaceAll('#', 'G')],
    ['tree.non', TREE],
    ['tree.xml', TREE],
  ])('%s', (name, expected) => {
    const found = readTextMask(sample(name), name);
    expect([shown(found), found.notices, looksLikeTextMask(sample(name))]).toEqual([expected, [], true]);
  });

  test.each([
    ['VRAI;FAUX/Vrai;VRAI', '#./##'],
    ['VERDADERO FALSO/VERDADERO VERDADERO', '#./##'],
    ['0 255 0/0 0 0/255 255 255', '.#./.../###'],
    [',11,/2,10,3/,12,', '.#./###/.#.'],
    ['0,0;2,0;0,0/3,0;1,0;1,0', '.#./###'],
    ['0220/1111/0110', '.##./####/.##.'],
    ['2222/1001/1111', '####/#..#/####'],
    ['2,2,2/1,,1/1,1,1', '###/#.#/###'],
    ['2,,/1,1,/1,1,1', '#../##./###'],
    [',2,/,,/1,1,1', '.#./.../###'],
    ['2,3,2/1,0,1/1,1,1', '###/#.#/###'],
    ['..X/#####/#...#', '..#../#####/#...#'],
    ['.RR./GGGG/.NN.', '.RR./GGGG/.NN.'],
    ['RRR/#.#/###', 'RRR/K.K/KKK'],
    ['  Y/ GGG/GGGGG', '..Y../.GGG./GGGGG'],
    ['BOB/B.B/BBB', 'BOB/B.B/BBB'],
    ['.O./OOO/.O.', '.O./OOO/.O.'],
    ['YYY/.N./.N.', 'YYY/.N./.N.'],
    ['🟥🟥🟥/⬛⬜⬛/🟦🟦🟦', 'RRR/K.K/BBB'],
    ['⚪🔴⚪/🟡🟣❤️', '.R./YVR'],
  ])('%j', (text, expected) => {
    expect([shown(read(text)), read(text).notices]).toEqual([expected, []]);
  });

  test.each([
    ['⬛🟩⬛/🟩🟨🟩/⬛🟩⬛/⬛⬛⬛', '.G./GYG/.G.', 'black-background'],
    ['1,0,1,0/2,1,1,1/3,0,1,0/4,0,1,0', '.#./###/.#./.#.', 'labels-skipped'],
    [',A,B,C/1,,x,/2,x,x,x/3,,x,', '.#./###/.#.', 'labels-skipped'],
    ['0,1,0,1/1,1,1,3/1,0,1,2', '.#./###/#.#', 'labels-skipped'],
    ['0,1,0/1,1,1/1,1,1/2,3,2', '.#./###/###', 'labels-skipped'],
  ])('%j is read with a notice', (text, expected, code) => {
    expect([shown(read(text)), read(text).notices.at(-1).code]).toEqual([expected, code]);
  });

  test.each([
    [sample('slip-on-top.csv'), 'line 1 has "o"'],
    ['ooooo/#...#/#####', 'line 1 has "o"'],
    ['  @/ ###/#####', 'line 1 has "@"'],
    ['Tree/,,?,,/,x,x,x,/x,x,x,x,x', 'line 2 has "?"'],
    ['N,Y,N/Y,Y,Y', 'line 1 has "N", which could be a crayon or an empty cell'],
    ['0110/1O01/0110', 'line 2 has "O"'],
    ['.#.#./#####/.###./2026', 'line 4 has "2"'],
    ['.r./rrr', 'or a capital for a crayon'],
  ])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));
});

describe('titles', () => {
  const titles = ['BOB', 'A', '7', '2026', 'PONY', 'RAINBOW', 'BABY 2', 'No. 12', '🟥 Tree', 'Tree 🌳'];
  const bodies = [TREE, TREE.replaceAll('#', 'G'), TREE.replaceAll('#', '1').replaceAll('.', '0')];
  test.each(titles)('%j is skipped, and mentioned', (title) => {
    for (const body of bodies) {
      const found = read(`${title}/${body}`);
      expect(trimmed(found.mask)).toBe(TREE);
      expect(found.notices.map(sentenceOf)).toEqual([
        `Line 1 was taken for a title, and left out of the picture: "${title}".`,
      ]);
    }
  });
});

test('spare columns and rows do not move a picture', () => {
  const text = sample('trailing-column.csv');
  const { mask } = read(text);
  expect([mask[1], mask[9]]).toEqual(['.#####......', '###.........']);
  expect(read(`${text},,,,,,,,,,,,\n`).mask).toEqual(mask);
  expect(read(text.replaceAll('\n', ',,,,\n')).mask).toEqual(mask);
  expect(read(mask.map((row) => `${row}.`).join('/')).mask).toEqual(mask);
});

test('a larger mask takes as many sheets as it needs, or is centred on those given', () => {
  const rows = Array.from({ length: 24 }, (_, y) => 'R'.repeat(y + 1).padEnd(36, '.'));
  expect(read(rows.join('/'), 'auto').colours).toEqual(rows);
  expect(read(rows.join('/'), { columns: 3, rows: 3 }).colours.slice(6, 30)).toEqual(rows);
  expect(() => read(rows.join('/'))).toThrow('a mural of 3x2 sheets');
  const largest = Array(72).fill('#.'.repeat(36));
  expect(read(largest.map((row) => [...row].join()).join('/'), 'auto').mask).toEqual(largest);
  expect(() => read([...largest, '#'].join('/'), 'auto')).toThrow('73 rows; cut it down to 72.');
});

describe('nonograms', () => {
  const xml = (inside) => `<?xml version="1.0"?><!DOCTYPE pbn SYSTEM "pbn.dtd"><puzzleset>${inside}</puzzleset>`;
  const colours = '<color name="white" char="_">FFF</color><color char=\'&amp;\' name="red">c00</color>';
  test.each([
    ['color a #ff0000\ncolor b #0000ff\nwidth 2\nheight 2\ngoal "a0bb"', 'R./BB'],
    [
      xml(`<puzzle>${colours}<solution type="saved"><image>|?|</image></solution><!-- <solution> -->
        <solution><image>|&amp;_| |XX|</image></solution></puzzle>`),
      'R./KK',
    ],
  ])('in colour, case %#', (text, expected) => expect(shown(readTextMask(text, 'm'))).toBe(expected));

  test.each([
    ['m.non', sample('tree.non').replace(/goal.*/, ''), 'only clues'],
    ['m.non', sample('tree.non').replace('width 5', 'width 4'), 'does not match the width'],
    ['m.xml', xml('<puzzle><clues/></puzzle>'), 'only clues'],
    ['m.xml', xml('<puzzle></puzzle><puzzle></puzzle>'), 'holds 2 nonograms'],
    ['m.xml', xml(`<puzzle><solution><image>${'|X.|'.repeat(200_000)}</image></solution></puzzle>`), 'far too large'],
    ['m.txt', '#\n'.repeat(90_000), 'has 90000 rows'],
    ['m.nin', '3 2\n1 1\n3\n2\n1\n2\n', 'holds only clues'],
  ])('%s is refused, case %#', (name, text, message) => expect(() => readTextMask(text, name)).toThrow(message));
});

test('tables of figures and notes in capitals are no masks', () => {
  const notes = ['12,340\n15,220\n17,95\n', 'BRAG\nPONY\nOK\n', '2026\n', '1\n2\n3\n4\n'];
  expect(notes.filter(looksLikeTextMask)).toEqual([]);
});
