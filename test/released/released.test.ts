// fixtures/v1/surface.json was recorded from the first release. It is never rewritten.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as api from '../../src/index.js';
import { runningStudio } from '../studio/helpers.js';
import { fixture, projectPath, workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';
import { NOTE_MASK, notePuzzle } from '../support/puzzles.js';
import { exportsOf, flagsOf, JSON_RUNS, jsonShapeOf, replyShapeOf, requests, typesIn } from './surface.js';

const released = JSON.parse(readFileSync(fixture('v1/surface.json'), 'utf8'));
const puzzle = JSON.stringify(notePuzzle());
const runIn = (folder?) => async (args) => (await runHere(args, folder)).stdout;

function expectToKeep(facts, now) {
  expect(facts.length).toBeGreaterThan(0);
  expect(facts.filter((fact) => !now.includes(fact))).toEqual([]);
}

it('keeps the released exports', () => expectToKeep(released.exports, exportsOf(api)));

it('keeps the released types', () =>
  expectToKeep(released.types, typesIn(readFileSync(projectPath('src/index.ts'), 'utf8'))));

it.each(Object.entries(released.flags))('keeps the released flags of %s', async (command, flags) =>
  expectToKeep(flags, await flagsOf(runIn(), command)),
);

it.each(JSON_RUNS)('keeps the released JSON of %s', async (line) => {
  const { folder } = workspace({ 'puzzle.json': puzzle, 'card.json': readFileSync(fixture('tens-card.json')) });
  expectToKeep(released.json[line], await jsonShapeOf(runIn(folder), line));
});

describe('the studio', () => {
  const studio = runningStudio();
  const png = readFileSync(projectPath('images/examples/cat.png'));

  it.each(Object.entries(requests({ mask: NOTE_MASK.trim().split('\n'), puzzle, png })))(
    'keeps the released reply to %s',
    async (request, body) => expectToKeep(released.routes[request], await replyShapeOf(studio.url(), request, body)),
  );
});
