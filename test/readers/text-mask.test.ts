import { describe, expect, test } from 'vitest';
import { loadGallery } from '../../src/picture/1-source/gallery.js';
import { looksLikeTextMask, parseTextMask } from '../../src/picture/1-source/text-mask.js';
import { openPictureBytes } from '../../src/picture/source.js';

// Off centre, with a blank row inside, and like none of its mirror images.
const FLAG = [
  '............',
  '............',
  '.#####......',
  '.#...####...',
  '.#.#....#...',
  '.########...',
  '............',
  '.#..........',
  '.##.........',
  '.#..........',
  '###........#',
  '............',
];
const SMALL = ['###..', '#..##', '#....', '##...'];
const BLANK = '............';
const SMALL_CENTRED = [...Array(4).fill(BLANK), ...SMALL.map((row) => `...${row}....`), ...Array(4).fill(BLANK)];

const spelt = (rows, painted, empty, separator = '') =>
  rows.map((row) => [...row].map((cell) => (cell === '#' ? painted : empty)).join(separator));
const file = (lines) => `${lines.join('\n')}\n`;
const parse = (lines) => parseTextMask(file(lines), 'm.txt');
const open = async (bytes) => (await (await openPictureBytes(bytes, 'm.txt')).draw()).mask;

const SPELLINGS = ['#', 'X', 'x', '1', '█'].flatMap((painted) =>
  ['.', '0', '-', ' '].flatMap((empty) => ['', ' ', ',', ', ', ';', '\t'].map((part) => [painted, empty, part])),
);

describe('spellings', () => {
  test.each(SPELLINGS)('%j for painted, %j for empty, parted by %j', (painted, empty, part) => {
    expect(parse(spelt(FLAG, painted, empty, part))).toEqual(FLAG);
    expect(parse(spelt(SMALL, painted, empty, part))).toEqual(SMALL_CENTRED);
    expect(parse(['My flag, no. 1', '', ...spelt(FLAG, painted, empty, part), '', ''])).toEqual(FLAG);
    expect(parse(['', 'Flag', ...spelt(SMALL, painted, empty, part), ''])).toEqual(SMALL_CENTRED);
  });

  test.each([
    ['blank cells', spelt(FLAG, 'X', '', ',')],
    ['quoted cells', spelt(FLAG, '"#"', '""', ',')],
    ['a title in the first cell', ['Flag,,,,,,,,,,,', ...spelt(FLAG, '1', '', ',')]],
    ['a separator line', ['sep=;', ...spelt(FLAG, '1', '0', ';')]],
    ['column letters', ['A,B,C,D,E,F,G,H,I,J,K,L', ...spelt(FLAG, '1', '0', ',')]],
    ['column numbers', ['1,2,3,4,5,6,7,8,9,10,11,12', ...spelt(FLAG, '1', '0', ',')]],
    ['spare columns and rows', [...spelt(FLAG, '1', '0', ',').map((row) => `,${row},,`), ',,,,,,,,,,,,,,']],
    ['a line of spaces between rows', spelt(FLAG, 'X', '', ',').toSpliced(3, 0, '   ')],
    ['one zero among blank cells', spelt(FLAG, '1', '', ',').with(2, ',1,1,1,1,1,0,,,,,')],
    ['tick boxes', spelt(FLAG, 'TRUE', 'FALSE', ',')],
    ['decimals', spelt(FLAG, '1.00', '0.00', ',')],
    ['decimal commas', spelt(FLAG, '1,0', '0,0', ';')],
    ['exponents', spelt(FLAG, '1.000e+00', '0.000e+00', ' ')],
    ['full-width digits', spelt(FLAG, '１', '０', ',')],
    ['whole rows in one column', FLAG.map((row) => `"${row}",,`)],
    ['whole rows with spaces, in quotes', spelt(FLAG, '#', ' ').map((row) => `"${row}"`)],
  ])('a spreadsheet with %s', (_, lines) => expect(parse(lines)).toEqual(FLAG));

  test.each([
    ['an indent', FLAG.map((row) => `    ${row}`)],
    ['an indent of tabs', FLAG.map((row) => `\t${row}`)],
    ['spaces at the ends of lines', FLAG.map((row) => `${row}  `)],
    ['a blank line after every row', FLAG.flatMap((row) => [row, ''])],
    ['spaces for empty cells, trimmed by an editor', spelt(FLAG, '#', ' ').map((row) => row.trimEnd())],
    ['dots left off the ends of rows', FLAG.map((row) => row.replace(/(?<=.)\.+$/, ''))],
    ['three dots turned into one sign', FLAG.map((row) => row.replaceAll('...', '…'))],
    ['two characters a cell', spelt(FLAG, '██', '··')],
    ['emoji squares', spelt(FLAG, '⬛\uFE0F', '⬜\uFE0F')],
    ['mixed signs', FLAG.map((row, i) => (i % 2 ? row.replaceAll('#', 'X') : row.replaceAll('.', '-')))],
  ])('typed with %s', (_, lines) => expect(parse(lines)).toEqual(FLAG));

  test.each(['# Flag', 'X-mas', 'X', '10', '# 1', 'Flag\n----', 'Flag\n====', 'Flagge für Zoë', 'Mask 1.0', 'a; b'])(
    'the title %j is not part of the picture',
    (title) => {
      expect(parse([title, ...FLAG])).toEqual(FLAG);
      expect(parse([title, '', ...SMALL])).toEqual(SMALL_CENTRED);
    },
  );

  test('every gallery picture survives each kind of spelling', async () => {
    const kinds = [
      ['1', '0', ' '],
      ['X', '', ';'],
      ['█', ' ', ''],
      ['#', ' ', ' '],
    ];
    for (const { name, mask } of await loadGallery()) {
      for (const kind of kinds) expect(parse([name, ...spelt(mask, ...kind)]), `${name} ${kind}`).toEqual(mask);
    }
  });
});

describe('encodings', () => {
  const text = file(['Fähnchen', ...spelt(FLAG, '█', '.')]);
  test.each([
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['no last line break', Buffer.from(text.trimEnd())],
    ['a byte order mark', Buffer.from(`\uFEFF${file(FLAG)}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(file(['Fähnchen', ...FLAG]), 'latin1')],
    ['a Markdown fence', Buffer.from(`\`\`\`text\n${text}\`\`\`\n`)],
  ])('%s', async (_, bytes) => expect(await open(bytes)).toEqual(FLAG));
});

describe('refusals', () => {
  test.each([
    [FLAG.with(4, '.#.o....#...'), 'm.txt: line 5 has "o"; write # for a painted cell'],
    [['Flag', ...FLAG.with(0, '.....?......')], 'line 2 has "?"'],
    [['OOXXOO', 'OOXOOO', 'XXXXXX'], 'line 1 has "O"'],
    [spelt(FLAG, '1', '0', ',').with(2, '0,1,0.5,1,1,1,0,0,0,0,0,0'), 'line 3 has "0.5"'],
    [[...FLAG, '#...........'], 'the mask has 13 rows; cut it down to 12'],
    [FLAG.with(3, '.#...####...#'), 'line 4 has 13 cells'],
    [['Dear Sam,', 'see you soon.'], 'neither a picture nor a text mask'],
    [[' '], 'the file is empty'],
  ])('case %#', (lines, message) => expect(() => parse(lines)).toThrow(message));
});

test('a faulty mask is told from notes', () => {
  const masks = [FLAG, spelt(FLAG, 'o', '.'), FLAG.map((row) => `${row}|`), [...FLAG, ...FLAG]];
  const notes = [['# Ideas', '- a cat', '- a dog'], ['name,age', 'Sam,10', 'Kim,11'], ['Title', '-----'], []];
  expect(masks.map((lines) => looksLikeTextMask(file(lines)))).toEqual([true, true, true, true]);
  expect(notes.map((lines) => looksLikeTextMask(file(lines)))).toEqual([false, false, false, false]);
});
