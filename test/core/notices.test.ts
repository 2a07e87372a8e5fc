import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DicepressError, naming } from '../../src/core/errors.js';
import { notice } from '../../src/core/notice.js';
import { describeNotice, makePack, makePuzzle } from '../../src/index.js';
import { inPageWords } from '../../src/studio/web/words.js';
import { projectPath, workspace } from '../support/cli.js';
import { NOTE_MASK } from '../support/puzzles.js';

const mask = NOTE_MASK.trim().split('\n');
const sources = readdirSync(projectPath('src'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({
    path,
    code: readFileSync(projectPath(`src/${path}`), 'utf8').replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, ''),
  }));

it('no file of the engine speaks of a flag', () => {
  const engine = sources.filter(({ path }) => !/^(cli|studio)\//.test(path) && path !== 'core/terms.ts');
  // That one is Node's own.
  const speaking = engine.filter(({ code }) => /[\s'"`(]--(?!input-type)[a-z]{2}/.test(code.replace(/help: .*/g, '')));
  expect(engine.length).toBeGreaterThan(100);
  expect(speaking.map(({ path }) => path)).toEqual([]);
});

describe('a refusal', () => {
  const asked = { players: 1, turns: 3, seed: 'a', patches: false };
  let error: DicepressError;
  try {
    makePuzzle({ mask, source: 'note.txt' }, asked);
  } catch (thrown) {
    error = thrown;
  }
  const cause = 'note.txt: 20 paint spaces do not fit in 3 turns at level normal';
  const { turns } = error.settings;

  it('holds settings that work', () => {
    expect(error).toMatchObject({ kind: 'input', code: 'does-not-fit', option: 'turns' });
    expect(makePuzzle({ mask }, { ...asked, ...error.settings }).puzzle.turns[1]).toBeLessThanOrEqual(turns);
  });

  it('is worded by each front end', () => {
    expect(error.message).toBe(`${cause}; use --turns ${turns}.`);
    expect(describeNotice(error.notice)).toBe(`${cause}; use { turns: ${turns} }.`);
    expect(inPageWords(error.notice)).toBe(`${cause.replace('normal', 'Normal')}; choose “Most turns” ${turns}.`);
  });

  it('survives being sent', () => {
    const arrived = new DicepressError(JSON.parse(JSON.stringify(structuredClone(error.notice))));
    expect(arrived).toBeInstanceOf(DicepressError);
    expect([arrived.message, arrived.settings]).toEqual([error.message, error.settings]);
  });
});

it("leaves users' text alone, however much it looks like a flag or a slot", () => {
  const error = naming(
    '{@turns} --turns.png',
    new DicepressError(notice('not-a-child', { words: '{settings} $& --crop' })),
  );
  expect(inPageWords(error.notice)).toBe(
    '{@turns} --turns.png: {settings} $& --crop is not taken for a child, and is left out.',
  );
});

it.each([
  ['pictures: [{source: note.txt, turns: 3}]', { turns: 30 }, /; set "turns" to \d+ on this picture\.$/],
  ['defaults: {turns: 3}\npictures: [note.txt]', {}, /; set "turns" to \d+ under "defaults"\.$/],
  ['defaults: {turns: 30}\npictures: [note.txt]', { turns: 3 }, /; use --turns \d+\.$/],
])('advice on %j with %j names the place that decides', async (manifest, options, advice) => {
  const space = workspace({ 'pack.yaml': manifest, 'note.txt': NOTE_MASK });
  const { problems } = await makePack([space.path('pack.yaml')], { ...options, players: 1, patches: false });
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(advice)]);
});
