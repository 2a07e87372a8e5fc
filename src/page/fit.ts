// Fits a layout to any paper. Pages are designed for A4; smaller paper gets smaller type, but less so than its width.

import { DicepressError } from '../core/errors.js';
import { type Clause, notice } from '../core/notice.js';
import type { Size } from '../raster/box.js';
import type { Look } from './look/look.js';
import type { Shape } from './page.js';
import { moved } from './shapes.js';

/** The space in which a layout draws. One of its units is `scale` millimetres on the paper. */
export interface Room extends Size {
  scale: number;
  /** Draw with this: its floor on type is in the room's units. */
  look: Look;
  /** Puts what was drawn in the room on the paper. */
  place(shapes: Shape[]): Shape[];
}

const DESIGN_SIZE: Size = { width: 186, height: 255 };
/** It takes running text from 9 points to about 5.5. */
const SMALLEST_SCALE = 0.6;
const SHRINK_STEP = 0.97;
const NARROWEST_ROOM = 125;
/** A4 and Letter stay above this with a book's margins, and A5 is under it. */
export const FULL_SIZE_RATIO = 0.8;
/** A PDF rounds its sizes, and must not round one to under the floor. */
const ROUNDING = 1.005;

/** How the paper compares with A4 and Letter, which are both 1. */
export function paperRatio(area: Size): number {
  const ratio = Math.min(area.width / DESIGN_SIZE.width, area.height / DESIGN_SIZE.height);
  return ratio > 1 ? Math.max(1, ratio / 1.05) : ratio;
}

/** In points on the paper. A template's own floor is for A4 and Letter, and shrinks with smaller paper. */
export function smallestType(look: Look, area: Size): number {
  const ratio = paperRatio(area);
  return ROUNDING * look.size((look.template.smallestType ?? 0) * (ratio < FULL_SIZE_RATIO ? ratio : 1));
}

/** On wide paper, `widest` keeps the room to that many times its height, in the middle. */
export function roomAt(look: Look, area: Size, scale: number, widest = Infinity): Room {
  const width = Math.min(area.width, area.height * widest);
  return {
    width: width / scale,
    height: area.height / scale,
    scale,
    look: look.withSmallestType(smallestType(look, area) / scale),
    place: (shapes) => [moved((area.width - width) / 2, 0, shapes, scale)],
  };
}

/** Rooms to try, from the largest type to the smallest that is fit to read. If there is none, `what` is refused. */
export function roomsIn(look: Look, area: Size, what: Clause, widest = Infinity): Room[] {
  const ratio = paperRatio(area);
  const wanted = Math.max(SMALLEST_SCALE, (ratio < 1 ? ratio ** 0.55 : ratio) * look.template.textScale);
  const largest = Math.min(wanted, Math.min(area.width, area.height * widest) / NARROWEST_ROOM);
  const rooms: Room[] = [];
  for (let scale = largest; scale >= SMALLEST_SCALE; scale *= SHRINK_STEP)
    rooms.push(roomAt(look, area, scale, widest));
  if (rooms.length === 0) throw doesNotFit(what, area);
  return rooms;
}

export function doesNotFit(what: Clause, area: Size, more: Clause = ''): DicepressError {
  const size = `${Math.round(area.width)} × ${Math.round(area.height)} mm`;
  return new DicepressError(notice('paper-too-small', { what, size, more }, { option: 'paper' }), 'usage');
}
