// The frame round a sheet's grid, which holds the headers, and the seating hints on it.

import { GRID } from '../../../core/mask.js';
import type { Look } from '../../../page/look/look.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { circle, gridLines, lines, rect, square } from '../../../page/shapes.js';
import { label } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import { type PlayerCount, SIDES, type Side } from '../puzzle.js';
import { type Grid, sideColour } from './number-grid.js';

/** The frame is wider at the top and left, where the headers stand. */
export const [HEADER_BAND, HINT_BAND] = [7.5, 5];
/** Above the frame. */
export const TOP_HINT_HEIGHT = 4.6;

function outerBox({ x, y, cell }: Grid): Box {
  return square(x - HEADER_BAND, y - HEADER_BAND, HEADER_BAND + GRID * cell + HINT_BAND);
}

export function pictureFrame(look: Look, grid: Grid): Shape[] {
  const { accent, ink, line } = look.colours;
  const [inner, outer] = [square(grid.x, grid.y, GRID * grid.cell), outerBox(grid)];
  const edge = ({ x, y, width }: Box, side: Side): number[] => {
    const [right, bottom] = [x + width, y + width];
    const ends = {
      B: [x, bottom, right, bottom],
      L: [x, y, x, bottom],
      T: [x, y, right, y],
      R: [right, y, right, bottom],
    };
    return ends[side];
  };
  const bands = SIDES.map((side): Shape => {
    const [x1, y1, x2, y2] = edge(inner, side);
    const fill = look.tint(sideColour(look, side) ?? accent);
    return { kind: 'polygon', points: [...edge(outer, side), x2, y2, x1, y1], fill };
  });
  // The plus sign in the corner says how the headers are used.
  const [plusX, plusY, arm] = [grid.x - HEADER_BAND / 2, grid.y - HEADER_BAND / 2, 1.2];
  return [
    ...bands,
    rect(outer, { stroke: accent, lineWidth: 0.5 }),
    circle(plusX, plusY, 2.5, { fill: WHITE, stroke: accent, lineWidth: 0.25 }),
    lines([plusX - arm, plusY, plusX + arm, plusY, plusX, plusY - arm, plusX, plusY + arm], accent, 0.5),
    gridLines(inner, GRID, GRID, line, 0.2),
    rect(inner, { stroke: ink, lineWidth: 0.5 }),
  ];
}

/** Only the hints that apply to the player counts of the sheet. */
export function seatingHints(look: Look, grid: Grid, playerCounts: readonly PlayerCount[]): Shape[] {
  const outer = outerBox(grid);
  const side = GRID * grid.cell;
  const [middleX, middleY] = [grid.x + side / 2, grid.y + side / 2];
  const [right, bottom] = [outer.x + outer.width, outer.y + outer.height];
  const style = { size: 8, weight: 'bold', colour: look.colours.muted, maxWidth: side - 4 } as const;
  const bottomHint = (key: string): Shape => label(look, look.say(key), middleX, bottom - HINT_BAND / 2 - 0.1, style);
  const corner = (x: number, y: number, inwards: number): Shape => ({
    kind: 'polygon',
    points: [x, y, x + 6 * inwards, y, x, y - 6 * inwards],
    fill: look.colours.accent,
  });
  if (playerCounts.every((players) => players === 1)) return [bottomHint('sheet.hint.solo')];
  const hints: Shape[] = [];
  if (playerCounts.includes(2)) {
    hints.push(
      corner(outer.x, bottom, 1),
      corner(right, outer.y, -1),
      bottomHint('sheet.hint.two'),
      label(look, look.say('sheet.hint.facing'), right - HINT_BAND / 2 - 0.1, middleY, { ...style, turn: 270 }),
    );
  } else hints.push(bottomHint('sheet.hint.facing'));
  if (playerCounts.includes(3)) {
    hints.push(label(look, look.say('sheet.hint.three'), middleX, outer.y - 2, { ...style, turn: 180 }));
  }
  return hints;
}
