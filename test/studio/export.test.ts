import { expect, it } from 'vitest';
import { licencesOf } from '../../scripts/licences.mjs';
import { workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';

it('writes one page of at most 12 MB with its licences, and replaces only a page of its own', async () => {
  const { folder, read, files } = workspace({ 'index.html': '<p>My site</p>' });
  const first = await runHere(['studio', '--export', 'index.html', '--json'], folder);
  expect(first).toEqual({
    code: 0,
    stdout: '{"file":"index.html"}\n',
    stderr: expect.stringContaining('index-old.html'),
  });
  expect(await runHere(['studio', '--export', 'index.html'], folder)).toMatchObject({ code: 0, stderr: '' });
  expect([files(), `${read('index-old.html')}`]).toEqual([['index-old.html', 'index.html'], '<p>My site</p>']);

  const page = read('index.html');
  expect(page.length).toBeLessThanOrEqual(12_000_000);
  const [, licences] = /id="licences".*?<pre[^>]*>([^<]+)<\/pre>/s.exec(`${page}`);
  for (const holder of ['dicepress', 'SIL OPEN FONT LICENSE', 'Apache License', 'pdfkit', 'fontkit', 'fflate', 'zod'])
    expect(licences).toContain(holder);
  for (const notice of [/^dfa .*\s+MIT License/m, /Copyright 2013 Google Inc/, /libde265[\s\S]*GNU LESSER GENERAL/])
    expect(licences).toMatch(notice);
});

it('refuses a name that a browser would not open', async () => {
  const { folder, files } = workspace();
  const { code, stderr } = await runHere(['studio', '--export', 'studio.pdf'], folder);
  expect([code, stderr, files()]).toEqual([2, expect.stringContaining('end the name in .html'), []]);
});

it('is not built with a package that names a licence and holds no notice', () => {
  const { path } = workspace({ 'node_modules/bare/package.json': '{"name": "bare", "license": "MIT"}' });
  const output = [{ moduleIds: [path('node_modules/bare/index.js')] }];
  expect(() => licencesOf(output)).toThrow('bare comes without a licence notice');
});
