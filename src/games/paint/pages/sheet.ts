// A Mystery Picture sheet. Nothing on it depends on what the picture shows.

import type { Look } from '../../../page/look/look.js';
import { footnote, mastheadDrawer } from '../../../page/masthead.js';
import type { Shape } from '../../../page/page.js';
import { circle, figure, moved, range, rect, recurring, remembered, tagged } from '../../../page/shapes.js';
import { label, line, points, widthOf } from '../../../page/text.js';
import type { Box, Size } from '../../../raster/box.js';
import {
  DEFAULT_TITLE,
  numberedSquares,
  type PlayerCount,
  type Puzzle,
  paintNumbers,
  playerCountsOf,
  puzzleId,
} from '../puzzle.js';
import { headersDrawer, numbersDrawer } from './number-grid.js';
import { HEADER_BAND, pictureFrame, seatingHints } from './picture-frame.js';
import { planSheet, type SheetPlan } from './sheet-plan.js';
import { scoreLine } from './sheet-text.js';
import { describePlayers, finishMark, longestBudget, trackRows, turnSpace, turnTrack } from './turn-track.js';

/** In a pack, a sheet has a number. */
export function sheetTitle(look: Look, puzzle: Puzzle, number?: number): string {
  if (puzzle.title !== DEFAULT_TITLE) return number ? `${number}. ${puzzle.title}` : puzzle.title;
  return number ? `${look.say('sheet.title')} ${number}` : look.say('sheet.title');
}

export function playersPhrase(look: Look, counts: readonly PlayerCount[]): string {
  return look.say('players', { count: counts.length === 1 ? counts[0] : describePlayers(counts) });
}

/** The credit, and what ties a sheet to its answer. */
export function smallPrintDrawer(look: Look, room: Size): (puzzle: Puzzle) => Shape {
  const credit = footnote(look, [look.say('paint.credit'), look.say('madeWith')], room);
  const everyPage = recurring([credit]);
  const maxWidth = room.width - widthOf(credit) - 4;
  return (puzzle) => {
    const id = look.say('sheet.id', { id: puzzleId(puzzle) });
    const words = puzzle.seed ? `${look.say('seed', { seed: puzzle.seed })} · ${id}` : id;
    const style = { size: points(credit.size), colour: credit.fill, align: 'right', maxWidth } as const;
    return tagged('P', [everyPage, line(look, words, room.width, credit.y, style)]);
  };
}

function rerollSpaces(look: Look, column: Box, cell: number, count: number): Shape[] {
  if (count === 0) return [];
  const { accent, ink } = look.colours;
  const middle = column.x + column.width / 2;
  const radius = Math.min(column.width - 2, cell * 0.8) / 2;
  const style = { size: 8, weight: 'heavy', colour: accent, maxWidth: column.width } as const;
  return [
    label(look, look.say('sheet.rerolls'), middle, column.y - HEADER_BAND / 2, style),
    ...range(count).map((i) => circle(middle, column.y + (i + 0.5) * cell, radius, { stroke: ink, lineWidth: 0.35 })),
  ];
}

function trackCaption(look: Look, track: Box, withMarks: boolean): Shape[] {
  const { accent, muted } = look.colours;
  const baseline = track.y - 1.6;
  const nameStyle = { size: 10, weight: 'heavy', colour: accent, maxWidth: track.width / 3 } as const;
  const name = line(look, look.say('sheet.turns'), 0, baseline, nameStyle);
  const x = widthOf(name) + 2.5;
  const hint = look.say(withMarks ? 'sheet.turns.marks' : 'sheet.turns.plain');
  return [name, line(look, hint, x, baseline, { size: 8, weight: 'bold', colour: muted, maxWidth: track.width - x })];
}

/** The track with the marks of one set of budgets. `turns` is JSON, so that equal budgets share their shapes. */
function trackDrawer(look: Look, track: Box, rows: number): (turns: string) => Shape {
  const spaces = remembered((budget: number) => recurring(turnTrack(look, track, rows, budget)));
  const caption = remembered((withMarks: boolean) => recurring(trackCaption(look, track, withMarks)));
  const marks = remembered((turn: number) =>
    remembered((players: string) => recurring(finishMark(look, turnSpace(track, rows, turn), players))),
  );
  return remembered((json) => {
    const turns: Puzzle['turns'] = JSON.parse(json);
    const counts = Object.keys(turns).map(Number) as PlayerCount[];
    const budgets = [...new Set(Object.values(turns))].map((turn) => ({
      turn,
      counts: counts.filter((players) => turns[players] === turn),
    }));
    const spoken = budgets.map((budget) =>
      look.say('sheet.budget', { players: playersPhrase(look, budget.counts), turns: budget.turn }),
    );
    const withMarks = counts.length > 1;
    return figure(look.say('sheet.track', { budgets: spoken.join('; ') }), [
      caption(withMarks),
      spaces(longestBudget(turns)),
      ...(withMarks ? budgets.map((budget) => marks(budget.turn)(describePlayers(budget.counts, ','))) : []),
    ]);
  });
}

function countBox(look: Look, box: Box, spaces: number): Shape[] {
  const { accent } = look.colours;
  const middle = box.x + box.width / 2;
  const captionStyle = { size: 10, weight: 'heavy', colour: accent, align: 'centre', maxWidth: box.width } as const;
  return [
    line(look, look.say('sheet.toPaint'), middle, box.y - 1.6, captionStyle),
    rect(box, { fill: look.tint(accent), stroke: accent, lineWidth: 0.4 }, 2),
    label(look, spaces, middle, box.y + box.height / 2, { size: Math.min(26, box.height * 2.2), weight: 'heavy' }),
  ];
}

type SheetDrawer = (puzzle: Puzzle, number?: number) => Shape[];

function plannedDrawer(look: Look, plan: SheetPlan, rows: number): SheetDrawer {
  const { room, grid, help } = plan;
  const masthead = mastheadDrawer(look, room.width);
  const frame = recurring(pictureFrame(look, grid));
  const numbers = numbersDrawer(look, grid, plan.numberEm);
  const headers = headersDrawer(look, grid, HEADER_BAND);
  const hints = remembered((counts: string) =>
    recurring(seatingHints(look, grid, [...counts].map(Number) as PlayerCount[])),
  );
  const rerolls = remembered((count: number) => recurring(rerollSpaces(look, plan.rerolls, grid.cell, count)));
  const track = trackDrawer(look, plan.track, rows);
  const count = remembered((spaces: number) => recurring(countBox(look, plan.count, spaces)));
  const foot = recurring([
    moved(0, help?.y ?? 0, help?.shapes ?? []),
    moved(0, plan.scoreY, scoreLine(look, room.width)),
  ]);
  const smallPrint = smallPrintDrawer(look, room);
  const headingOf = (puzzle: Puzzle, number?: number): Shape[] => {
    const note = [
      playersPhrase(look, playerCountsOf(puzzle)),
      look.say('sheet.dice'),
      look.say(`level.${puzzle.difficulty}`),
    ];
    return masthead({ above: look.say('paint.name'), title: sheetTitle(look, puzzle, number), note: note.join(' · ') });
  };
  // Loose sheets with the default title differ in their heading only by level and players.
  const usualHeadings = new Map<string, Shape[]>();
  const usualHeading = (puzzle: Puzzle, counts: string): Shape[] => {
    const key = counts + puzzle.difficulty;
    const heading = usualHeadings.get(key) ?? headingOf(puzzle).map((part) => ({ ...part, recurs: true }));
    usualHeadings.set(key, heading);
    return heading;
  };
  return (puzzle, number) => {
    const counts = playerCountsOf(puzzle).join('');
    return room.place([
      ...(number || puzzle.title !== DEFAULT_TITLE ? headingOf(puzzle, number) : usualHeading(puzzle, counts)),
      figure(look.say('sheet.grid'), [
        frame,
        ...headers(puzzle.rowHeaders, puzzle.columnHeaders),
        ...numbers(numberedSquares(puzzle)),
      ]),
      track(JSON.stringify(puzzle.turns)),
      tagged('P', [hints(counts), rerolls(puzzle.rerolls), count(paintNumbers(puzzle).length), foot]),
      smallPrint(puzzle),
    ]);
  };
}

/** Draws sheets of one size. What they have in common is laid out once. */
export function sheetDrawer(look: Look, area: Size): SheetDrawer {
  const drawers = remembered((rows: number) => plannedDrawer(look, planSheet(look, area, rows), rows));
  return (puzzle, number) => drawers(trackRows(longestBudget(puzzle.turns)))(puzzle, number);
}
