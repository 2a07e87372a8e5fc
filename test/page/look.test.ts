import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { phrase } from '../../src/core/catalogue.js';
import { TEMPLATES } from '../../src/index.js';
import { localLanguage, localPaper } from '../../src/node/locale.js';
import { parsePaper } from '../../src/page/look/paper.js';
import { builtInTemplate } from '../../src/page/look/template.js';
import { parseTemplate } from '../../src/page/look/template-file.js';
import { parseLanguage } from '../../src/page/look/wording.js';
import { projectPath } from '../support/cli.js';

describe('paper', () => {
  it.each([
    ['A4', 210, 297],
    ['letter', 215.9, 279.4],
    ['6x9', 152.4, 228.6],
    ['8.5x11in', 215.9, 279.4],
    ['8.5" × 11"', 215.9, 279.4],
    ['150x200', 150, 200],
    ['21 x 29,7 cm', 210, 297],
    ['6inx200mm', 152.4, 200],
  ])('%s', (typed, width, height) => {
    expect(parsePaper(typed)).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height) });
  });

  it.each([
    ['b7', /not known/],
    ['constructor', /not known/],
    ['21x29.7', /no unit/],
    ['1x1', /from 90 to 1200 mm/],
    ['200x9000mm', /from 90 to 1200 mm/],
  ])('%s is refused', (typed, message) => {
    expect(() => parsePaper(typed)).toThrow(message);
  });
});

describe.skipIf(process.platform === 'win32')('the locale', () => {
  it.each([
    [{}, 'a4', 'en'],
    [{ LANG: 'C.UTF-8' }, 'a4', 'en'],
    [{ LANG: 'en_US.UTF-8' }, 'letter', 'en'],
    [{ LANG: 'fr_CA.UTF-8' }, 'letter', 'fr'],
    [{ LANG: 'de_DE@euro' }, 'a4', 'de'],
    [{ LANG: 'pl_PL.UTF-8' }, 'a4', 'en'],
    [{ LANG: 'en_US.UTF-8', LC_PAPER: 'en_GB.UTF-8' }, 'a4', 'en'],
    [{ LANG: 'de_DE.UTF-8', LC_ALL: 'es_MX.UTF-8' }, 'letter', 'es'],
  ])('%o gives %s and %s', (env, paper, language) => {
    expect([localPaper(env), localLanguage(env)]).toEqual([paper, language]);
  });
});

describe('wording', () => {
  it('takes a language with its region, and refuses one that it lacks', () => {
    expect(parseLanguage('DE-at')).toBe('de');
    expect(() => parseLanguage('xx')).toThrow('use de, en, es or fr');
  });

  it("does not look for blanks or patterns in users' text", () => {
    expect(phrase({ key: '{a} {b}' }, 'key', { a: '{b} $&', b: 1 })).toBe('{b} $& 1');
  });
});

it.each(TEMPLATES)("the %s template passes the checks on a designer's file", async (name) => {
  const { font, ...checked } = await parseTemplate(readFileSync(projectPath(`templates/${name}.json`), 'utf8'), name);
  const { font: builtInFont, ...builtIn } = builtInTemplate(name);
  expect(checked).toEqual(builtIn);
  expect(font('bold')).toBe(builtInFont('bold'));
});
