// Gives the decoys crayons, so that neither the marks nor the key show the picture.
//
// The key is filled up to five crayons. The picture's own regions run on past its edge, so that the edge is no more
// a change of crayon than any other line. The rest of the background gets regions of the sizes that the picture has,
// small ones such as eyes included. Several such colourings are grown, and the one that tells least is kept.
import { type Colours, CRAYON_LETTERS, type Crayon, crayonsIn, MOST_CRAYONS } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import type { Random } from '../../core/random.js';
import { membersOf, NEIGHBOURS, type Patches, SQUARES, zonesOf } from './patches/cut.js';
import { regionsOf } from './patches/fewest.js';

const TRIES = 16;
/** No region of decoys is planned larger than this, so that a picture of one crayon still stands among several. */
const LARGEST_REGION = 22;
/** In squares: a region this small is a detail, such as an eye. */
const DETAIL = 4;
const BLANK = '.';

interface Scene {
  /** A crayon or `BLANK` for each square. */
  picture: string[];
  patches: Patches;
  members: Map<number, number[]>;
  /** For each patch, those beside it: once for each side of a square that they share. */
  beside: Map<number, number[]>;
  regions: { crayon: string; size: number }[];
  key: Crayon[];
}

function grow({ picture, patches, members, beside, regions, key }: Scene, random: Random): string[] {
  const marks = [...picture];
  const isBlank = (patch: number): boolean => marks[patch] === BLANK;
  const spread = (first: number, crayon: string, size: number): void => {
    let edge = [first];
    for (let left = size; left > 0 && edge.length > 0; edge = edge.filter(isBlank)) {
      const patch = random.pick(edge);
      for (const square of members.get(patch) ?? []) marks[square] = crayon;
      left -= members.get(patch)?.length ?? 0;
      edge.push(...(beside.get(patch) ?? []));
    }
  };
  const blanks = random.shuffled([...members.keys()].filter(isBlank));
  const share = picture.filter((mark) => mark === BLANK).length / SQUARES;
  const large = regions.filter(({ size }) => size > DETAIL).map(({ size }) => Math.min(size, LARGEST_REGION));
  const anySize = (): number => (random.pick(large) ?? 2 * DETAIL) * (0.5 + random.next() / 2);

  // Each crayon that only decoys have gets a region first, so that it is on the sheet.
  for (const crayon of key.filter((other) => !picture.includes(other))) {
    const first = blanks.find(isBlank);
    if (first !== undefined) spread(first, crayon, anySize() * share * 0.8);
  }
  for (const { crayon, size } of regions.filter((region) => region.size <= DETAIL)) {
    const first = blanks.find((patch) => isBlank(patch) && (members.get(patch)?.length ?? 0) <= size + 1);
    if (first !== undefined && random.next() < 2 * share) spread(first, crayon, size);
  }
  const touched = (patch: number): number[] => (beside.get(patch) ?? []).filter((other) => picture[other] !== BLANK);
  for (const first of blanks) {
    if (!isBlank(first) || touched(first).length === 0 || random.below(6) === 0) continue;
    spread(first, picture[random.pick(touched(first))], anySize() * random.next());
  }
  for (const first of blanks) {
    if (!isBlank(first)) continue;
    const near = (beside.get(first) ?? []).filter((other) => !isBlank(other));
    spread(first, near.length > 0 && random.below(2) ? marks[random.pick(near)] : random.pick(key), anySize());
  }
  return [...patches].map((patch) => marks[patch]);
}

/** How far the picture's edge stands out, and how well the best choice of crayons draws the picture. */
function giveaway({ picture, key }: Scene, marks: readonly string[]): number {
  const [sides, changes] = [
    [0, 0],
    [0, 0],
  ];
  for (let square = 0; square < SQUARES; square++) {
    for (const other of NEIGHBOURS[square]) {
      const onEdge = Number((picture[square] === BLANK) !== (picture[other] === BLANK));
      sides[onEdge]++;
      if (marks[square] !== marks[other]) changes[onEdge]++;
    }
  }
  let told = 0;
  for (const crayon of key) {
    const all = marks.filter((mark) => mark === crayon).length;
    const painted = picture.filter((mark) => mark === crayon).length;
    told += all === 0 ? SQUARES / GRID : Math.max(painted, all - painted);
  }
  return Math.abs(changes[1] / (sides[1] || 1) - changes[0] / sides[0]) + told / SQUARES;
}

/** `patches` covers the whole grid. The key is filled up from `spare` first. */
export function withDecoyCrayons(
  colours: Colours,
  patches: Patches,
  random: Random,
  spare: readonly Crayon[] = [],
): string[] {
  const picture = [...colours.join('')];
  const members = membersOf(patches);
  const scene: Scene = {
    picture,
    patches,
    members,
    beside: new Map(
      [...members].map(([patch, squares]) => [
        patch,
        squares
          .flatMap((square) => NEIGHBOURS[square].map((other) => patches[other]))
          .filter((other) => other !== patch),
      ]),
    ),
    regions: regionsOf(zonesOf(colours)).map((squares) => ({ crayon: picture[squares[0]], size: squares.length })),
    key: [...new Set([...crayonsIn(colours), ...spare, ...random.shuffled(CRAYON_LETTERS)])].slice(0, MOST_CRAYONS),
  };
  const tries = Array.from({ length: TRIES }, () => grow(scene, random));
  const told = tries.map((marks) => giveaway(scene, marks));
  const best = tries[told.indexOf(Math.min(...told))].join('');
  return Array.from({ length: GRID }, (_, row) => best.slice(row * GRID, (row + 1) * GRID));
}
