// The turn track: white spaces on a road to the museum's door, finish flags, and overtime beyond the door.

import { artColour, drawing } from '../../../page/drawing.js';
import type { Look } from '../../../page/look/look.js';
import { isColourless } from '../../../page/look/template.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { circle, lines, range, rect } from '../../../page/shapes.js';
import { label, line, measure } from '../../../page/text.js';
import type { Box } from '../../../raster/box.js';
import type { ByPlayerCount, PlayerCount } from '../puzzle.js';

const LONGEST_ROW = 13;
const ROAD = '#efc45c';
export const CAPTION = { size: 10, weight: 'heavy' } as const;
const [NUMBER_SIZE, FLAG_SIZE] = [6.5, 8];
/** The road runs back between two rows, and bends in the room at their ends. */
const [ROW_GAP, SPACE_GAP, BEND, WIDEST_SPACE] = [1.9, 1.1, 2.8, 13];
/** Under a higher floor on type, the spaces need the museum's room, and only its door is left. */
const LARGEST_TYPE_WITH_MUSEUM = 10.5;

export function longestBudget(turns: ByPlayerCount<number>): number {
  return Math.max(...Object.values(turns));
}

export function trackRows(budget: number): number {
  return Math.max(2, Math.ceil(budget / LONGEST_ROW));
}

/** `1–4`, `1, 3` or `2`. */
export function describePlayers(counts: readonly PlayerCount[], comma = ', '): string {
  const isRun = counts.length > 1 && counts[counts.length - 1] - counts[0] === counts.length - 1;
  return isRun ? `${counts[0]}–${counts.at(-1)}` : counts.join(comma);
}

function numberHeight(look: Look): number {
  return look.size(NUMBER_SIZE) * MM_PER_POINT * 0.72 + 1.25;
}

function flagHeight(look: Look): number {
  return look.size(FLAG_SIZE) * MM_PER_POINT * 0.72 + 1.25;
}

/** A space holds a flag over the number of its turn. */
export function lowestTrack(look: Look, rows: number): number {
  return rows * (Math.max(6.2, numberHeight(look) + flagHeight(look)) + ROW_GAP) - ROW_GAP;
}

/** The widths of the museum and of the overtime, at the end of a track. */
export function trackEnd(look: Look, width: number): { museum: number; late: number } {
  const museum = look.floors.type > LARGEST_TYPE_WITH_MUSEUM ? 9 : Math.min(21, width * 0.12);
  const digits = measure(look, '00', { size: NUMBER_SIZE, weight: 'bold' }) + 2.2;
  return { museum, late: Math.max(Math.min(17, width * 0.1), 2 * digits + SPACE_GAP) };
}

/** Turns count from 1. */
export function turnSpace(look: Look, track: Box, budget: number, turn: number): Box {
  const [rows, { museum, late }] = [trackRows(budget), trackEnd(look, track.width)];
  const height = (track.height + ROW_GAP) / rows - ROW_GAP;
  const yOf = (row: number): number => track.y + row * (height + ROW_GAP);
  if (turn > budget) {
    const [i, width] = [turn - budget - 1, (late - SPACE_GAP) / 2];
    const x = track.x + track.width - late + (i % 2) * (width + SPACE_GAP);
    return { x, y: yOf(rows - 2 + Math.floor(i / 2)), width, height };
  }
  const columns = Math.ceil(budget / rows);
  const pitch = (track.width - museum - late - 2 * BEND - 2.5 + SPACE_GAP) / columns;
  const width = Math.min(WIDEST_SPACE, pitch - SPACE_GAP, Math.max(10.5, pitch * 0.8));
  const x = track.x + BEND + ((turn - 1) % columns) * pitch + (pitch - SPACE_GAP - width) / 2;
  return { x, y: yOf(Math.floor((turn - 1) / columns)), width, height };
}

function hatching({ x, y, width, height }: Box): number[] {
  const spacing = 1.4;
  return range(Math.ceil((width + height) / spacing) - 1).flatMap((i) => {
    const reach = (i + 1) * spacing;
    const [down, across] = [Math.min(reach, height), Math.min(reach, width)];
    return [x + reach - down, y + down, x + across, y + reach - across];
  });
}

/** Through every row from left to right, and on to an arrow at the door. */
function road(look: Look, track: Box, spaces: Box[], door: number): Shape[] {
  const middles = [...new Set(spaces.map(({ y, height }) => y + height / 2))];
  const [left, right, last] = [track.x + 0.5, door - 2.6, middles[middles.length - 1]];
  const reach = BEND * 0.75;
  const bends = middles.slice(1).flatMap((below, i) => {
    const [above, between] = [middles[i], (middles[i] + below) / 2];
    const down = [right - reach, above, right + 0.5, above, right + 0.5, between, right - reach, between];
    return [...down, left + reach, between, left - 0.5, between, left - 0.5, below, left + reach, below];
  });
  const points = [spaces[0].x + 1, middles[0], ...bends, door - 1.2, last];
  const steps = `M${'LCLC'.repeat(middles.length - 1)}L`;
  const { accent } = look.colours;
  return [
    {
      kind: 'path',
      steps,
      points,
      stroke: artColour(look, ROAD, accent),
      lineWidth: isColourless(look.colours) ? 0.3 : 1.1,
    },
    { kind: 'polygon', points: [door + 0.3, last, door - 2.2, last - 1.6, door - 2.2, last + 1.6], fill: accent },
  ];
}

/** The museum stands on the bottom of `track`, and its roof may reach `headroom` above it. */
export function turnTrack(look: Look, track: Box, budget: number, headroom = 0): Shape[] {
  const { accent, muted, overtime } = look.colours;
  const { museum, late } = trackEnd(look, track.width);
  const spaces = range(budget + 4).map((i) => turnSpace(look, track, budget, i + 1));
  const style = { size: NUMBER_SIZE, weight: 'bold', colour: muted, align: 'left' } as const;
  const corner = { width: measure(look, '00', style) + 1.6, height: numberHeight(look) };
  const drawn = spaces.flatMap((space, i): Shape[] => {
    const y = space.y + space.height - corner.height;
    const number = label(look, i + 1, space.x + 1, y + corner.height / 2 - 0.1, {
      ...style,
      maxWidth: space.width - 1.3,
    });
    if (i < budget) return [rect(space, { fill: WHITE, stroke: accent, lineWidth: 0.3 }, 1.6), number];
    const outline = rect(space, { stroke: muted, lineWidth: 0.25 });
    if (!look.template.hatch) return [{ ...outline, fill: overtime }, number];
    return [
      lines(hatching(space), overtime, 0.15),
      rect({ x: space.x, y, ...corner }, { fill: WHITE }),
      outline,
      number,
    ];
  });
  const [door, bottom] = [track.x + track.width - late - museum - 1, track.y + track.height];
  const isDoor = look.floors.type > LARGEST_TYPE_WITH_MUSEUM;
  const size = Math.min(isDoor ? museum * 1.45 : museum, track.height + headroom);
  return [
    ...road(look, track, spaces.slice(0, budget), door),
    ...drawn,
    ...drawing(look, isDoor ? 'door' : 'museum', door + museum / 2, bottom - size / 2, size),
  ];
}

/** Over the spaces of overtime. */
export function lateCaption(look: Look, track: Box, budget: number): Shape {
  const { museum, late } = trackEnd(look, track.width);
  const style = {
    size: 8,
    weight: 'heavy',
    colour: look.colours.muted,
    align: 'right',
    maxWidth: late + museum,
  } as const;
  return line(
    look,
    look.say('sheet.late'),
    track.x + track.width,
    turnSpace(look, track, budget, budget + 1).y - 1.3,
    style,
  );
}

/** A head and shoulders, centred on x, y. */
function person(x: number, y: number, width: number, height: number): Shape[] {
  const shoulders = { x: x - width * 0.43, y: y - height * 0.04, width: width * 0.86, height: height * 0.54 };
  const head = Math.min(height * 0.21, width * 0.36);
  return [circle(x, y - height * 0.08 - head, head, { fill: WHITE }), rect(shoulders, { fill: WHITE }, width * 0.27)];
}

/** A flag at the end of a turn space. For one number of players, it shows just so many of them, or none. */
export function finishMark(look: Look, space: Box, counts: readonly PlayerCount[]): Shape[] {
  const { accent } = look.colours;
  const [right, height, widest] = [space.x + space.width + SPACE_GAP / 2, flagHeight(look), space.width + 0.3];
  const words = look.say('sheet.mark', { players: describePlayers(counts, ',') });
  const style = { size: FLAG_SIZE, weight: 'heavy', colour: WHITE, align: 'left', maxWidth: widest - 0.5 } as const;
  const wordsWidth = Math.min(style.maxWidth, measure(look, words, style));
  const step = Math.min(1.9, (widest - wordsWidth - 1) / counts[0]);
  const people = counts.length === 1 && step > 1 ? counts[0] : 0;
  const used = wordsWidth + (people && people * step + 0.3);
  const width = Math.min(widest, used + 1.8);
  const [left, y] = [right - (width + used) / 2, space.y + height / 2];
  return [
    lines([right, space.y - 0.2, right, space.y + space.height], accent, 0.9),
    rect({ x: right - width, y: space.y, width, height }, { fill: accent }, 0.5),
    label(look, words, left, y, style),
    ...range(people).flatMap((i) => person(left + wordsWidth + 0.3 + (i + 0.5) * step, y, step, 2.4)),
  ];
}
