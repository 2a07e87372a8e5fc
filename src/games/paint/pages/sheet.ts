// A Mystery Picture sheet. Nothing on it depends on what the picture shows.

import type { Look } from '../../../page/look/look.js';
import { mastheadDrawer } from '../../../page/masthead.js';
import type { Shape } from '../../../page/page.js';
import { figure, moved, recurring, remembered, tagged } from '../../../page/shapes.js';
import type { Box, Size } from '../../../raster/box.js';
import { placeCode, type TilePuzzle } from '../mural.js';
import {
  DEFAULT_TITLE,
  numberedSquares,
  type PlayerCount,
  type Puzzle,
  paintNumbers,
  playerCountsOf,
} from '../puzzle.js';
import { countBox, rerollSpaces } from './counters.js';
import { cutLine, cuttingNote, placeInGrid } from './mural-marks.js';
import { numbersDrawer } from './number-grid.js';
import { patchBorders } from './patch-lines.js';
import { frameHeaders, pictureFrame } from './picture-frame.js';
import { ownershipRule, seatingHints, seatNames } from './seats.js';
import { playersPhrase, sheetTitle, smallPrintDrawer, tableName } from './sheet-heading.js';
import { kindOf, type SheetKind, type SheetLabel } from './sheet-kind.js';
import { keysOf, numberEm, planSheet, type SheetPlan } from './sheet-plan.js';
import { guessAndScore, howToPlay, nameAndDate } from './sheet-text.js';
import { finishMark, longestBudget, trackCaption, turnSpace, turnTrack } from './turn-track.js';

export interface Sheet {
  puzzle: Puzzle;
  /** In a pack. */
  number?: number;
  label?: SheetLabel;
}

/** The track with the marks of one set of budgets. `turns` is JSON, so that equal budgets share their shapes. */
function trackDrawer(look: Look, track: Box, { rows, flagged }: SheetKind): (turns: string) => Shape {
  const spaces = remembered((budget: number) => recurring(turnTrack(look, track, rows, budget)));
  const caption = recurring(trackCaption(look, track, flagged));
  const marks = remembered((turn: number) =>
    remembered((counts: string) => recurring(finishMark(look, turnSpace(track, rows, turn), countsIn(counts)))),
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
    return figure(look.say('sheet.track', { budgets: spoken.join('; ') }), [
      caption,
      spaces(longestBudget(turns)),
      ...(flagged ? budgets.map((budget) => marks(budget.turn)(budget.counts.join(''))) : []),
    ]);
  });
}

function countsIn(digits: string): PlayerCount[] {
  return [...digits].map(Number) as PlayerCount[];
}

/** A class sees its table where others see the level. */
function headingDrawer(look: Look, width: number): (sheet: Sheet) => Shape[] {
  const masthead = mastheadDrawer(look, width);
  const headingOf = ({ puzzle, number, label }: Sheet): Shape[] => {
    const facts = [playersPhrase(look, playerCountsOf(puzzle)), look.say('sheet.dice')];
    const note = label ? [tableName(look, label), ...facts] : [...facts, look.say(`level.${puzzle.difficulty}`)];
    const title = sheetTitle(look, puzzle, number);
    return masthead({ above: look.say('paint.name'), title, note: note.filter(Boolean).join(' · ') });
  };
  // Loose sheets with the default title differ in their heading only by level and players.
  const usual = new Map<string, Shape[]>();
  return (sheet) => {
    const { puzzle, number, label } = sheet;
    if (number || label || puzzle.tile || puzzle.title !== DEFAULT_TITLE) return headingOf(sheet);
    const key = `${playerCountsOf(puzzle)}${puzzle.difficulty}`;
    const parts = usual.get(key) ?? headingOf(sheet).map((part) => ({ ...part, recurs: true }));
    usual.set(key, parts);
    return parts;
  };
}

function gridDrawer(outer: Look, plan: SheetPlan, kind: SheetKind): (puzzle: Puzzle) => Shape {
  const [{ look }, { grid }] = [plan.room, plan];
  const frame = recurring([...pictureFrame(look, grid, kind.patches), ...(kind.mural ? cutLine(look, grid) : [])]);
  const headers = frameHeaders(look, grid);
  const style = { em: numberEm(outer, plan, kind), owners: kind.owners, marked: kind.crayons.length > 0 };
  const numbers = numbersDrawer(look, grid, style);
  const alt = look.say(`sheet.grid${kind.patches ? '.patches' : kind.owners === 'lines' ? '' : '.upright'}`);
  return (puzzle) =>
    figure(alt, [
      frame,
      ...(puzzle.patches ? [patchBorders(look, grid, puzzle.patches)] : []),
      ...headers(puzzle.rowHeaders, puzzle.columnHeaders),
      moved(0, 0, numbers(numberedSquares(puzzle), { crayons: puzzle.colours })),
      ...(puzzle.tile ? placeInGrid(look, grid, puzzle as TilePuzzle) : []),
    ]);
}

function kindDrawer(outer: Look, plan: SheetPlan, kind: SheetKind): (sheet: Sheet) => Shape[] {
  const { room, grid, extras, tops } = plan;
  const { look, width } = room;
  const heading = headingDrawer(look, width);
  const gridOf = gridDrawer(outer, plan, kind);
  const hints = remembered((counts: string) => recurring(seatingHints(look, grid, countsIn(counts))));
  const height = plan.track.height * kind.rows;
  const track = trackDrawer(look, { ...plan.track, height }, kind);
  const count = remembered((spaces: number) => recurring(countBox(look, { ...plan.count, height }, spaces)));
  const nameLine = (names?: readonly string[]): Shape[] =>
    extras.nameLine ? [moved(0, tops.nameLine, nameAndDate(look, width, names).shapes)] : [];
  const steps = extras.steps === 'none' ? [] : howToPlay(look, width, kind, extras.steps === 'brief').shapes;
  const words = recurring([
    ...(kind.named ? [] : nameLine()),
    ...(kind.solo ? [] : ownershipRule(look, grid, kind.owners)),
    moved(0, tops.keys, keysOf(look, width, kind, extras).shapes),
    ...rerollSpaces(look, plan.rerolls, grid.cell, kind.rerolls),
    moved(0, tops.steps, steps),
    moved(0, tops.score, guessAndScore(look, width, kind, extras.bare).shapes),
  ]);
  const smallPrint = smallPrintDrawer(look, room);
  return (sheet) => {
    const { puzzle, label } = sheet;
    const cutting = puzzle.tile && !extras.bare && cuttingNote(look, width, placeCode(puzzle.tile));
    return room.place([
      ...heading(sheet),
      gridOf(puzzle),
      track(JSON.stringify(puzzle.turns)),
      tagged('P', [
        ...(label ? [...nameLine(label.names), ...seatNames(look, grid, label.names)] : []),
        hints(playerCountsOf(puzzle).join('')),
        count(paintNumbers(puzzle).length),
        words,
        ...(cutting ? [moved(0, tops.cutting, cutting.shapes)] : []),
      ]),
      smallPrint(puzzle),
    ]);
  };
}

/** What sheets have in common is laid out once. With `alike`, all have grids of one size, as when they share a page. */
export function sheetDrawer(look: Look, area: Size, sheets: readonly Sheet[], alike: boolean): (i: number) => Shape[] {
  const kinds = new Map<string, SheetKind>();
  const keys = sheets.map(({ puzzle, label }) => {
    const kind = kindOf(puzzle, label);
    const key = Object.values(kind).join();
    kinds.set(key, kind);
    return key;
  });
  const shared = remembered((mural: boolean) =>
    planSheet(
      look,
      area,
      [...kinds.values()].filter((kind) => alike || kind.mural === mural),
    ),
  );
  const drawers = remembered((key: string) => {
    const kind = kinds.get(key) as SheetKind;
    return kindDrawer(look, alike || kind.mural ? shared(!alike) : planSheet(look, area, [kind]), kind);
  });
  return (i) => drawers(keys[i])(sheets[i]);
}
