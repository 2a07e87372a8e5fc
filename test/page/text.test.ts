// bars.ttf is a variable font of plain bars, as many units wide as a tenth of the weight, whose default is 100. It has
// Hebrew, 生日快乐, brackets, "I" and five Arabic letters with an initial mim and a lam-alef, but no digits.
import { beforeAll, describe, expect, it } from 'vitest';
import { loadLayout, paintPictures } from '../../src/index.js';
import { Look } from '../../src/page/look/look.js';
import { parseTemplate } from '../../src/page/look/template-file.js';
import { paragraph } from '../../src/page/paragraph.js';
import { glyphsOf, line, runsOf, widthOf } from '../../src/page/text.js';
import { streamPdf } from '../../src/render/pdf.js';
import { renderSvg } from '../../src/render/svg.js';
import { projectPath } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';

let look: Look;
beforeAll(async () => {
  look = new Look(await parseTemplate('{"font": "bars.ttf"}', projectPath('test/fixtures/look.json')), 'en');
});

const set = (words, style = {}) => line(look, words, 10, 20, { size: 12, ...style });
const pageOf = (shapes) => ({ width: 200, height: 100, shapes: [{ kind: 'group', tag: 'P', shapes }], bookmarks: [] });
/** What the eye sees from left to right, read from the glyphs that are drawn. */
const seen = (text) =>
  runsOf(text)
    .flatMap((run) => glyphsOf(run).glyphs.map(({ id }) => run.font.face.stringsForGlyph(id)[0]))
    .join('');
const backwards = (word) => [...word].reverse().join('');
const [HANUKKAH, HAPPY] = ['חנוכה', 'שמח'];

async function pdfOf(shapes) {
  const chunks = [];
  const document = { title: 't', id: '', language: 'en', pageCount: 1, pages: () => [pageOf(shapes)] };
  for await (const chunk of streamPdf(document)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

describe('mixed directions', () => {
  it.each([
    [`${HANUKKAH} 2026`, `2026 ${backwards(HANUKKAH)}`],
    [`${HANUKKAH} (${HAPPY})`, `(${backwards(HAPPY)}) ${backwards(HANUKKAH)}`],
    [`Dan: ${HANUKKAH} ${HAPPY} 7!`, `Dan: 7 ${backwards(HAPPY)} ${backwards(HANUKKAH)}!`],
    [`${HAPPY} (Dan Lee) 3-4!`, `!3-4 (Dan Lee) ${backwards(HAPPY)}`],
    [`\u200FDan ${HAPPY}`, `${backwards(HAPPY)} Dan`],
  ])('%s', (typed, expected) => expect(seen(set(typed))).toBe(expected));

  it('wraps in reading order, and every row keeps the direction of its paragraph', () => {
    const { shapes } = paragraph(look, `${HANUKKAH} 2026 Daniela ${HAPPY}!`, 27, { size: 12 });
    expect(shapes.map(seen)).toEqual([`2026 ${backwards(HANUKKAH)}`, `!${backwards(HAPPY)} Daniela`]);
    expect(shapes[0].x + widthOf(shapes[0])).toBeCloseTo(shapes[1].x + widthOf(shapes[1]));
  });

  it('puts a bold word in its place', () => {
    const [row] = paragraph(look, `*${HANUKKAH}* ${HAPPY}`, 100, { size: 12, emphasis: true }).shapes;
    expect(seen(row)).toBe(backwards(`${HANUKKAH} ${HAPPY}`));
    expect(runsOf(row).at(-1).font).toBe(look.fonts.own('heavy'));
  });

  it('lets the joiners decide the shape of a letter', () => {
    const mim = (word) => glyphsOf(runsOf(set(word))[0]).glyphs.at(-1).id;
    expect(mim('مه')).not.toBe(mim('م'));
    expect(mim('م\u200Cه')).toBe(mim('م'));
    expect(mim('م\u200D')).toBe(mim('مه'));
  });

  it.each([`${HANUKKAH} (${HAPPY}) ${HAPPY}`, 'هلام', '生日快乐'])(
    '%s copies out of a PDF and an SVG',
    async (typed) => {
      // The same brackets, unmirrored, come first in the file.
      const shapes = [{ ...set('(I)'), y: 60 }, set(typed)];
      expect((await readPdf(await pdfOf(shapes))).pages[0].text).toBe(`(I) ${typed}`);
      expect(renderSvg(pageOf(shapes))).toContain(`>${typed}</text>`);
    },
  );
});

describe('fonts', () => {
  it('falls back for each run, and never within a word that one font has', () => {
    const families = (words) => runsOf(set(words)).map(({ text, font }) => [text, font.family]);
    expect(families('生日快乐 7')).toEqual([
      ['生日快乐 ', 'Bars'],
      ['7', 'Noto Sans'],
    ]);
    expect(families('Ida')).toEqual([['Ida', 'Noto Sans']]);
  });

  it('sets a variable font at each weight, and embeds each', async () => {
    const lines = ['regular', 'bold', 'heavy'].map((weight) => set('I', { weight }));
    const stem = ({ font }) => font.face.glyphForCodePoint(73).path.bbox.width;
    expect(lines.map(stem)).toEqual([40, 70, 90]);
    expect((await pdfOf(lines)).toString('latin1').match(/\/Length1|\/Filter/g).length).toBeGreaterThan(
      (await pdfOf([lines[0], lines[0], lines[0]])).toString('latin1').match(/\/Length1|\/Filter/g).length + 2,
    );
  });

  it.each([
    ['Mia 🎂 is ★ 7', 'Mia is 7', '🎂 ★'],
    ['We 👨\u200D👩\u200D👧 in 🇫🇷👍🏽', 'We in', '👨\u200D👩\u200D👧 🇫🇷 👍🏽'],
    ['Now 7\uFE0F\u20E3\u3000❤\uFE0F', 'Now 7', '\u20E3 ❤'],
  ])('prints %s without its symbols, and says so once', async (title, printed, symbols) => {
    const layout = await loadLayout();
    expect(line(layout.look, title, 0, 0, { size: 12 }).text).toBe(printed);
    expect(layout.look.fonts.untold()).toMatchObject([{ code: 'symbols-left-out', values: { symbols } }]);
    expect(layout.look.fonts.untold()).toEqual([]);
  });

  it('makes a sheet despite an emoji, but not despite a missing letter', async () => {
    const paint = async (title) => paintPictures(['cat'], await loadLayout(), { title, seed: '1', players: 1 });
    const { made, notices } = await paint('Mia 🎂');
    expect([made[0].puzzle.title, notices[0]]).toEqual(['Mia 🎂', expect.stringContaining('No font has 🎂')]);
    expect((await paint('🎂 猫')).problems[0].message).toContain('the font has no "猫"');
  });
});
