// However a file is damaged, its reader gives a valid value or a DicepressError that names the file.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { decodeText } from '../../src/formats/text.js';
import * as dicepress from '../../src/index.js';
import { parseManifest } from '../../src/make/pack/manifest.js';
import { checkPackOptions } from '../../src/make/pack/options.js';
import { parseTemplate } from '../../src/page/look/template-file.js';
import { fixture } from '../support/cli.js';

const NAME = fixture('v1/mangled');
const RUNS = Number(process.env.MANGLED_RUNS ?? 300);
const textOf = (name) => readFileSync(fixture(`v1/${name}`), 'utf8');

const SPLINTERS = [
  ...'"\'{}[],:;#*&!|>%\\\n\r\t \0X1.-é█',
  '<<: ',
  '---\n',
  '/*',
  '//',
  '```',
  '1e999',
  '!!binary ',
  '? ',
];
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  30,
  1e21,
  '',
  ' ',
  '__proto__',
  'constructor',
  '\0',
  [],
  {},
  [[]],
  [null],
  { a: 1 },
];

const splice = fc.tuple(
  fc.nat(),
  fc.nat(12),
  fc.oneof(fc.constantFrom('', ...SPLINTERS).map(Buffer.from), fc.uint8Array({ maxLength: 3 })),
);

function withBytesMangled(text) {
  return fc.tuple(fc.array(splice, { minLength: 1, maxLength: 4 }), fc.nat(9)).map(([splices, ending]) => {
    let bytes = Buffer.from(text);
    for (const [position, length, inserted] of splices) {
      const at = position % (bytes.length + 1);
      bytes = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + (length > 6 ? 0 : length))]);
    }
    return ending === 0 ? bytes.subarray(0, splices[0][0] % (bytes.length + 1)) : bytes;
  });
}

const slotsOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];

/** Still well-formed, with one value replaced or removed. */
function withValueMangled(text, format) {
  const original = parse(text);
  return fc.tuple(fc.nat(), fc.boolean(), fc.constantFrom(undefined, ...ODD_VALUES)).map(([position, atTop, odd]) => {
    const data = structuredClone(original);
    const slots = slotsOf(data).filter(([holder]) => !atTop || holder === data);
    const [holder, key] = slots[position % slots.length];
    holder[key] = odd;
    return Buffer.from(format(data));
  });
}

const asJsonAndYaml = (text) =>
  fc.oneof(
    ...[(data) => JSON.stringify(data, null, 1), stringify].flatMap((format) => [
      withBytesMangled(format(parse(text))),
      withValueMangled(text, format),
    ]),
  );

async function readMask(bytes) {
  const { mask } = await (await dicepress.openPictureBytes(bytes, NAME)).draw();
  expect(dicepress.isMask(mask)).toBe(true);
}

async function readPuzzles(bytes) {
  const saved = await dicepress.parsePuzzles(bytes, NAME);
  for (const { puzzle } of saved.filter(({ problems }) => problems.length === 0)) {
    expect((await dicepress.parsePuzzles(dicepress.formatPuzzles([puzzle]), NAME))[0].puzzle).toEqual(puzzle);
  }
  const [problem] = saved.flatMap(({ problems }) => problems);
  if (problem) throw problem;
  expect(saved).not.toEqual([]);
}

async function readCard(bytes) {
  const { total } = dicepress.scoreCard(await dicepress.parseScorecard(await decodeText(bytes, NAME), NAME));
  expect(Number.isInteger(total)).toBe(true);
}

async function readManifest(bytes) {
  const { options, pictures = [] } = await parseManifest(await decodeText(bytes, NAME), NAME);
  for (const picture of [{}, ...pictures])
    expect(() => checkPackOptions({ ...options, ...picture.options })).not.toThrow();
}

async function readTemplate(bytes) {
  const { colours, shade, numberSize, textScale } = await parseTemplate(await decodeText(bytes, NAME), NAME);
  for (const colour of Object.values(colours)) expect(colour).toMatch(/^#[\da-f]{6}$/);
  expect([shade, numberSize, textScale].every(Number.isFinite)).toBe(true);
}

const spreadsheet = textOf('mask.txt').replaceAll('.', ',').replaceAll('#', 'X,');
// Drawing the logo anew for each case would take most of the time.
const manifest = textOf('manifest.yaml').replace('template.json', 'black');
const template = textOf('template.json').replace('"logo.svg"', 'null');

test.each([
  ['masks', readMask, fc.oneof(withBytesMangled(textOf('mask.txt')), withBytesMangled(spreadsheet))],
  ['puzzles', readPuzzles, fc.oneof(asJsonAndYaml(textOf('puzzle.json')), withBytesMangled(textOf('puzzles.jsonl')))],
  ['cards', readCard, asJsonAndYaml(textOf('card.json'))],
  ['manifests', readManifest, asJsonAndYaml(manifest)],
  ['templates', readTemplate, asJsonAndYaml(template)],
])('mangled %s', async (_, read, files) => {
  const outcomes = new Set();
  const property = fc.asyncProperty(files, async (bytes) => {
    try {
      await read(bytes);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof dicepress.DicepressError)) throw error;
      expect([error.kind, error.message.slice(0, NAME.length)]).toEqual(['input', NAME]);
      expect(error.message).not.toMatch(/undefined|\[object |Invalid input/);
      outcomes.add('refused');
    }
  });
  await fc.assert(property, { seed: 7, numRuns: RUNS });
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
});
