import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { CRAYONS } from '../../src/core/crayons.js';
import { notice } from '../../src/core/notice.js';
import { choices } from '../../src/studio/jobs/choices.js';
import { inPageWords } from '../../src/studio/web/words/advice.js';
import { NOTICES, OWN_ENGLISH } from '../../src/studio/web/words/notices.js';
import { PHRASES } from '../../src/studio/web/words/phrases.js';
import { capitalised, setLanguage, TRANSLATED } from '../../src/studio/web/words/say.js';
import { projectPath } from '../support/cli.js';

const slotsOf = (text) => [...text.matchAll(/\{\w+\}/g)].map(String).sort();

afterEach(() => setLanguage('en'));

it('translates every phrase of the page and every name that it offers, with the same slots', async () => {
  const page = readFileSync(projectPath('src/studio/web/index.html'), 'utf8')
    .replace(/^.*<body/s, '')
    .replace(/<(\w+) translate="no".*?<\/\1>/gs, '');
  const written = [...page.matchAll(/>([^<]+)<|(?:aria-label|title|placeholder|alt)="([^"]+)"/g)]
    .map(([, text, attribute]) => (text ?? attribute).trim())
    .filter((text) => /\p{L}/u.test(text));
  const { levels, templates, gallery, languages } = await choices();
  const names = [...levels, ...Object.values(CRAYONS)].map(({ name }) => name);
  const offered = [...names, ...templates, ...gallery.map(({ tags }) => tags[0])];
  const phrases = [...written, ...offered.map((name) => capitalised(name.replace('-', ' ')))];
  expect(written).toContain('Use this part');
  expect(phrases.filter((phrase) => !(phrase in PHRASES))).toEqual([]);
  expect(languages.toSorted()).toEqual(['en', ...TRANSLATED].sort());
  for (const [english, translations] of Object.entries(PHRASES)) {
    expect(translations.map(slotsOf), english).toEqual(TRANSLATED.map(() => slotsOf(english)));
  }
});

it('words only notices that the engine has', () => {
  const engine = readdirSync(projectPath('src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !/^studio.web/.test(path))
    .map((path) => readFileSync(projectPath(`src/${path}`), 'utf8'))
    .join();
  expect(Object.keys({ ...NOTICES, ...OWN_ENGLISH }).filter((code) => !engine.includes(`'${code}'`))).toEqual([]);
});

it('translates a notice whole or not at all', () => {
  const refusal = (cause) => notice('does-not-fit', { cause }, { settings: { turns: 20 } });
  setLanguage('de');
  expect(inPageWords(refusal(notice('too-many-spaces', { spaces: 52, difficulty: 'hard' })))).toBe(
    '52 Malfelder sind auf Stufe Schwer zu viele für die erlaubten Züge; wähle „Züge höchstens“ 20.',
  );
});
