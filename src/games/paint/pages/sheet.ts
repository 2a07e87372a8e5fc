// A Mystery Picture sheet. Nothing on it depends on what the picture shows.

import type { Layout } from '../../../page/imposition.js';
import type { Look } from '../../../page/look/look.js';
import { mastheadDrawer } from '../../../page/masthead.js';
import type { Shape } from '../../../page/page.js';
import { figure, moved, recurring, remembered, tagged } from '../../../page/shapes.js';
import type { Box, Size } from '../../../raster/box.js';
import { placeCode, type TilePuzzle } from '../mural.js';
import { DEFAULT_TITLE, numberedSquares, type Puzzle, paintNumbers } from '../puzzle.js';
import { spaceCounts } from '../seating.js';
import { rerollSpaces } from './counters.js';
import { crayonKey } from './crayon-key.js';
import { cutLine, cuttingNote, placeInGrid } from './mural-marks.js';
import { headersDrawer, numbersDrawer } from './number-grid.js';
import { isSolo, knownPlayers } from './ownership.js';
import { patchBorders } from './patch-lines.js';
import { frameVariant, gridRuling, pictureFrame, sideTints } from './picture-frame.js';
import { playerPlaques, seatingHints } from './seats.js';
import { levelName, playersPhrase, sheetTitle, smallPrintDrawer, tableName } from './sheet-heading.js';
import { kindOf, type SheetKind } from './sheet-kind.js';
import { numberEm, planSheet, type SheetPlan } from './sheet-plan.js';
import {
  clueBlock,
  clueHeight,
  goal,
  howToPlay,
  nameAndDate,
  paintingLabel,
  scoreLine,
  starsStrip,
} from './sheet-text.js';
import { finishMark, lateCaption, longestBudget, turnSpace, turnTrack } from './turn-track.js';

export interface Sheet {
  puzzle: Puzzle;
  /** In a pack. */
  number?: number;
  /** It stands over the title. */
  chapter?: string;
}

/** The track with the marks of one set of budgets. `turns` is JSON, so that equal budgets share their shapes. */
function trackDrawer(look: Look, width: number, track: Box, kind: SheetKind): (turns: string) => Shape {
  const { shapes, height } = goal(look, width, kind);
  const caption = recurring(shapes, 0, track.y - height);
  const spokenGoal = shapes.map((shape) => (shape.kind === 'text' ? shape.text : '')).join(' ');
  const spaces = remembered((budget: number) =>
    recurring([...turnTrack(look, track, budget, height), lateCaption(look, track, budget)]),
  );
  return remembered((json) => {
    const turns: Puzzle['turns'] = JSON.parse(json);
    const longest = longestBudget(turns);
    const budgets = [...new Set(Object.values(turns))].map((turn) => ({
      turn,
      counts: kind.counts.filter((players) => turns[players] === turn),
    }));
    const spoken = budgets.map(({ turn, counts }) =>
      look.say('sheet.budget', { players: playersPhrase(look, counts), turns: turn }),
    );
    const flags = budgets.map(({ turn, counts }) =>
      recurring(finishMark(look, turnSpace(look, track, longest, turn), counts)),
    );
    const alt = look.say('sheet.track', { budgets: spoken.join('; ') });
    return figure(`${spokenGoal} ${alt}`, [caption, spaces(longest), ...(knownPlayers(kind) ? [] : flags)]);
  });
}

/** A book is played by the same people from end to end, so it asks for no name. */
function headingDrawer(look: Look, width: number, kind: SheetKind, book: boolean): (sheet: Sheet) => Shape[] {
  const { counts, dice, upright } = kind;
  const mastheadFor = (names?: readonly string[]) =>
    mastheadDrawer(look, width, book && names?.length !== 1 ? Math.max(...dice) : nameAndDate(look, width, names));
  const unnamed = mastheadFor();
  const [players, story] = [playersPhrase(look, counts), look.say('sheet.story')];
  const facts = [
    upright && !isSolo(kind) ? look.say('sheet.sideBySide', { players }) : players,
    dice.length === 1 && look.say('sheet.dice', { count: dice[0] }),
  ];
  const headingOf = ({ puzzle, number, chapter }: Sheet): Shape[] => {
    const note = [tableName(look, puzzle), ...facts, levelName(look, puzzle)].filter(Boolean).join(' · ');
    const masthead = puzzle.names ? mastheadFor(puzzle.names) : unnamed;
    return masthead({ above: chapter ?? look.say('paint.name'), title: sheetTitle(look, puzzle, number), note, story });
  };
  // Loose sheets with the default title differ in their heading only by their level.
  const byLevel = new Map<string, Shape[]>();
  return (sheet) => {
    const { puzzle, number } = sheet;
    if (number || kind.named || puzzle.tile || puzzle.title !== DEFAULT_TITLE) return headingOf(sheet);
    const parts = byLevel.get(puzzle.difficulty) ?? headingOf(sheet).map((part) => ({ ...part, recurs: true }));
    byLevel.set(puzzle.difficulty, parts);
    return parts;
  };
}

function gridDrawer(outer: Look, plan: SheetPlan, kind: SheetKind): (sheet: Sheet) => Shape {
  const [{ look }, { grid }] = [plan.room, plan];
  const frames = remembered((variant: number) => recurring(pictureFrame(look, grid, variant)));
  const ruling = recurring([
    ...(kind.upright || knownPlayers(kind) ? [] : sideTints(look, grid)),
    ...gridRuling(look, grid, kind),
    ...(kind.mural ? cutLine(look, grid) : []),
  ]);
  const headers = headersDrawer(look, grid, grid.mat);
  const numbers = numbersDrawer(look, grid, { em: numberEm(outer, plan, kind), seating: kind, crayons: kind.crayons });
  const alt = look.say(`sheet.grid${kind.patches ? '.patches' : kind.upright || knownPlayers(kind) ? '.upright' : ''}`);
  return ({ puzzle, number }) =>
    figure(alt, [
      frames(frameVariant(puzzle, number)),
      ruling,
      ...(puzzle.patches ? [patchBorders(look, grid, puzzle.patches)] : []),
      ...(kind.headers ? headers(puzzle.rowHeaders, puzzle.columnHeaders) : []),
      moved(0, 0, numbers(numberedSquares(puzzle), { colours: puzzle.colours })),
      ...(puzzle.tile ? placeInGrid(look, grid, puzzle as TilePuzzle) : []),
    ]);
}

function kindDrawer(outer: Look, plan: SheetPlan, kind: SheetKind, book: boolean): (sheet: Sheet) => Shape[] {
  const { room, grid, telling, tops } = plan;
  const { look, width } = room;
  const heading = headingDrawer(look, width, kind, book);
  const gridOf = gridDrawer(outer, plan, kind);
  const track = trackDrawer(look, width, plan.track, kind);
  const rerolls = rerollSpaces(look, grid, kind.rerolls);
  const isKnown = knownPlayers(kind) !== undefined;
  const label = remembered((spaces: number) => recurring(paintingLabel(look, plan.label, kind, spaces)));
  const byCounts = new Map<string, Shape>();
  const plaques = (puzzle: Puzzle): Shape => {
    const facts = JSON.stringify([spaceCounts(puzzle, kind.counts[0]), puzzle.names]);
    const drawn = byCounts.get(facts) ?? moved(0, 0, playerPlaques(look, grid, kind, puzzle));
    byCounts.set(facts, drawn);
    return drawn;
  };
  const stars = remembered((scores: string) => {
    const strip = starsStrip(look, scores.split(',').map(Number));
    return recurring(strip.shapes, width - strip.width, plan.starsAt);
  });
  const words = recurring([
    ...(isKnown ? [] : seatingHints(look, grid, kind, rerolls.free)),
    ...rerolls.shapes,
    moved(0, tops.steps, howToPlay(look, width, kind, telling).shapes),
    moved(0, tops.score, kind.junior ? [] : scoreLine(look, width).shapes),
  ]);
  // Apart from the other words, which sheets in other crayons share.
  const key = recurring(crayonKey(look, kind.crayons, width).shapes, 0, tops.keys);
  const smallPrint = smallPrintDrawer(look, room);
  return (sheet) => {
    const { puzzle } = sheet;
    const clue = puzzle.clue && clueBlock(look, puzzle.clue, width, clueHeight(look, width, kind));
    const cutting = puzzle.tile && telling !== 'bare' && cuttingNote(look, width, placeCode(puzzle.tile));
    return room.place([
      ...heading(sheet),
      ...(clue ? [tagged('P', [moved(0, tops.clue, clue.shapes)])] : []),
      gridOf(sheet),
      track(JSON.stringify(puzzle.turns)),
      tagged('P', [
        ...(isKnown ? [plaques(puzzle)] : []),
        label(isKnown ? 0 : paintNumbers(puzzle).length),
        ...(kind.crayons.length > 0 ? [key] : []),
        words,
        ...(puzzle.stars && !kind.junior ? [stars(puzzle.stars.join())] : []),
        ...(cutting ? [moved(0, tops.cutting, cutting.shapes)] : []),
        ...smallPrint(puzzle).shapes,
      ]),
    ]);
  };
}

/** What sheets have in common is laid out once. With `alike`, all have grids of one size, as when they share a page. */
export function sheetDrawer(
  { look, book }: Layout,
  area: Size,
  sheets: readonly Sheet[],
  alike: boolean,
): (i: number) => Shape[] {
  const kinds = new Map<string, SheetKind>();
  const keys = sheets.map(({ puzzle }) => {
    const kind = kindOf(puzzle);
    const key = Object.values(kind).join(' ');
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
    return kindDrawer(look, alike || kind.mural ? shared(!alike) : planSheet(look, area, [kind]), kind, book);
  });
  return (i) => drawers(keys[i])(sheets[i]);
}
