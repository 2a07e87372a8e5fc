import { describe, expect, it } from 'vitest';
import { download, engine } from './helpers.js';
import { openTab, storedBy } from './page.js';

const partOf = (stored, name) => JSON.parse(stored[`dicepress.${name}`]);

describe.each(['v1', 'v2'])('the work that %s stored', (release) => {
  const before = storedBy(release);

  it('opens on the workbench as it was, and makes its sheet', async () => {
    const { work, puzzle } = await openTab(storedBy(release));
    for (const name of ['mask', 'words', 'placement', 'page', 'booklet', 'aids'])
      expect(work[name], name).toEqual(partOf(before, name));
    expect(work.source.picture.drawings).toEqual(partOf(before, 'source').picture.drawings);
    const { players, seed } = partOf(before, 'game');
    expect(await puzzle()).toMatchObject({
      ...partOf(before, 'words'),
      seed,
      turns: { [players]: expect.any(Number) },
    });
  });

  it('binds the very puzzles that were collected', async () => {
    const { packRequest } = await openTab(storedBy(release));
    const lines = `${(await download(packRequest(), 'puzzles')).bytes}`.trim().split('\n');
    const collected = partOf(before, 'pack').map(({ saved }) => JSON.parse(saved.text));
    expect(new Set(lines.map((line) => JSON.parse(line)))).toEqual(new Set(collected));
  });

  it('names its gallery pictures in the language of the day', async () => {
    const { work, change, packRequest } = await openTab(storedBy(release));
    change({ page: { ...work.page, lang: 'de' } });
    expect(packRequest().content.answers).toContain('Eule');
  });
});

it('opens the colours, owners, drawings and first screen of v2, and leaves the form to the generator', async () => {
  const before = storedBy('v2');
  const { work } = await openTab(storedBy('v2'));
  for (const name of ['colours', 'owners', 'drawings']) expect(work[name], name).toEqual(partOf(before, name));
  expect(work.pack.map(({ secret }) => secret)).toEqual([false, true, false]);
  expect(work.quick).toMatchObject({
    surprise: { theme: 'animals', game: { difficulty: 'hard' } },
    'my-picture': { origin: { source: 'rocket' } },
    mural: { name: 'BO' },
    rules: { of: 'tens' },
  });
  expect(work.quick.surprise.game).not.toHaveProperty('patches');
});

it('loses only the part that is damaged', async () => {
  const before = storedBy('v2');
  const { work, benchRequest } = await openTab({ ...before, 'dicepress.source': '{"cut', 'dicepress.game': '[7]' });
  expect([work.mask, work.pack.length]).toEqual([partOf(before, 'mask'), 3]);
  expect((await engine.preview({ request: benchRequest() })).pages).toBe(1);
});
