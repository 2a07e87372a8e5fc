// A scorecard's total, line by line, for the terminal.

import { sumOf } from '../../core/arithmetic.js';
import { sentenceOf } from '../../core/terms.js';
import { counted } from '../../core/text.js';
import { describePosition, numberAt, POINTS, type Scorecard, TARGET_SUM } from './card.js';
import { RESERVE_POINTS, type Run, reserveAward, type Score, scoreCard } from './score.js';

/** A part's points stand in a column of their own, right of the points that make them up. */
interface Line {
  place: string;
  reason: string;
  points: number;
}

interface Part extends Line {
  details: Line[];
}

function runLine(card: Scorecard, { squares, bonusSquares, points }: Run): Line {
  const [[top, left], [bottom, right]] = [squares[0], squares[squares.length - 1]];
  const place = top === bottom ? `Row ${top}, columns ${left}-${right}` : `Column ${left}, rows ${top}-${bottom}`;
  const addition = squares.map((square) => numberAt(card, square)).join(' + ');
  const bonus = bonusSquares ? `, with ${counted(bonusSquares, 'bonus square')}` : '';
  return { place, reason: `${addition}${bonus}`, points };
}

function playAreaPart(card: Scorecard, { runs, playArea }: Score): Part {
  const reason = `${runs.length ? counted(runs.length, 'run') : 'no run'} of ten, Bonus # ${card.bonus}`;
  return { place: 'Play Area', reason, points: playArea, details: runs.map((run) => runLine(card, run)) };
}

function reservePart(card: Scorecard, score: Score): Part {
  const award = score.reserveAward === 'none' ? 'no award' : score.reserveAward.replaceAll('-', ' ');
  const needsEasierRule = score.reserve > RESERVE_POINTS[reserveAward(card.reserve, 'ordered')];
  const easier = reserveAward(card.reserve, 'any-order');
  // The likeliest reason for a total that differs from the player's own.
  const missed = RESERVE_POINTS[easier] > score.reserve ? ` (the ${easier.replaceAll('-', ' ')} is out of order)` : '';
  const reason = `${card.reserve.join(' ')}: ${award}${needsEasierRule ? ', in any order' : missed}`;
  return { place: 'Reserve', reason, points: score.reserve, details: [] };
}

function highlightedParts(card: Scorecard, score: Score): Part[] {
  if (!card.highlighted?.length) return [];
  const numbers = card.highlighted.map((square) => numberAt(card, square));
  const reason = `${numbers.join(' + ')} = ${sumOf(numbers)}${score.highlighted ? '' : `, not ${TARGET_SUM}`}`;
  return [{ place: 'Highlighted squares', reason, points: score.highlighted, details: [] }];
}

function smallBoxParts(card: Scorecard, score: Score): Part[] {
  if (!card.smallBoxes?.length) return [];
  const details = card.smallBoxes.map((square, i) => ({
    place: `Small box ${i + 1}`,
    reason: `${sentenceOf(describePosition(square))} holds ${numberAt(card, square)}`,
    points: score.matchedSmallBoxes.includes(i + 1) ? POINTS.smallBox : 0,
  }));
  const reason = `${score.matchedSmallBoxes.length} of ${details.length} matched`;
  return [{ place: 'Small boxes', reason, points: score.smallBoxes, details }];
}

/** Aligned lines of plain ASCII. The last holds the total. */
export function explainScore(card: Scorecard): string[] {
  const score = scoreCard(card);
  const parts: Part[] = [
    playAreaPart(card, score),
    reservePart(card, score),
    ...highlightedParts(card, score),
    ...smallBoxParts(card, score),
    { place: 'Total', reason: '', points: score.total, details: [] },
  ];
  const table = parts.flatMap((part) => [
    [part.place, part.reason, '', `${part.points}`],
    ...part.details.map((line) => [`  ${line.place}`, line.reason, `${line.points}`, '']),
  ]);
  const widths = table[0].map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
  return table.map(([place, reason, detail, points]) =>
    [place.padEnd(widths[0]), reason.padEnd(widths[1]), detail.padStart(widths[2]), points.padStart(widths[3])]
      .join('  ')
      .trimEnd(),
  );
}
