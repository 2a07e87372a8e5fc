// No option is passed over in silence, and advice names the place where a setting was made.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fixture, workspace } from '../support/cli.js';

const SAVED = readFileSync(fixture('note.json'), 'utf8');
const BARE = '--no-cover --no-rules --tens 0';
const run = (line, files = {}) => workspace({ 'a.json': SAVED, 'b.json': SAVED, ...files }).run(...line.split(' '));

it.each([
  [`pack a.json --junior ${BARE}`, /^a\.json: --junior has no effect here: a saved puzzle keeps its game/],
  [`pack a.json b.json --seats easy,hard ${BARE}`, /^--seats has no effect on 2 sheets/],
  [`pack a.json --colour ${BARE}`, /--colour has no effect/],
  [`pack key --players 1 --invert ${BARE}`, /^key: --invert has no effect/],
  [`pack --count 1 --players 1 --style fill ${BARE}`, /^--style has no effect/],
  [`pack a.json --advanced ${BARE}`, /--advanced has no effect here: there are no cards/],
  [`pack a.json --subtitle Hi ${BARE}`, /--subtitle has no effect here: there is no cover/],
  ['pack a.json --author Me --split', /--author has no effect here: --split/],
  ['pack a.json --cover-style full', /--cover-style has no effect.*--cover-image/],
  ['pack --no-sheets --junior', /--junior has no effect here: the pack has no Mystery Pictures/],
  ['paint key --players 1 --crop 1,1,5,5', /^key: --crop has no effect/],
  ['paint key --players 1 --basic', /--basic has no effect/],
  ['paint key --players 1 --junior --difficulty hard', /^--junior has no effect here: --difficulty names another/],
  ['mural key --tiles 2x1 --players 1 --invert', /--invert has no effect/],
  ['pictures key --paper a5', /--paper has no effect/],
  ['preview a.json --tiles 2x2', /--tiles has no effect/],
  ['tens --answers end', /--answers has no effect/],
  ['preview key --force', /--force has no effect/],
])('%s', async (line, told) => {
  const { code, stderr } = await run(line);
  expect([code, stderr.trim().split('\n')]).toEqual([0, [expect.stringMatching(told)]]);
});

it('says nothing of what a saved puzzle takes, or has already', async () => {
  expect((await run(`pack a.json --upright --difficulty normal --no-colour ${BARE}`)).stderr).toBe('');
});

it.each([
  ['defaults: {junior: true}\npictures: [a.json]', /^p\.yaml: a\.json: "junior" has no effect/],
  ['pictures: [{source: a.json, rerolls: 9}]', /^p\.yaml: a\.json: "rerolls" has no effect/],
  ['pictures: [a.json]\nbook: true\nmargin: 5', /^p\.yaml: .*"margin"/m],
  ['roster: names.txt\npictures: [{source: key, players: 4}]', /players.* has no effect here: the class list/],
  ['roster: names.txt\npictures: [{source: key, seats: [hard]}]', /seats.* has no effect here: the class list/],
  ['roster: names.txt\ncount: 2', /p\.yaml: "roster" decides how many sheets there are; leave "count" out/],
])('advice on %j names the manifest and its key', async (manifest, told) => {
  const { stderr } = await run(`pack p.yaml ${BARE}`, { 'p.yaml': manifest, 'names.txt': 'Ann' });
  expect(stderr).toMatch(told);
});

it.each([
  ['defaults: {seats: [junior, hard]}\npictures: [{source: key, difficulty: easy}]', '', 'easy for 2'],
  ['defaults: {seats: [easy, hard]}\npictures: [{source: key, players: 1}]', '', 'easy for 1'],
  [
    'defaults: {difficulty: hard, players: 1}\npictures: [{source: key, seats: [junior, easy]}]',
    '',
    'junior,easy for 2',
  ],
  [
    'defaults: {players: 1}\nchapters: [{title: A, defaults: {seats: [easy, hard]}, pictures: [key]}]',
    '',
    'easy,hard for 2',
  ],
  ['defaults: {difficulty: hard, players: 1}\npictures: [key]', ' --seats junior,easy', 'junior,easy for 2'],
  ['defaults: {seats: [junior, hard]}\npictures: [key]', ' --difficulty easy', 'easy for 2'],
])('seats and a level outrank each other by their places in %j%s', async (manifest, beside, game) => {
  const { stdout, stderr } = await run(`pack p.yaml ${BARE} --json${beside}`, { 'p.yaml': manifest });
  expect(stdout, stderr).not.toBe('');
  const { seats, difficulty, turns } = JSON.parse(stdout);
  expect(`${seats ?? difficulty} for ${Object.keys(turns)}`).toBe(game);
});
