// The turn track: white spaces, finish marks and overtime.

import type { Look } from '../../../page/look/look.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { gridLines, lines, range, rect } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import type { ByPlayerCount, PlayerCount } from '../puzzle.js';

export const TRACK_COLUMNS = 12;
const LEAST_OVERTIME = 2;

export function longestBudget(turns: ByPlayerCount<number>): number {
  return Math.max(...Object.values(turns));
}

export function trackRows(budget: number): number {
  return Math.ceil((budget + LEAST_OVERTIME) / TRACK_COLUMNS);
}

/** `1–4`, `1, 3` or `2`. */
export function describePlayers(counts: readonly PlayerCount[], comma = ', '): string {
  const starts = counts.filter((count, i) => counts[i - 1] !== count - 1);
  const ends = counts.filter((count, i) => counts[i + 1] !== count + 1);
  return starts.map((start, i) => (start === ends[i] ? `${start}` : `${start}–${ends[i]}`)).join(comma);
}

/** Turns count from 1. */
export function turnSpace(track: Box, rows: number, turn: number): Box {
  const [width, height] = [track.width / TRACK_COLUMNS, track.height / rows];
  const [row, column] = [Math.floor((turn - 1) / TRACK_COLUMNS), (turn - 1) % TRACK_COLUMNS];
  return { x: track.x + column * width, y: track.y + row * height, width, height };
}

function hatching({ x, y, width, height }: Box): number[] {
  const spacing = 1.4;
  return range(Math.ceil((width + height) / spacing) - 1).flatMap((i) => {
    const reach = (i + 1) * spacing;
    const [down, across] = [Math.min(reach, height), Math.min(reach, width)];
    return [x + reach - down, y + down, x + across, y + reach - across];
  });
}

export function turnTrack(look: Look, track: Box, rows: number, budget: number): Shape[] {
  const { ink, line, muted, overtime } = look.colours;
  const spaces = range(rows * TRACK_COLUMNS).map((i) => turnSpace(track, rows, i + 1));
  const shading = spaces.slice(budget).flatMap((space): Shape[] => {
    if (!look.template.hatch) return [rect(space, { fill: overtime })];
    const behindNumber = { ...space, width: 4.6, height: 3.4 };
    return [lines(hatching(space), overtime, 0.15), rect(behindNumber, { fill: WHITE })];
  });
  const numberStyle = { size: 6.5, weight: 'bold', colour: muted, align: 'left' } as const;
  return [
    ...shading,
    gridLines(track, rows, TRACK_COLUMNS, line, 0.25),
    rect(track, { stroke: ink, lineWidth: 0.4 }),
    ...spaces.map(({ x, y }, i) => label(look, i + 1, x + 0.9, y + 1.8, numberStyle)),
  ];
}

/** A finish line at the end of a turn space, with a flag that says whose it is. */
export function finishMark(look: Look, space: Box, players: string): Shape[] {
  const { accent } = look.colours;
  const [right, bottom] = [space.x + space.width, space.y + space.height];
  const words = look.say('sheet.mark', { players });
  const style = { size: 7, weight: 'heavy', colour: WHITE } as const;
  const [width, height] = [Math.min(measure(look, words, style) + 2, space.width - 0.6), 3.3];
  return [
    lines([right, space.y + 0.3, right, bottom - 0.3], accent, 1),
    rect({ x: right - width, y: bottom - height, width, height }, { fill: accent }, 0.6),
    label(look, words, right - width / 2, bottom - height / 2, { ...style, maxWidth: width - 1.2 }),
  ];
}
