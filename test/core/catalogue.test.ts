import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ENGLISH } from '../../src/core/catalogue.js';
import { atLine, clauses, notice, placed, wordNotice } from '../../src/core/notice.js';
import { API_TERMS, sentenceOf } from '../../src/core/terms.js';
import { LANGUAGES } from '../../src/page/look/wording.js';
import { projectPath } from '../support/cli.js';

const catalogueOf = (code) => JSON.parse(readFileSync(projectPath(`templates/wording/${code}.json`), 'utf8'));

const sources = readdirSync(projectPath('src'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(tsx?|html)$/.test(path))
  .map((path) => ({ path, code: readFileSync(projectPath(`src/${path}`), 'utf8') }));

/** A key is written out in the code, or its start or end is, in a template such as `level.${name}`. */
function usedBy(files) {
  const code = files.map((file) => file.code).join('\n');
  const written = new Set(code.match(/(?<=['"])[\w.-]+(?=['"])/g));
  const patterns = [...new Set(code.match(/(?<=`)[\w.-]*(?:\$\{[^}`]+\}[\w.-]*)+(?=`)/g))]
    .filter(
      (template) => /[a-z]{3}[.-]\$|\.[a-z]+\$|\}[.-][a-z]{3}/.test(template) && !/^(notice|studio)\.\$/.test(template),
    )
    .map((template) => new RegExp(`^${template.replace(/\$\{[^}]+\}/g, '.*')}$`));
  return (key) => {
    const whole = key.replace(/:\w+$/, '').replace(/\.one$/, '');
    const names = [whole, whole.replace(/^(notice|studio)\./, '')];
    return names.some((name) => written.has(name) || patterns.some((pattern) => pattern.test(name)));
  };
}

const shapeOf = (text) => ({
  blanks: [...new Set(text.match(/\{[@=#]?\w+\}/g))].sort(),
  bold: text.split('*').length % 2,
});

it('has no key that the code does not use', () => {
  const isUsed = usedBy(sources);
  expect(['notice.unheard-of', 'studio.unheard-of', 'unheard.of'].filter(isUsed)).toEqual([]);
  expect(Object.keys(ENGLISH).filter((key) => !isUsed(key))).toEqual([]);
});

it('names no flag, but in the wording of the command line', () => {
  const isOutside = usedBy(sources.filter(({ path }) => !path.startsWith('cli/')));
  const flagged = Object.keys(ENGLISH).filter((key) => /(^|[\s"(])--[a-z]{2}/.test(ENGLISH[key]));
  expect(flagged.filter((key) => !key.endsWith(':cli') && isOutside(key))).toEqual([]);
});

it('names no command in the studio, and has a label there for each option that it names', () => {
  const isShown = usedBy(sources.filter(({ path }) => !/^(cli|node|public)\/|^studio\/server/.test(path)));
  const texts = Object.keys(ENGLISH)
    .filter((key) => key.startsWith('notice.') && !/:(cli|api)$/.test(key) && isShown(key))
    .map((key) => ENGLISH[`${key}:studio`] ?? ENGLISH[key]);
  expect(texts.filter((text) => /["`]dicepress [a-z{]/.test(text))).toEqual([]);
  const options = new Set(texts.join().match(/(?<=\{[@=])(?!option)\w+/g));
  expect([...options].filter((name) => !(`studio.option.${name}` in ENGLISH))).toEqual([]);
});

it('calls a pack by one name in German', () => {
  const notices = Object.entries(catalogueOf('de')).filter(([key]) => key.startsWith('notice.'));
  expect(notices.filter(([, text]) => /\bHeft/.test(text))).toEqual([]);
});

describe.each(LANGUAGES.filter((code) => code !== 'en'))('%s', (code) => {
  const catalogue = catalogueOf(code);

  it('has every key that a page or the studio can show', () => {
    const isShown = usedBy(sources.filter(({ path }) => !/^(cli|node|public)\/|^studio\/server/.test(path)));
    const wanted = Object.keys(ENGLISH).filter(
      (key) => !/:(cli|api)$/.test(key) && !(`${key}:studio` in ENGLISH) && isShown(key),
    );
    expect(wanted).toContain('notice.does-not-fit');
    expect(wanted.filter((key) => !catalogue[key])).toEqual([]);
  });

  it('has only keys that English has, with the same blanks', () => {
    expect(Object.keys(catalogue).filter((key) => !(key in ENGLISH))).toEqual([]);
    for (const key in catalogue) expect(shapeOf(catalogue[key]), key).toEqual(shapeOf(ENGLISH[key]));
  });

  it('says that it is model-translated', () => expect(catalogue.translation).toContain('model-translated'));
});

describe('a notice', () => {
  const inGerman = (told) => wordNotice(told, { ...API_TERMS, language: { code: 'de', wording: catalogueOf('de') } });

  it('is worded whole in a language: its places, lists and numbers too', () => {
    const told = placed(
      atLine('a.csv', 3),
      clauses(['x', notice('sheets', { count: 1 }), notice('sheets', { count: 2000 })], 'or'),
    );
    expect(sentenceOf(told)).toBe('a.csv, line 3: x, 1 sheet or 2,000 sheets');
    expect(inGerman(told)).toBe('a.csv, Zeile 3: x, 1 Blatt oder 2.000 Blätter');
  });

  it('keeps its code in every wording, and takes a template by that code', () => {
    const told = notice('too-few-spaces.gallery', { spaces: 3 }, { settings: { maxSpaces: 9 } });
    expect(told).toMatchObject({ code: 'too-few-spaces', option: 'maxSpaces' });
    const templates = { 'too-few-spaces': 'Not in {spaces}: {settings}' };
    expect(wordNotice(told, { ...API_TERMS, templates })).toBe('Not in 3: use { maxSpaces: 9 }');
  });
});
