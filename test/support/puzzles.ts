// Puzzles for tests that are about something else.
import { readFileSync } from 'node:fs';
import { fixture } from './cli.js';

export const notePuzzle = (changes = {}) => ({ ...JSON.parse(readFileSync(fixture('note.json'), 'utf8')), ...changes });
export const patchesPuzzle = (changes = {}) => ({
  ...JSON.parse(readFileSync(fixture('patches.json'), 'utf8')),
  ...changes,
});
export const NOTE_MASK = readFileSync(fixture('note.txt'), 'utf8');
