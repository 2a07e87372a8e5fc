// The rules of Paint by Numbers.

import type { Look } from '../../../page/look/look.js';
import type { FlowBlock, Prose } from '../../../page/prose.js';
import type { Rules } from '../../../page/rules.js';
import { range } from '../../../page/shapes.js';
import { DICE } from '../dice.js';
import { isUpright, type Puzzle, playerCountsOf } from '../puzzle.js';
import { GAME_POINTS } from '../score.js';
import { finish, PATCHED_CORNER, PLAIN_CORNER, roll, seating, sheetCorner } from './rule-examples.js';

/** Each is explained where a sheet has it. */
const ADDITIONS: Record<string, (puzzle: Puzzle) => unknown> = {
  patches: ({ patches }) => patches,
  colour: ({ colours }) => colours,
  upright: isUpright,
  murals: ({ tile }) => tile,
};

function blocks(prose: Prose, puzzles?: readonly Puzzle[]): FlowBlock[] {
  const { finish: forFinishing, openTurn, openReroll } = GAME_POINTS;
  const any = (has: (puzzle: Puzzle) => unknown): boolean => puzzles?.some(has) ?? true;
  const together = any((puzzle) => playerCountsOf(puzzle).some((players) => players > 1));
  const additions = Object.keys(ADDITIONS).filter((name) => any(ADDITIONS[name]));
  const kept = (block: FlowBlock): FlowBlock => ({ ...block, keepWithNext: true });
  const steps = range(together ? 4 : 3).map((i) => prose.item(`rules.paint.turn${i + 1}`, {}, i + 1));
  // One example of the grid is enough: the one in patches, where the sheets have them.
  const inPatches = additions.includes('patches');
  return [
    prose.lead('rules.paint.intro'),
    prose.heading('rules.paint.sheet.name'),
    prose.text('rules.paint.sheet'),
    prose.text('rules.paint.headers'),
    ...(inPatches ? [] : [sheetCorner(prose, PLAIN_CORNER, 'rules.paint.sheet.example')]),
    ...additions.flatMap((name) => [
      prose.text(`rules.paint.${name}`),
      ...(name === 'patches' ? [sheetCorner(prose, PATCHED_CORNER, 'rules.paint.patches.example')] : []),
    ]),
    prose.heading('rules.paint.seats.name'),
    ...(together ? [prose.text('rules.paint.seats'), seating(prose)] : [prose.text('sheet.hint.solo')]),
    prose.heading('rules.paint.turn.name'),
    ...(together ? [kept(prose.text('rules.paint.turn'))] : []),
    ...steps.map((step, i) => (i < steps.length - 1 ? kept(step) : step)),
    roll(prose),
    prose.heading('rules.paint.end.name'),
    prose.text('rules.paint.end', { finish: forFinishing, turn: openTurn, reroll: openReroll }),
    finish(prose),
    prose.text('rules.paint.guess'),
    prose.heading('rules.paint.tips.name'),
    prose.text('rules.paint.tips'),
  ];
}

/** For these puzzles, or else for any. */
export function paintRules(look: Look, puzzles?: readonly Puzzle[]): Rules {
  return {
    title: look.say('paint.name'),
    facts: look.say('rules.paint.facts'),
    credit: look.say('paint.credit'),
    dice: DICE,
    blocks: (prose) => blocks(prose, puzzles),
  };
}
