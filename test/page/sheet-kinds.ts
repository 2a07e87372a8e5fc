// One puzzle of every kind that a sheet is laid out for. Pages do not check the rules, so none has to be generated.
import { notePuzzle, patchesPuzzle } from '../support/puzzles.js';

const striped = (crayons) => Array.from({ length: 12 }, (_, row) => crayons[row % crayons.length].repeat(12));
const coloured = (crayons) => ({ version: 2, colours: striped(crayons) });
const forPlayers = (players) => ({ turns: { [players]: 20 }, odds: { [players]: 0.8 } });

const JUNIOR = { version: 3, difficulty: 'junior', upright: true, rerolls: 6 };

export const KINDS = {
  plain: notePuzzle(),
  patches: patchesPuzzle({ turns: { 1: 20, 2: 19, 3: 20, 4: 20 } }),
  colour: notePuzzle(coloured('OYVNK')),
  // As an earlier release saved it: a game of five dice.
  junior: patchesPuzzle({ junior: true, rerolls: 6, turns: { 1: 13, 2: 14, 3: 14, 4: 16 }, ...coloured('RGBPA') }),
  upright: notePuzzle({ upright: true }),
  solo: patchesPuzzle({ upright: true, ...forPlayers(1) }),
  threeDice: patchesPuzzle({ ...JUNIOR, dice: 3, turns: { 1: 13, 2: 14, 3: 14, 4: 16 }, ...coloured('RGB') }),
  stars: patchesPuzzle({
    turns: { 1: 20, 2: 19, 3: 22, 4: 22 },
    stars: [14, 18],
    clue: 'It sings, but only at night.',
  }),
  two: patchesPuzzle({ ...forPlayers(2), stars: [9, 12], ...coloured('OYVNK') }),
  threePlain: notePuzzle(forPlayers(3)),
  mixed: patchesPuzzle({ ...JUNIOR, ...forPlayers(2), seats: ['junior', 'hard'], dice: [3, 5] }),
  mixedFour: patchesPuzzle({
    ...JUNIOR,
    ...forPlayers(4),
    seats: ['junior', 'hard', 'easy', 'junior'],
    dice: [3, 5, 5, 3],
  }),
};

export const muralOf = (columns, rows, changes = {}) =>
  Array.from({ length: columns * rows }, (_, i) =>
    patchesPuzzle({
      tile: { row: Math.floor(i / columns) + 1, column: (i % columns) + 1, rows, columns },
      ...coloured('OYVNK'),
      ...changes,
    }),
  );

const NAMES = ['Žofia Ångström-Quigley', 'Bo', 'Maximiliana', 'José'];

/** What a booklet holds of a class, with a table of each size. */
export const CLASS = {
  puzzles: [1, 2, 3, 4].map((players) =>
    patchesPuzzle({
      ...forPlayers(players),
      ...(players > 2 && coloured('OYVNK')),
      names: NAMES.slice(0, players),
      table: players > 1 ? `${players}` : undefined,
    }),
  ),
};
