// Takes the fonts and icons that dicepress uses from their packages, with their licences. Whole, those are 50 MB.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { create } from 'fontkit';
import { projectPath } from './bundle.mjs';

const FONTS = {
  nunito: ['500Medium/Nunito_500Medium.ttf', '700Bold/Nunito_700Bold.ttf', '900Black/Nunito_900Black.ttf'],
  'noto-sans': [
    '400Regular/NotoSans_400Regular.ttf',
    '700Bold/NotoSans_700Bold.ttf',
    '800ExtraBold/NotoSans_800ExtraBold.ttf',
  ],
};

const installed = (path) => projectPath(`node_modules/${path}`);

/** Printable ASCII, and the letters and signs of the built-in wording. */
function usualCharacters() {
  const folder = projectPath('templates/wording');
  const wording = readdirSync(folder)
    .flatMap((file) => Object.entries(JSON.parse(readFileSync(join(folder, file), 'utf8'))))
    .flatMap(([key, phrase]) => (/^(notice|studio)\./.test(key) ? [] : phrase));
  const ascii = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  return [...new Set([...ascii, ...wording.join('').match(/[\p{Script=Latin}\p{P}×]/gu)])];
}

/** See `Kerning` in src/page/look/font.ts. A row is shaped as one text, which is much quicker than pair by pair. */
function kerningOf(file, characters) {
  const face = create(readFileSync(file));
  const known = characters.filter((character) => face.hasGlyphForCodePoint(character.codePointAt(0)));
  const rowOf = (first) => {
    const text = known.map((second) => first + second).join('');
    const { glyphs, positions } = face.layout(text, { liga: false, clig: false, calt: false }, 'latn');
    return known.map((_, i) => positions[2 * i].xAdvance - glyphs[2 * i].advanceWidth);
  };
  return { characters: known.join(''), pairs: known.map(rowOf) };
}

function copyFonts(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [family, files] of Object.entries(FONTS)) {
    const source = (file) => installed(`@expo-google-fonts/${family}/${file}`);
    for (const file of files) copyFileSync(source(file), join(folder, basename(file)));
    copyFileSync(source('LICENSE_FONT'), join(folder, `LICENSE-${family}.txt`));
  }
  const characters = usualCharacters();
  for (const font of FONTS.nunito.map((file) => join(folder, basename(file)))) {
    writeFileSync(`${font}.json`, JSON.stringify(kerningOf(font, characters)));
  }
}

/** The set deprecates its logos, and a few of them lack the tag. */
const isBrand = ({ tags, deprecated }) => deprecated || tags.includes('Brand / Logo');

function pathOf(name) {
  const svg = readFileSync(installed(`@mdi/svg/svg/${name}.svg`), 'utf8');
  const [, path] = /viewBox="0 0 24 24"><path d="([^"]+)" ?\/><\/svg>/.exec(svg) ?? [];
  if (!path) throw new Error(`The icon ${name} is not one path in a square of 24.`);
  return path;
}

function packIcons(folder) {
  mkdirSync(folder, { recursive: true });
  const all = JSON.parse(readFileSync(installed('@mdi/svg/meta.json'), 'utf8'));
  const icons = all.filter((icon) => !isBrand(icon)).map(({ name, aliases, tags }) => ({ name, aliases, tags }));
  const brands = all.filter(isBrand).map(({ name }) => name);
  const paths = Object.fromEntries(icons.map(({ name }) => [name, pathOf(name)]));
  writeFileSync(join(folder, 'names.json'), JSON.stringify({ icons, brands }));
  writeFileSync(join(folder, 'paths.json'), JSON.stringify(paths));
  copyFileSync(installed('@mdi/svg/LICENSE'), join(folder, 'LICENSE.txt'));
  // The set's own notice only links to this licence, which asks to be passed on whole.
  copyFileSync(installed('sharp/LICENSE'), join(folder, 'LICENSE-Apache-2.0.txt'));
}

export function buildAssets(folder) {
  copyFonts(join(folder, 'fonts'));
  packIcons(join(folder, 'icons'));
}
