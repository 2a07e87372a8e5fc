// The rules of Paint by Numbers.

import type { Look } from '../../../page/look/look.js';
import type { FlowBlock, Prose } from '../../../page/prose.js';
import type { Rules } from '../../../page/rules.js';
import { range } from '../../../page/shapes.js';
import { DICE } from '../dice.js';
import { PLAYER_COUNTS, type Puzzle } from '../puzzle.js';
import { GAME_POINTS } from '../score.js';
import { hasShapes, isSolo, knownPlayers } from './ownership.js';
import { finish, PATCHED_CORNER, PLAIN_CORNER, roll, seating, shapedNumbers, sheetCorner } from './rule-examples.js';
import { playersPhrase } from './sheet-heading.js';
import { hasMarks, kindOf, type SheetKind } from './sheet-kind.js';

const runsFromOne = (headers: readonly number[]): boolean => headers.every((header, i) => header === i + 1);

/** What some of the sheets have, by which the rules say only what applies to them. Without sheets, all applies. */
function featuresOf(puzzles?: readonly Puzzle[]) {
  const kinds = puzzles?.map(kindOf);
  const any = (has: (kind: SheetKind) => unknown): boolean => kinds?.some(has) ?? true;
  const dice = new Set(kinds?.flatMap((kind) => kind.dice) ?? [DICE]);
  return {
    counts: PLAYER_COUNTS.filter((players) => any(({ counts }) => counts.includes(players))),
    dice: [...dice].sort(),
    headers: any((kind) => kind.headers),
    tuned:
      puzzles?.some(
        (puzzle, i) => kinds?.[i].headers && ![puzzle.rowHeaders, puzzle.columnHeaders].every(runsFromOne),
      ) ?? true,
    patches: any((kind) => kind.patches),
    colour: any(hasMarks),
    oneColour: any((kind) => kind.crayons.length === 0),
    several: puzzles?.length !== 1,
    murals: any((kind) => kind.mural),
    junior: any((kind) => !kind.headers),
    together: any((kind) => !isSolo(kind)),
    sides: any((kind) => !knownPlayers(kind) && !kind.upright),
    facing: any((kind) => (knownPlayers(kind) ?? 1) > 1 && !hasShapes(kind)),
    shapes: any(hasShapes),
    three: any((kind) => kind.counts.includes(3) && (knownPlayers(kind) || kind.upright)),
    upright: any((kind) => kind.upright && !isSolo(kind)),
    mixed: any((kind) => new Set(kind.dice).size > 1),
    flags: any((kind) => !knownPlayers(kind)),
    score: any((kind) => !kind.junior),
    stars: any((kind) => kind.stars),
  };
}

type Features = ReturnType<typeof featuresOf>;

function dicePhrase(look: Look, { dice }: Features): string {
  return look.say('sheet.dice', { count: dice.join('–') });
}

function blocks(prose: Prose, has: Features): FlowBlock[] {
  const { look } = prose;
  const { finish: forFinishing, openTurn, openReroll } = GAME_POINTS;
  const where = (...names: (keyof Features)[]): FlowBlock[] =>
    names.flatMap((name) => (has[name] ? prose.text(`rules.paint.${name}`) : []));
  const kept = (block: FlowBlock): FlowBlock => ({ ...block, keepWithNext: true });
  const dice = has.dice.length > 1 ? look.say('sheet.ownDice') : dicePhrase(look, has);
  const steps = range(has.together ? 4 : 3).map((i) => prose.item(`rules.paint.turn${i + 1}`, { dice }, i + 1));
  // One example of the grid is enough: the one in patches, where the sheets have them.
  const example = !has.headers ? 'junior' : has.patches ? 'patches' : 'sheet';
  const tips = [
    ...(has.several ? ['tips.start'] : []),
    'tips',
    ...(has.together ? ['tips.together'] : []),
    ...(has.together && has.oneColour ? ['tips.colours'] : []),
  ];
  const ownership = [
    prose.heading('rules.paint.seats.name'),
    ...(has.sides ? [prose.text('rules.paint.seats'), seating(prose)] : where('facing')),
    ...where('shapes', 'three', 'upright', 'mixed'),
    ...(has.sides || !has.shapes ? [] : [shapedNumbers(prose, has.counts[has.counts.length - 1])]),
  ];
  return [
    prose.lead('rules.paint.intro', { dice: dicePhrase(prose.look, has) }),
    prose.heading('rules.paint.sheet.name'),
    prose.text('rules.paint.sheet'),
    ...(has.headers ? [prose.text('rules.paint.sums')] : []),
    ...(has.tuned ? [prose.text('rules.paint.headers')] : []),
    ...where('patches'),
    sheetCorner(prose, has.patches ? PATCHED_CORNER : PLAIN_CORNER, `rules.paint.${example}.example`, has.headers),
    ...where('colour', 'murals'),
    ...(has.junior && has.headers ? [prose.text('rules.paint.junior')] : []),
    ...(has.together ? ownership : []),
    prose.heading('rules.paint.turn.name'),
    ...(has.together ? [kept(prose.text('rules.paint.turn'))] : []),
    ...steps.map((step, i) => (i < steps.length - 1 ? kept(step) : step)),
    roll(prose, Math.max(...has.dice)),
    prose.heading('rules.paint.end.name'),
    prose.text(has.flags ? 'rules.paint.win.flags' : 'rules.paint.win'),
    ...(has.score ? [prose.text('rules.paint.end', { finish: forFinishing, turn: openTurn, reroll: openReroll })] : []),
    finish(prose, has.score),
    ...where('stars'),
    prose.text('rules.paint.guess'),
    prose.heading('rules.paint.tips.name'),
    prose.plain(tips.map((key) => look.say(`rules.paint.${key}`)).join(' '), { emphasis: true }),
  ];
}

/** For these puzzles, or else for any. Rules that stand alone have no credits page to name our additions. */
export function paintRules(look: Look, puzzles?: readonly Puzzle[]): Rules {
  const has = featuresOf(puzzles?.length ? puzzles : undefined);
  return {
    title: look.say('paint.name'),
    facts: look.say('rules.paint.facts', { players: playersPhrase(look, has.counts), dice: dicePhrase(look, has) }),
    credit: [look.say('paint.credit'), ...(puzzles ? [] : [look.say('rules.paint.ours')])].join(' · '),
    dice: Math.max(...has.dice),
    blocks: (prose) => blocks(prose, has),
  };
}
