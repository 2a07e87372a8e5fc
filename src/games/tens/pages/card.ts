// Sums of Ten scorecards, challenge cards and their answers, as sections of a document.
import { type Section, section } from '../../../page/document.js';
import { type Layout, type PerPage, printArea, slotsOf } from '../../../page/imposition.js';
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { figure, moved, recurring, remembered, tagged } from '../../../page/shapes.js';
import type { Size } from '../../../raster/box.js';
import type { Setup } from '../card.js';
import {
  type CardKind,
  type CardStyle,
  type Challenges,
  challengeId,
  kindOf,
  type Scorecards,
  soloTargets,
} from '../cards.js';
import type { Challenge } from '../challenge.js';
import { scoreCard } from '../score.js';
import {
  bonusNumber,
  bonusRing,
  cardTitle,
  columnNumbers,
  emptyTracker,
  linesExplained,
  medals,
  nameLine,
  partHeading,
  rolledDie,
  scoreTable,
  soloMedals,
  textIn,
  totals,
} from './card-parts.js';
import { type CardPlan, cardReads, creditBlock, planCard, rulesOnCard } from './card-plan.js';
import { describeSolution, filledPlayArea, playArea, reserve } from './squares.js';

function squareHeadings(look: Look, plan: CardPlan): Shape[] {
  const raised = { ...plan.playArea, y: plan.playArea.y - plan.columnNumbers };
  const reserveBox = plan.wide ? plan.reserve : { ...plan.reserve, y: raised.y, width: plan.reserve.width + 6 };
  return [
    ...partHeading(look, plan, raised, 'card.playArea'),
    ...columnNumbers(look, plan),
    ...partHeading(look, plan, reserveBox, 'card.reserve'),
  ];
}

function credit(look: Look, { type, credit: box }: CardPlan, style: CardStyle, id?: string): Shape {
  const block = creditBlock(look, style, type.credit, box.width, id, box.height + 0.01);
  return moved(box.x, box.y + box.height - block.height, block.shapes);
}

function scorecardDrawer(
  { look: outer, book }: Layout,
  area: Size,
  style: CardStyle,
  kind: CardKind,
): (setup?: Setup) => Shape[] {
  const plan = planCard(outer, area, style, kind);
  const { look } = plan.room;
  const title = tagged('H1', [recurring(cardTitle(look, plan, style.title))]);
  const parts = recurring([
    ...(book ? [] : nameLine(look, plan, true)),
    ...soloMedals(look, plan, soloTargets(style)),
    ...bonusRing(look, plan),
    ...emptyTracker(look, plan),
    ...squareHeadings(look, plan),
    ...reserve(look, plan.reserve),
    ...scoreTable(look, plan),
    ...totals(look, plan, style.advanced),
    textIn(look, plan, rulesOnCard(look, style, kind)),
    credit(look, plan, style),
  ]);
  const blank = recurring(playArea(look, plan.playArea, style.advanced));
  return (setup) => {
    const squares = setup
      ? [bonusNumber(look, plan, setup.bonus), ...playArea(look, plan.playArea, true, setup)]
      : [blank];
    return plan.room.place([title, tagged('P', [parts, ...squares])]);
  };
}

export function challengeName(look: Look, number: number): string {
  return `${look.say('challenge.name')} ${number}`;
}

/** `solved` cards show a best arrangement. Cards are numbered from 1. */
function challengeDrawer(
  { look: outer, book }: Layout,
  area: Size,
  style: CardStyle,
  solved: boolean,
): (challenge: Challenge, number: number) => Shape[] {
  const plan = planCard(outer, area, style, 'challenge');
  const { look } = plan.room;
  const parts = recurring([
    ...(solved || book ? [] : nameLine(look, plan, false)),
    ...bonusRing(look, plan),
    ...partHeading(look, plan, plan.tracker, 'challenge.dice', look.say('challenge.dice.hint')),
    ...squareHeadings(look, plan),
    ...(solved ? [] : [textIn(look, plan, rulesOnCard(look, style, 'challenge'))]),
    ...(solved ? [] : [...reserve(look, plan.reserve), ...totals(look, plan, style.advanced)]),
  ]);
  const dieAt = remembered((place: number) =>
    remembered((face: number) => recurring(rolledDie(look, plan, place, face))),
  );
  return (challenge, number) => {
    const { dice, solution } = challenge;
    const name = challengeName(look, number);
    const filledIn = (): Shape[] => [
      figure(describeSolution(look, solution), [
        ...filledPlayArea(look, plan.playArea, solution),
        ...reserve(look, plan.reserve, solution.reserve),
      ]),
      tagged('P', totals(look, plan, style.advanced, scoreCard(solution))),
      tagged('P', linesExplained(look, plan, solution)),
    ];
    return plan.room.place([
      tagged('H1', cardTitle(look, plan, style.title, solved ? `${name} · ${look.say('answer.heading')}` : name)),
      tagged('P', [
        parts,
        bonusNumber(look, plan, solution.bonus),
        ...playArea(look, plan.playArea, style.advanced, solution),
      ]),
      figure(
        look.say('challenge.dice.list', { dice: dice.join(' ') }),
        dice.map((face, place) => dieAt(place)(face)),
      ),
      ...(solved ? filledIn() : []),
      tagged('P', [...medals(look, plan, challenge), credit(look, plan, style, challengeId(challenge))]),
    ]);
  };
}

function cardsPerPage(layout: Layout): PerPage {
  return layout.perPage ?? (cardReads(layout.look, printArea(layout), slotsOf(layout, 2)[0]) ? 2 : 1);
}

/** Cards without a set-up are blank. */
export function scorecardSection(layout: Layout, cards: Scorecards): Section {
  const { style, count, setups } = cards;
  return section(layout, cardsPerPage(layout), false, (area) => {
    const draw = scorecardDrawer(layout, area, style, kindOf(cards));
    return { panelCount: count, writtenOn: true, draw: (i) => draw(setups[i]) };
  });
}

export function challengeSection(layout: Layout, { style, challenges }: Challenges, solved = false): Section {
  return section(layout, cardsPerPage(layout), false, (area) => {
    const draw = challengeDrawer(layout, area, style, solved);
    return { panelCount: challenges.length, writtenOn: !solved, draw: (i) => draw(challenges[i], i + 1) };
  });
}
