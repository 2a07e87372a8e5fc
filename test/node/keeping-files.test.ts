// Nothing that dicepress did not write is lost, and nothing that it wrote is taken for a picture.

import { lstatSync, symlinkSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { sentenceOf } from '../../src/core/terms.js';
import { renderPdf, renderPng, renderSvg, savePrintout } from '../../src/index.js';
import { sourcesInFolder } from '../../src/make/pack/folder.js';
import { isOurs } from '../../src/node/files/ours.js';
import { workspace } from '../support/cli.js';

const PAGE = { width: 10, height: 10, shapes: [], bookmarks: [] };
const documentOf = (pageCount = 1) => ({
  title: 'T',
  id: 'x',
  language: 'en',
  pageCount,
  pages: () => Array(pageCount).fill(PAGE),
});
const printoutOf = (...suffixes) => ({
  name: 'rules',
  documents: suffixes.map((suffix) => ({ suffix, document: documentOf() })),
});
const WITH_ANSWERS = printoutOf(undefined, 'answers');

async function save(printout, out) {
  const notices = [];
  await savePrintout(printout, { out, onNotice: (told) => notices.push(told) });
  return notices;
}

describe.each(['pdf', 'png', 'svg'])('as %s', (type) => {
  test('other files are kept beside ours, and ours and empty ones are replaced', async () => {
    const [main, answers, old, older] = ['a', 'a-answers', 'a-answers-old', 'a-answers-old-2'].map(
      (name) => `${name}.${type}`,
    );
    const { path, files, read } = workspace({ [main]: '', [answers]: 'mine', [old]: 'mine too' });
    expect(await save(WITH_ANSWERS, path(main))).toMatchObject([
      { code: 'file-kept', places: [path(answers)], values: { kept: path(older) } },
    ]);
    expect(await save(WITH_ANSWERS, path(main))).toEqual([]);
    expect(files()).toEqual([older, old, answers, main]);
    expect([`${read(old)}`, `${read(older)}`]).toEqual(['mine too', 'mine']);
  });

  test('what an earlier run left is named, and stays', async () => {
    const { path, files } = workspace({ [`p-9.${type}`]: 'mine' });
    await save(printoutOf('1', '2', '3', 'answers', 'big'), path(`p.${type}`));
    const [{ values }] = await save(printoutOf('1', '2'), path(`p.${type}`));
    expect(sentenceOf(values.files)).toBe(`${path(`p-3.${type}`)} and ${path(`p-answers.${type}`)}`);
    expect(files()).toHaveLength(6);
  });
});

test('a file of ours that somebody has worked on is theirs, and the first release’s SVG is ours', async () => {
  const [pdf, png, svg] = [await renderPdf(documentOf()), await renderPng(PAGE), renderSvg(PAGE)];
  const update = `xref\n0 0\ntrailer\n<< /Prev 9 >>\nstartxref\n${pdf.length}\n%%EOF\n`;
  const { path, files } = workspace({
    'annotated.pdf': Buffer.concat([pdf, Buffer.from(update)]),
    'other.pdf': Buffer.from(Buffer.from(pdf).toString('latin1').replace('>dicepress<', '>something<'), 'latin1'),
    'edited.png': await sharp(png, { failOn: 'warning' }).keepMetadata().negate().toBuffer(),
    'edited.svg': `<?xml version="1.0"?>\n${svg}`,
    'released.svg': svg.replace(/<metadata>.*\n/, ''),
  });
  expect(files().filter((name) => isOurs(path(name)))).toEqual(['released.svg']);
  expect((await sharp(png).metadata()).comments).toEqual([{ keyword: 'Software', text: 'dicepress' }]);
});

test('runs that write into one folder at once choose different names', async () => {
  const { folder, files } = workspace();
  await Promise.all([1, 2, 3].map(() => save(printoutOf(undefined), `${folder}/`)));
  expect(files()).toEqual(['rules-2.pdf', 'rules-3.pdf', 'rules.pdf']);
});

test.skipIf(process.platform === 'win32')('links are written through, dangling or not', async () => {
  const { path, files, read } = workspace({ 'far/exam.svg': 'mine' });
  symlinkSync('far/new.svg', path('a.svg'));
  symlinkSync('far/exam.svg', path('a-answers.svg'));
  symlinkSync('loop.svg', path('loop.svg'));
  await save(WITH_ANSWERS, path('a.svg'));
  await expect(save(WITH_ANSWERS, path('loop.svg'))).rejects.toThrow('leads in a circle');
  expect([files(), `${read('far/exam-old.svg')}`]).toEqual([
    ['far/exam-old.svg', 'far/exam.svg', 'far/new.svg'],
    'mine',
  ]);
  expect(lstatSync(path('a.svg')).isSymbolicLink()).toBe(true);
});

test('a folder’s pictures are not our own pages', async () => {
  const { folder, path } = workspace({ 'cat.txt': '##\n##\n', 'drawing.svg': '<svg/>' });
  for (const name of ['look.png', 'sub/p.svg']) await save(WITH_ANSWERS, path(name));
  expect(await sourcesInFolder(folder)).toEqual([path('cat.txt'), path('drawing.svg')]);
});

test('what came up in drawing the pages is passed on', async () => {
  const told = { code: 'any', template: '', values: {}, places: [] };
  const printout = { name: 'a', documents: [{ document: { ...documentOf(), advice: () => [told] } }] };
  expect(await save(printout, workspace().path('a.svg'))).toEqual([told]);
});
