import { describe, expect, it } from 'vitest';
import { colouredMaskOf, maskOf, paintNumbers, puzzleId } from '../../src/index.js';
import { jsonLines, workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';
import { patchesPuzzle } from '../support/puzzles.js';

const QUICK = '--json --answers none --seed s';
const BARE = `${QUICK} --tens 0 --no-cover --no-contents --no-rules --no-credits`;
const largest = (puzzle) => Math.max(...paintNumbers(puzzle));
const longest = (puzzle) => Math.max(...Object.values<number>(puzzle.turns));

function desk(files = {}) {
  const space = workspace(files);
  const run = (line: string) => runHere(line.split(' '), space.folder);
  return { ...space, run, puzzles: async (line: string) => jsonLines((await run(line)).stdout) };
}

describe('a saved puzzle as a picture', () => {
  it('hands on its picture, words and bounds to paint and pack, under what is given', async () => {
    const { puzzles } = desk();
    const [saved] = await puzzles(
      `paint key --patches --colour --max-number 8 --players 2 --title T --save a.json ${QUICK}`,
    );
    const again = [
      ...(await puzzles(`paint a.json --count 2 ${QUICK}x`)),
      ...(await puzzles(`pack a.json --count 2 ${BARE}`)),
    ];
    expect(new Set(again.map(puzzleId)).size).toBe(4);
    for (const puzzle of again) {
      expect(puzzle).toMatchObject({ title: 'T', answer: 'key', maxNumber: 8, version: 2 });
      expect([colouredMaskOf(puzzle), Object.keys(puzzle.turns)]).toEqual([colouredMaskOf(saved), ['2']]);
      expect(largest(puzzle)).toBeLessThanOrEqual(8);
    }
    const [plain] = await puzzles(`paint a.json --no-patches --no-colour --min-number 9 ${QUICK}`);
    expect([plain.version, maskOf(plain)]).toEqual([1, maskOf(saved)]);
    expect(Math.min(...paintNumbers(plain))).toBeGreaterThanOrEqual(9);
  });

  it('keeps its own headers, and is refused if they give no sums to paint', async () => {
    const { puzzles, run } = desk();
    const rows = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6];
    await run(`paint cat --patches --players 1 --row-headers ${rows} --save a.json ${QUICK}`);
    const [again] = await puzzles(`paint a.json ${QUICK}x`);
    expect([again.rowHeaders, again.columnHeaders.at(-1)]).toEqual([rows, 12]);
    expect((await run(`paint cat --row-headers ${rows.map((row) => row + 25)}`)).stderr).toMatch(
      /cat: these headers give sums from \d+ to \d+, not within 1 to 24; change --row-headers/,
    );
    expect((await run(`paint cat --row-headers ${rows} --numbering classic`)).code).toBe(2);
  });
});

it('paint --count goes round the good pictures, and picks different secret ones', async () => {
  const { puzzles, run } = desk({ 'tiny.txt': '##\n#.\n' });
  const { stdout, stderr } = await run(`paint key tiny.txt moon --count 5 --players 1 ${QUICK}`);
  expect(jsonLines(stdout).map(({ answer }) => answer)).toEqual(['key', 'moon', 'key', 'moon', 'key']);
  expect(stderr.match(/tiny.txt/g)).toHaveLength(1);
  expect(new Set((await puzzles(`paint --count 4 --players 1 ${QUICK}`)).map(({ answer }) => answer)).size).toBe(4);
});

describe('an edited budget', () => {
  it('is warned of by print and pack, until check renews its odds', async () => {
    const { run, puzzles, write, read } = desk();
    const [puzzle] = await puzzles(`paint cat --patches --players 4 ${QUICK}`);
    const turns = { 4: puzzle.turns[4] - 3 };
    write('a.json', JSON.stringify({ ...puzzle, turns }));
    for (const line of ['print a.json', `pack a.json ${BARE}`]) {
      expect((await run(line)).stderr).toContain('a.json: it was edited after its odds were measured');
    }
    await run('check a.json --save b.json --keep-turns');
    const renewed = JSON.parse(`${read('b.json')}`);
    expect(renewed.turns).toEqual(turns);
    expect(renewed.odds[4]).toBeLessThan(puzzle.odds[4] - 0.1);
    expect((await run('print b.json')).stderr).toBe('');
  });

  it('can be chosen from the chances by turn of both players', async () => {
    const puzzle = patchesPuzzle();
    const { stdout } = await desk({ 'a.json': JSON.stringify(puzzle) }).run('check a.json');
    const cells = (label: string) => stdout.split(label)[1].split('\n')[0].trim().split(/ +/);
    const row = cells(`by turn ${puzzle.turns[4]} `);
    expect(stdout).toMatch(/steady player +casual player/);
    expect(row[3]).toBe(`${cells('Chance to win')[3]}*`);
    expect(Number.parseInt(row[7], 10)).toBeLessThan(Number.parseInt(row[3], 10));
  });
});

describe('a secret pick', () => {
  it('prefers pictures that fit 22 turns', async () => {
    const made = await desk().puzzles(`pack --count 7 --players 4 --min-number 10 --max-number 20 ${BARE}`);
    expect(new Set(made.map(({ answer }) => answer)).size).toBe(7);
    expect(Math.max(...made.map(longest))).toBeLessThanOrEqual(22);
  });

  it('is refused with a way out that works', async () => {
    const { run } = desk();
    const [, wayOut] = (await run('paint --turns 3 --seed s')).stderr.match(/No gallery picture.*; use (.*)\.$/m) ?? [];
    expect((await run(`paint ${wayOut} ${QUICK}`)).code).toBe(0);
  });
});

describe('a pack', () => {
  it('lets junior outrank the level of the defaults, and keeps their bounds', async () => {
    const manifest = { defaults: { difficulty: 'hard', turns: 30, maxNumber: 9, players: 1 }, pictures: ['cat'] };
    const [puzzle] = await desk({ 'p.json': JSON.stringify(manifest) }).puzzles(`pack p.json --junior ${BARE}`);
    expect(puzzle).toMatchObject({ difficulty: 'junior', maxNumber: 9, version: 3 });
  });

  it('aims at the odds in patches and colour, also with a picture that it uses again', async () => {
    const made = await desk().puzzles(`pack cat --count 2 --patches --colour --odds 60 --players 2 ${BARE}`);
    expect(made.map(({ odds }) => Math.abs(odds[2] - 0.6) < 0.031)).toEqual([true, true]);
    expect(colouredMaskOf(made[1])).toEqual(expect.arrayContaining(colouredMaskOf(made[0]) ?? ['none']));
  });
});
