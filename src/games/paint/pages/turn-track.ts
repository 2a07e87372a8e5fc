// The turn track: white spaces, finish marks and overtime.

import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { circle, gridLines, lines, range, rect } from '../../../page/shapes.js';
import { label, line, measure, widthOf } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import type { ByPlayerCount, PlayerCount } from '../puzzle.js';

export const TRACK_COLUMNS = 12;
const LEAST_OVERTIME = 2;
export const CAPTION = { size: 10, weight: 'heavy' } as const;
/** From what a caption names, up to its baseline. */
export const CAPTION_LIFT = 1.6;
const [NUMBER_SIZE, FLAG_SIZE] = [6.5, 8];

export function longestBudget(turns: ByPlayerCount<number>): number {
  return Math.max(...Object.values(turns));
}

export function trackRows(budget: number): number {
  return Math.ceil((budget + LEAST_OVERTIME) / TRACK_COLUMNS);
}

/** `1–4`, `1, 3` or `2`. */
export function describePlayers(counts: readonly PlayerCount[], comma = ', '): string {
  const isRun = counts.length > 1 && counts[counts.length - 1] - counts[0] === counts.length - 1;
  return isRun ? `${counts[0]}–${counts.at(-1)}` : counts.join(comma);
}

function numberHeight(look: Look): number {
  return look.size(NUMBER_SIZE) * MM_PER_POINT * 0.72 + 1.4;
}

function flagHeight(look: Look): number {
  return look.size(FLAG_SIZE) * MM_PER_POINT * 0.72 + 1.5;
}

/** A row holds the number of a turn over a flag. */
export function lowestTrackRow(look: Look): number {
  return Math.max(7, numberHeight(look) + flagHeight(look));
}

export function captionHeight(look: Look): number {
  return CAPTION_LIFT + look.size(CAPTION.size) * MM_PER_POINT * 0.95;
}

export function trackCaption(look: Look, track: Box, withMarks: boolean): Shape[] {
  const { accent, muted } = look.colours;
  const baseline = track.y - CAPTION_LIFT;
  const name = line(look, look.say('sheet.turns'), 0, baseline, {
    ...CAPTION,
    colour: accent,
    maxWidth: track.width / 3,
  });
  const x = widthOf(name) + 2.5;
  const hint = look.say(withMarks ? 'sheet.turns.marks' : 'sheet.turns.plain');
  return [name, line(look, hint, x, baseline, { size: 8, weight: 'bold', colour: muted, maxWidth: track.width - x })];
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
  const { ink, line: gridLine, muted, overtime } = look.colours;
  const spaces = range(rows * TRACK_COLUMNS).map((i) => turnSpace(track, rows, i + 1));
  const numberStyle = { size: NUMBER_SIZE, weight: 'bold', colour: muted, align: 'left' } as const;
  const numberBox = { width: measure(look, '00', numberStyle) + 1.8, height: numberHeight(look) };
  const shading = spaces.slice(budget).flatMap((space): Shape[] => {
    if (!look.template.hatch) return [rect(space, { fill: overtime })];
    return [lines(hatching(space), overtime, 0.15), rect({ ...space, ...numberBox }, { fill: WHITE })];
  });
  return [
    ...shading,
    gridLines(track, rows, TRACK_COLUMNS, gridLine, 0.25),
    rect(track, { stroke: ink, lineWidth: 0.4 }),
    ...spaces.map(({ x, y }, i) => label(look, i + 1, x + 0.9, y + numberBox.height / 2 + 0.15, numberStyle)),
  ];
}

/** A head and shoulders, centred on x, y. */
function person(x: number, y: number, height: number): Shape[] {
  const shoulders = { x: x - height * 0.32, y: y - height * 0.02, width: height * 0.64, height: height * 0.52 };
  return [circle(x, y - height * 0.29, height * 0.21, { fill: WHITE }), rect(shoulders, { fill: WHITE }, height * 0.2)];
}

/** A finish line at the end of a turn space. Its flag says for how many players, and shows them as far as they fit. */
export function finishMark(look: Look, space: Box, counts: readonly PlayerCount[]): Shape[] {
  const { accent } = look.colours;
  const [right, bottom, height] = [space.x + space.width, space.y + space.height, flagHeight(look)];
  const words = look.say('sheet.mark', { players: describePlayers(counts, ',') });
  const [inner, personHeight, padding] = [space.width - 1, Math.min(height - 1, 3.2), 0.7];
  const style = { size: FLAG_SIZE, weight: 'heavy', colour: WHITE, align: 'left', maxWidth: inner } as const;
  const [wordsWidth, step] = [Math.min(inner, measure(look, words, style)), personHeight * 0.76];
  const wanted = counts.length === 1 ? counts[0] : 1;
  const people = [wanted, 1].find((count) => wordsWidth + count * step <= inner) ?? 0;
  const width = Math.min(space.width, wordsWidth + people * step + 2 * padding + (people && 0.3));
  const [left, y] = [right - width + Math.min(padding, (width - wordsWidth - people * step) / 2), bottom - height / 2];
  return [
    lines([right, space.y + 0.3, right, bottom - 0.3], accent, 1),
    rect({ x: right - width, y: bottom - height, width, height }, { fill: accent }, 0.6),
    label(look, words, left, y, style),
    ...range(people).flatMap((i) => person(left + wordsWidth + 0.3 + (i + 0.5) * step, y, personHeight)),
  ];
}
