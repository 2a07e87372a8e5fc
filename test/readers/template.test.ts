import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { savePrintout } from '../../src/node/files/save.js';
import { builtInTemplate } from '../../src/page/look/template.js';
import { parseTemplate, readTemplate } from '../../src/page/look/template-file.js';
import { projectPath, workspace } from '../support/cli.js';

const FONT = readFileSync(projectPath('node_modules/@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf'));
const svg = (size) => `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 3 1"><path d="M0 0h3L0 1z"/></svg>`;

test('a template changes only what it names, and takes values as they were meant', async () => {
  const text = `
    extends: Large print
    colors: {accent: "#0AF", ink: 000000, paint: 123456, line: 1e3456}
    shade: 0,10
    hatch: yes
    font: Noto Sans
    logo:
    footer: 2027
    wording: {players.one: "{count} hero"}`;
  const base = builtInTemplate('large-print');
  const template = await parseTemplate(text, 'look.yaml');
  expect(template).toMatchObject({
    colours: { ...base.colours, accent: '#00aaff', ink: '#000000', paint: '#123456', line: '#1e3456' },
    ...{ shade: 0.1, hatch: true, numberSize: base.numberSize, footer: '2027', logo: undefined },
    wording: { 'players.one': '{count} hero' },
  });
  expect(template.font('bold').family).toBe('Noto Sans');
});

test('its font and logo are found beside it, and none of the three is ever overwritten', async () => {
  const { path } = workspace({
    'looks/club.json': String.raw`{"font": {"regular": "fonts\own.ttf"}, "logo": "../logo.svg"}`,
    'looks/fonts/own.ttf': FONT,
    'logo.svg': svg(''),
  });
  const { font, logo } = await readTemplate(path('looks/club.json'));
  expect([font('heavy').family, logo.width, logo.width / logo.height]).toEqual([
    'Noto Sans',
    900,
    expect.closeTo(3, 1),
  ]);
  for (const name of ['looks/club.json', 'looks/fonts/own.ttf', 'logo.svg']) {
    await expect(savePrintout(undefined, { save: path(name), force: true }, ['new'])).rejects.toThrow('an input');
  }
});

test('a logo is put on white, and one that declares a huge size is drawn small', async () => {
  const { path } = workspace({ 'logo.svg': svg('width="300000" height="100000"') });
  const { logo } = await parseTemplate('logo: logo.svg', path('look.yaml'));
  const pixels = await sharp(logo.png).raw().toBuffer();
  expect([logo.width, pixels[(10 * 900 + 10) * 3], pixels.at(-1)]).toEqual([900, 0, 255]);
});

test.each([
  ['colours:\n  accent: #0b7a5a', 'line 2: "colours.accent" is empty but must be a colour in quotes'],
  ['colours:\n  accent: teal', 'line 2: "colours.accent" is "teal" but must be a colour'],
  ['colours:\n  acent: "#000"', 'line 2: "colours.acent" is not a known key; did you mean "accent"?'],
  ['\naccent: "#000"', 'line 2: "accent" is not a known key; put it under "colours".'],
  ['\nextends: fancy', 'line 2: "extends" is "fancy" but must be "default"'],
  ['\ntextScale: 3', 'line 2: "textScale" is 3 but must be at most 1.5.'],
  ['\nfont: Comic Sans', 'line 2: the font "Comic Sans" is not built in'],
  ['\nfont: junk.txt', /line 2: .*junk.txt: this is not a font/],
  ['\nfont: cut.ttf', /line 2: .*cut.ttf: this is not a font/],
  ['\nlogo: junk.txt', /line 2: .*junk.txt: this is not an image/],
  ['\nlogo: gone.png', /line 2: .*gone.png: there is no such file/],
  [`\nfooter: ${'a'.repeat(161)}`, /line 2: "footer" .* limit of 160 characters/],
  ['wording:\n  pack.paeg: x', 'line 2: "wording.pack.paeg" is not a known key; did you mean "pack.page"?'],
  [
    'wording:\n  pack.page: Leaf {n}',
    'line 2: "wording.pack.page" has the blank {n}, which is never filled in; use {page}.',
  ],
])('%j is reported with its line', async (text, message) => {
  const { path } = workspace({ 'junk.txt': 'junk', 'cut.ttf': FONT.subarray(0, 2000) });
  await expect(parseTemplate(text, path('look.yaml'))).rejects.toThrow(message);
});
