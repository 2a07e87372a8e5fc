// Adds puzzles to the pack.

import { counted } from '../../core/text.js';
import { PACK_LIMIT, type Saved } from '../protocol.js';
import { showNews, showProblem } from './message.js';
import { change, work } from './work.js';

export function addToPack(puzzles: Saved[], secret: boolean): void {
  const added = puzzles.filter(({ text }) => !work.pack.some(({ saved }) => saved.text === text));
  if (added.length === 0) {
    showNews('That is in your pack already. “New numbers” makes another sheet of the same picture.');
  } else if (work.pack.length + added.length > PACK_LIMIT) {
    showProblem(`A pack made here holds up to ${PACK_LIMIT} puzzles; remove some first.`);
  } else {
    change({ pack: [...work.pack, ...added.map((saved) => ({ saved, secret }))] });
    showNews(`Added. Your pack now holds ${counted(work.pack.length, 'puzzle')}.`);
  }
}
