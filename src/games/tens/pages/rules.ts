// The rules of Sums of Ten. The figures in the examples come from the engine.

import { sumOf } from '../../../core/arithmetic.js';
import type { Look } from '../../../page/look/look.js';
import { WHITE } from '../../../page/page.js';
import type { FlowBlock, Prose } from '../../../page/prose.js';
import type { Rules } from '../../../page/rules.js';
import { rect, square } from '../../../page/shapes.js';
import { label } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import { LINE_LENGTH, type ReserveRule, type Scorecard } from '../card.js';
import type { CardKind, CardStyle } from '../cards.js';
import { RESERVE_POINTS, reserveAward, runsInLine, scoreCard } from '../score.js';
import { POINT_BLANKS } from './card-plan.js';
import { filledPlayArea, playArea, RING_WIDTHS, reserve, runRing, runRings, sideForSmallBoxes } from './squares.js';

const ROW = { numbers: [3, 2, 5, 5], bonus: 2 };
const RESERVES = [
  [5, 4, 3, 2],
  [6, 1, 6, 6],
  [2, 4, 3, 6],
];
const CARD: Scorecard = {
  bonus: 5,
  playArea: [
    [5, 5, 6, 1],
    [1, 6, 6, 2],
    [3, 2, 2, 3],
    [5, 4, 5, 4],
  ],
  reserve: [1, 3, 4, 5],
  highlighted: [
    [2, 3],
    [4, 2],
  ],
  smallBoxes: [
    [2, 1],
    [3, 2],
    [4, 3],
    [4, 4],
  ],
};

/** With its Reserve, in sides of its Play Area. */
const CARD_WIDTH = 1.33;

function row(prose: Prose): FlowBlock {
  const { look } = prose;
  const side = 9;
  const box = { x: 0.3, y: 0.3, width: LINE_LENGTH * side, height: side };
  const runs = runsInLine(ROW.numbers, ROW.bonus);
  const squareAt = (place: number): Box => square(box.x + place * side, box.y, side);
  const rings = runs.map(({ start, end }, i) =>
    runRing(look, squareAt(start), squareAt(end - 1), RING_WIDTHS[i % 2] + 0.1),
  );
  const points = runs.map((run) => run.points);
  const blanks = {
    bonus: ROW.bonus,
    runs: runs.length,
    sum: `${points.join('\u00a0+\u00a0')}\u00a0=\u00a0${sumOf(points)}`,
  };
  const shapes = [rect(box, { fill: WHITE }), ...rings, ...reserve(look, box, ROW.numbers)];
  return prose.example(
    { shapes, width: box.width + 0.6, height: side + 0.6 },
    look.say('rules.tens.runs.example', blanks),
  );
}

function reserves(prose: Prose, rule: ReserveRule, withEasier: boolean): FlowBlock {
  const { look, drawingWidth: width } = prose;
  const step = (width + 4) / RESERVES.length;
  const side = (step - 4.6) / LINE_LENGTH;
  const style = { size: 9.5, weight: 'heavy', colour: look.colours.accent, maxWidth: step - 4 } as const;
  const shapes = RESERVES.flatMap((numbers, i) => {
    const box = { x: 0.3 + i * step, y: 0.3, width: LINE_LENGTH * side, height: side };
    const points = look.say('rules.points', { count: RESERVE_POINTS[reserveAward(numbers, rule)] });
    return [
      rect(box, { fill: WHITE }),
      ...reserve(look, box, numbers),
      label(look, points, box.x + box.width / 2, side + 3.2, style),
    ];
  });
  const easier = RESERVE_POINTS[reserveAward(RESERVES[RESERVES.length - 1], 'any-order')];
  return prose.example(
    { shapes, width, height: side + 5 },
    look.say(withEasier ? 'rules.tens.reserve.example' : 'rules.tens.reserves', { easier }),
  );
}

function scoredCard(prose: Prose, card: Scorecard): FlowBlock {
  const { look } = prose;
  const side = Math.min(Math.max(50, sideForSmallBoxes(look)), (prose.drawingWidth - 1) / CARD_WIDTH);
  const area = square(0.5, 0.5, side);
  const beside = { ...area, x: area.x + side * (CARD_WIDTH - 1 / LINE_LENGTH), width: side / LINE_LENGTH };
  const shapes = [
    ...[area, beside].map((box) => rect(box, { fill: WHITE })),
    ...playArea(look, area, false, card),
    ...filledPlayArea(look, area, card),
    ...reserve(look, beside, card.reserve),
    ...runRings(look, area, card),
  ];
  const { runs, matchedSmallBoxes: _, ...points } = scoreCard(card);
  const words = look.say(card.highlighted ? 'rules.tens.card.example' : 'rules.tens.card.basic', {
    ...points,
    bonus: card.bonus,
    runs: runs.length,
  });
  return prose.example({ shapes, width: side * CARD_WIDTH + 1, height: side + 1.5 }, words);
}

/** The kinds of card that the rules go with. */
export type CardsInHand = (CardStyle & { kind: CardKind })[];

const EVERY_CARD: CardsInHand = [
  { kind: 'blank', advanced: true, reserveRule: 'ordered' },
  { kind: 'challenge', advanced: true, reserveRule: 'any-order' },
];

function withDice(prose: Prose, card: CardsInHand[number]): FlowBlock[] {
  const advancedSetup = [
    prose.text('rules.tens.setup'),
    prose.item('rules.tens.setup1'),
    prose.item('rules.tens.setup2'),
  ];
  return [
    prose.lead('rules.tens.intro'),
    prose.heading('rules.tens.setup.name'),
    ...(card.kind === 'rolled'
      ? [prose.text('rules.tens.setup.rolled')]
      : card.advanced
        ? advancedSetup
        : [prose.text('rules.tens.setup.basic')]),
    prose.heading('rules.tens.play.name'),
    prose.text('rules.tens.play'),
    prose.text('rules.tens.alone'),
  ];
}

function blocks(prose: Prose, cards: CardsInHand): FlowBlock[] {
  const scorecard = cards.find(({ kind }) => kind !== 'challenge');
  const advanced = cards.some((card) => card.advanced);
  const [rule, other] = new Set(cards.map(({ reserveRule }) => reserveRule));
  const challenges = cards.some(({ kind }) => kind === 'challenge')
    ? [prose.heading('rules.tens.challenge.name'), prose.text('rules.tens.challenge')]
    : [];
  const advancedBonuses = [
    { ...prose.item('rules.tens.bonuses2', POINT_BLANKS), keepWithNext: true },
    prose.item('rules.tens.bonuses3', POINT_BLANKS),
  ];
  return [
    ...(scorecard ? withDice(prose, scorecard) : [prose.lead('rules.tens.intro.challenges'), ...challenges]),
    prose.heading('rules.tens.runs.name'),
    prose.text('rules.tens.runs', POINT_BLANKS),
    row(prose),
    prose.heading('rules.tens.bonuses.name'),
    prose.item(other ? 'rules.tens.bonuses1' : `rules.tens.reserve.${rule}`, POINT_BLANKS),
    reserves(prose, rule, Boolean(other)),
    ...(advanced ? advancedBonuses : []),
    scoredCard(prose, advanced ? CARD : { ...CARD, highlighted: undefined, smallBoxes: undefined }),
    ...(scorecard ? challenges : []),
  ];
}

/** They say only what applies to the cards in hand. */
export function tensRules(look: Look, inHand: CardsInHand = []): Rules {
  const cards = inHand.length > 0 ? inHand : EVERY_CARD;
  const needsDice = cards.some(({ kind }) => kind !== 'challenge');
  return {
    title: look.say('tens.name'),
    facts: look.say(needsDice ? 'rules.tens.facts' : 'rules.tens.facts.challenges'),
    credit: look.say('tens.credit'),
    dice: 2,
    blocks: (prose) => blocks(prose, cards),
  };
}
