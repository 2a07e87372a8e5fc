import { expect, it } from 'vitest';
import { assetText, host } from '../../src/core/host.js';
import { createRandom } from '../../src/core/random.js';
import { builtInFont, Font } from '../../src/page/look/font.js';
import { TEMPLATES } from '../../src/page/look/template.js';
import { LANGUAGES, loadWording } from '../../src/page/look/wording.js';

it.each([
  ['regular', 'Nunito_500Medium.ttf'],
  ['bold', 'Nunito_700Bold.ttf'],
  ['heavy', 'Nunito_900Black.ttf'],
])('the table of kerning sets %s text as the font itself does', (weight, file) => {
  const [tabled, plain] = [builtInFont('nunito', weight), new Font(host().assets.read(`fonts/${file}`))];
  const characters = [...JSON.parse(assetText(`fonts/${file}.json`)).characters];
  const random = createRandom('kerning');
  const jumbles = Array.from({ length: 500 }, () =>
    Array.from({ length: 2 + random.below(10) }, () => random.pick(characters)).join(''),
  );
  const phrases = LANGUAGES.flatMap((language) => Object.values(loadWording(language)));
  const differs = (text) => JSON.stringify(tabled.shape(text)) !== JSON.stringify(plain.shape(text));
  expect([...phrases, ...jumbles].filter(differs)).toEqual([]);
  expect(tabled.shape('To').width).toBeLessThan(tabled.shape('T').width + tabled.shape('o').width);
});

it.each([
  ['templates', TEMPLATES],
  ['templates/wording', LANGUAGES],
])('every file in %s is offered', (folder, names) => {
  const files = host()
    .assets.list(folder)
    .filter((file) => file.endsWith('.json'));
  expect(names.map((name) => `${name}.json`).sort()).toEqual(files.sort());
});
