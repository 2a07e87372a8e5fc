// The style `photo`: frames the subject, and draws its light and shade in crayons, with its eyes and nose.
import {
  type Colours,
  CRAYON_LETTERS,
  type Crayon,
  crayonsIn,
  MOST_CRAYONS,
  maskOfColours,
} from '../../core/crayons.js';
import { centredOn, GRID, type Mask, maskFrom, ONE_TILE, type Tiles } from '../../core/mask.js';
import { blurredWithin } from '../../raster/blur.js';
import { distance } from '../../raster/box.js';
import { colourAt } from '../../raster/colour.js';
import { inland } from '../../raster/morphology.js';
import { filled, regionsOf } from '../../raster/regions.js';
import {
  areaOf,
  boundsOf,
  inverse,
  isSet,
  pixelsOf,
  type Stencil,
  stencilFrom,
  stencilOf,
  stencilOfRows,
  without,
} from '../../raster/stencil.js';
import { inCells } from '../4-reduce/4-fit/grid.js';
import { fitSubject } from '../4-reduce/draw.js';
import type { Votes } from '../5-colour/4-votes.js';
import { cellsOf } from '../5-colour/5-cells.js';
import { BARE, type Choice, lookOf, mismatch } from '../5-colour/swatches.js';
import { meanOf, toneOf } from '../5-colour/tone.js';
import { inOneColour } from '../mural/one-colour.js';
import { tilesFor } from '../mural/tiles.js';
import { boxOf, type DrawingOptions, isMural } from '../options.js';
import { Overlay, overlayOn, shapeOf } from '../overlay.js';
import { DEFAULT_MAX_SPACES, type Drawing, MAX_SPACES_IN_PHOTO, type Subject } from '../types.js';
import { type Face, faceOf } from './face.js';
import { bustOf, closeOn, headOf, offTable, pruned, type View } from './frame.js';
import { votesOf } from './ramps.js';
import { type Spot, spotsOf } from './spots.js';

/** A view with its grid, and the cells of its shape. */
interface Layout {
  view: View;
  overlay: Overlay;
  shape: Stencil;
  /** From 0 to 1. */
  shading: number;
  /** For each cell of a head, its mirror image. */
  twinOf?(cell: number): number;
}

/** One sheet has little room for shade, but a muzzle must show. */
const SHADING = { thing: 0.3, head: 0.75, mural: 1 };
/** Of two mirrored cells together. */
const LEAST_COVER = 0.9;
/** Under a limit of spaces, a head is drawn at the first of these sizes that fits. */
const HEAD_SCALES = [1, 0.92, 0.84, 0.75];

/** In the distance between the eyes, below the top of the subject. */
const DEEPEST_EYES = 3.2;

function headLayout(subject: View, face: Face, scale: number): Layout {
  const view = headOf(subject, face, scale);
  const overlay = overlayOn(view, ONE_TILE);
  const sum = Math.round((view.spots[0].x + view.spots[1].x) / overlay.cell) - 1;
  const twinOf = (cell: number): number => (cell % GRID > sum ? cell : cell + sum - 2 * (cell % GRID));
  const cover = overlay.cover(view.silhouette);
  const shape = stencilOf(overlay, (cell) => cell % GRID <= sum && cover[cell] + cover[twinOf(cell)] > LEAST_COVER);
  return { view, overlay, shape, shading: SHADING.head, twinOf };
}

function sheetLayout(subject: View, face: Face | undefined, limit: number): Layout | undefined {
  // A head that lies before its body cannot be told from that.
  const isOnTop = face && face.eyes[0].y < DEEPEST_EYES * distance(...face.eyes) + boundsOf(subject.silhouette).y;
  for (const scale of HEAD_SCALES) {
    const head = face && isOnTop && headLayout(subject, face, scale);
    if (head && areaOf(head.shape) <= limit) return head;
  }
  const view = closeOn(subject);
  const fitted = fitSubject(view, 'fill', limit);
  return (
    fitted && {
      view,
      overlay: new Overlay(fitted.grid, view),
      shape: stencilOfRows(fitted.mask),
      shading: SHADING.thing,
    }
  );
}

function muralLayout(subject: View, face: Face | undefined, tiles: Tiles): Layout {
  const view = face
    ? bustOf(subject, face, { width: GRID * tiles.columns, height: GRID * tiles.rows })
    : closeOn(subject);
  const overlay = overlayOn(view, tiles);
  return { view, overlay, shape: shapeOf(view.silhouette, overlay), shading: SHADING.mural };
}

const SPOT_VOTE = 30;
/** Radii in cells: from which a spot on a mural is a block of four, of the cells that it takes, and of the ring that it clears. */
const SPOT = { block: 0.45, own: 0.75, ring: 1.7 };

function cellsNear({ x, y, radius }: Spot, { overlay, shape, shading, twinOf }: Layout, reach: number): number[] {
  const [u, v] = [inCells(overlay.grid.xs, x), inCells(overlay.grid.ys, y)];
  const isBlock = shading === SHADING.mural && radius > SPOT.block * overlay.cell;
  // On a head's middle line, a nose may lie between two cells.
  const at = isBlock
    ? { x: Math.floor(u) + 0.5, y: Math.floor(v) + 0.5 }
    : { x: twinOf ? u : Math.round(u), y: Math.round(v) };
  return pixelsOf(shape).filter(
    (cell) => distance(at, { x: cell % shape.width, y: Math.floor(cell / shape.width) }) < reach,
  );
}

function addSpots(votes: Votes, layout: Layout, isFace: boolean): void {
  const [[, darkest]] = [...votes].sort(([a], [b]) => lookOf(a)[0] - lookOf(b)[0]);
  const [left, right, nose] = layout.view.spots.map(({ radius, depth }) => radius * depth);
  layout.view.spots.forEach((spot, i) => {
    // A dog's nose is bolder than its eyes. A cat's and a person's are not, and are pink.
    const vote = (isFace && i === 2 && nose < (left + right) / 2 && votes.get('P')) || darkest;
    for (const cell of isFace ? cellsNear(spot, layout, SPOT.ring) : []) vote[cell]--;
    for (const cell of cellsNear(spot, layout, SPOT.own)) vote[cell] = SPOT_VOTE;
  });
}

/** For each cell: a crayon is not picked up for less. */
const CRAYON_PRICE = 0.005;

/** Puts back the crayon that is missed least, until `most` are left and each is worth picking up. */
function keepFew(votes: Votes, cells: number[], most: number): void {
  const total = (without?: Choice): number => {
    const others = [...votes].flatMap(([choice, vote]) => (choice === without ? [] : [vote]));
    return cells.reduce((sum, cell) => sum + Math.max(...others.map((vote) => vote[cell])), 0);
  };
  for (let crayons = [...votes.keys()].filter((choice) => choice !== BARE); crayons.length > 1; ) {
    const totals = crayons.map(total);
    const best = Math.max(...totals);
    if (crayons.length <= most && total() - best > CRAYON_PRICE * cells.length) return;
    votes.delete(crayons.splice(totals.indexOf(best), 1)[0]);
  }
}

/** A patch has up to six squares, and a turn paints about one. */
const SHEET = { patch: 6, mostPatches: 26 };
/** How much a cell is swayed by each neighbour. On one sheet, the first that leaves few enough pieces. */
const CALMS = [0.1, 0.15, 0.22, 0.33, 0.5];

function patchesIn(colours: Colours): number {
  const pieces = crayonsIn(colours).flatMap((crayon) =>
    regionsOf(
      stencilFrom(GRID, GRID, (x, y) => colours[y][x] === crayon),
      'sides',
    ),
  );
  return pieces.reduce((sum, { area }) => sum + Math.ceil(area / SHEET.patch), 0);
}

function coloursOf(layout: Layout, isFace: boolean, hasGround: boolean, box?: readonly Crayon[]): Colours {
  const { view, overlay, shape, shading, twinOf } = layout;
  // A white part needs an outline.
  const rim = without(shape, inland(shape, 1));
  const votes = votesOf(view, overlay, shading, rim, box);
  if (twinOf) for (const vote of votes.values()) vote.set(vote.map((own, cell) => (own + vote[twinOf(cell)]) / 2));
  addSpots(votes, layout, isFace);
  keepFew(votes, pixelsOf(shape), MOST_CRAYONS - Number(hasGround));
  if (shading === SHADING.mural) return cellsOf(votes, shape);
  const tries = CALMS.map((calm) => cellsOf(votes, shape, calm));
  return tries.find((colours) => patchesIn(colours) <= SHEET.mostPatches) ?? tries[tries.length - 1];
}

/** In cells. */
const GROUND_BLUR = 2;
/** In a tone's lightness. */
const WHITE_GROUND = 55;
const GROUND_CRAYONS: readonly Crayon[] = ['A', 'B', 'G'];

/** The ground in one crayon that the subject lacks. It hides a ragged cut, and sets off white fur. */
function withGround(colours: Colours, { view, overlay, shape }: Layout, box = CRAYON_LETTERS): Colours {
  const pixels = pixelsOf(inverse(view.silhouette), 8 * shape.bits.length);
  const tones = pixels.map((pixel) => toneOf(colourAt(view, pixel)));
  const usual = meanOf(tones);
  const levels = new Float32Array(shape.bits.length).fill(usual[0]);
  for (const [i, pixel] of pixels.entries()) levels[overlay.cellOf(pixel)] = tones[i][0];
  const light = blurredWithin(levels, inverse(shape), GROUND_BLUR);
  const used = crayonsIn(colours);
  const [crayon = BARE] = GROUND_CRAYONS.filter((one) => box.includes(one) && !used.includes(one)).sort(
    (a, b) => mismatch(usual, a) - mismatch(usual, b),
  );
  const groundAt = (cell: number): string => (light[cell] < WHITE_GROUND ? crayon : BARE);
  return colours.map((row, y) =>
    row.replace(/./g, (own, x) => (isSet(shape, x, y) ? own : groundAt(y * shape.width + x))),
  );
}

/** Without a face, only a few spots count, as deep as a toy's eye or a button. */
const LONE_SPOTS = { depth: 0.7, most: 3 };
/** In the distance between the eyes: what must be kept further off than this asks for the whole subject. */
const FACE_REACH = 2.5;

/** The subject with its spots, and the face to frame it on, if any. */
function studied(given: Subject): { subject: View; face?: Face } {
  const { reachesSide, mustKeep = [] } = given.cut ?? {};
  // A muzzle or an eye may have the colour of the ground.
  const whole = { ...given, silhouette: filled(reachesSide ? pruned(given.silhouette) : given.silhouette) };
  const all = spotsOf(whole);
  const face = faceOf(whole, all);
  if (face && mustKeep.every((point) => distance(point, face.eyes[0]) < FACE_REACH * distance(...face.eyes))) {
    return { face, subject: { ...whole, spots: face.nose ? [...face.eyes, face.nose] : [...face.eyes] } };
  }
  const spots = face ? [...face.eyes] : all.filter(({ depth }) => depth > LONE_SPOTS.depth).slice(0, LONE_SPOTS.most);
  return {
    subject: { ...given, spots, silhouette: reachesSide ? pruned(offTable(given.silhouette)) : given.silhouette },
  };
}

/** One pen has no room for shade on one sheet, so the shape is solid and its spots are holes. */
function withHoles(layout: Layout): Mask {
  const inner = inland(layout.shape, 1);
  const holes = layout.view.spots
    .flatMap((spot) => cellsNear(spot, layout, SPOT.own))
    .filter((cell) => inner.bits[cell]);
  return maskFrom((row, column) => isSet(layout.shape, column, row) && !holes.includes(row * GRID + column));
}

/** There is none if the subject cannot be drawn within the limit of spaces. */
export function drawPhoto(given: Subject, options: DrawingOptions): Drawing | undefined {
  const {
    colour = true,
    maxSpaces = colour ? MAX_SPACES_IN_PHOTO : DEFAULT_MAX_SPACES,
    tiles: asked = ONE_TILE,
  } = options;
  const { subject, face } = studied(given);
  const tiles = asked === 'auto' ? tilesFor(face ? { width: 1, height: 1 } : closeOn(subject), 'photo') : asked;
  const layout = isMural(tiles) ? muralLayout(subject, face, tiles) : sheetLayout(subject, face, maxSpaces);
  if (!layout) return undefined;
  const box = boxOf(options);
  const hasGround = colour && isMural(tiles) && Boolean(given.cut?.isDoubtful) && layout.shape.bits.includes(0);
  const drawn = coloursOf(layout, Boolean(face), hasGround, box);
  if (!colour) {
    const mask = isMural(tiles) ? centredOn(tiles, inOneColour(drawn, layout.shape)) : withHoles(layout);
    return { mask, style: 'photo', advice: [] };
  }
  const colours = centredOn(tiles, hasGround ? withGround(drawn, layout, box) : drawn);
  return { mask: maskOfColours(colours), colours, style: 'photo', advice: [] };
}
