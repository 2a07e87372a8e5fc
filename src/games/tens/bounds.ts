// The solver's tables: the 1,296 ways to fill a line of four squares, the ways to deal dice into lines, and what the
// rows alone, or the columns alone, can score, which are the ceilings by which it prunes.
import { DIE_FACES, LINE_LENGTH, POINTS, type Position } from './card.js';

/** Every line. Its index here is its code, which has a digit in base 6 for each square, the first leading. */
export const LINES: readonly (readonly number[])[] = Array.from({ length: DIE_FACES ** LINE_LENGTH }, (_, code) => {
  const line: number[] = [];
  for (let rest = code; line.length < LINE_LENGTH; rest = Math.floor(rest / DIE_FACES)) {
    line.unshift((rest % DIE_FACES) + 1);
  }
  return line;
});

/** How many dice show each number, in five bits a number, so that taking dice out is one subtraction. */
type Tally = number;
const COUNT_BITS = 5;

function tallyOf(dice: readonly number[]): Tally {
  return dice.reduce((tally, die) => tally + (1 << (COUNT_BITS * (die - 1))), 0);
}

const BORROW_BITS = tallyOf([1, 2, 3, 4, 5, 6]) << COUNT_BITS;

function holds(whole: Tally, part: Tally): boolean {
  // Taking more of a number than there is borrows from the next count up, which shows in that count's lowest bit.
  return ((whole ^ part ^ (whole - part)) & BORROW_BITS) === 0;
}

/** Four dice, and the codes of the lines that they make in their different orders. */
interface Handful {
  tally: Tally;
  codes: number[];
}

function listHandfuls(): Handful[] {
  const handfuls = new Map<Tally, Handful>();
  LINES.forEach((line, code) => {
    const tally = tallyOf(line);
    const handful = handfuls.get(tally) ?? { tally, codes: [] };
    handful.codes.push(code);
    handfuls.set(tally, handful);
  });
  return [...handfuls.values()];
}

/** All 126. */
export const HANDFULS: readonly Handful[] = listHandfuls();

/** Dice still to be placed. */
export interface Pool {
  /** Its index among the card's pools. */
  id: number;
  /** How many lines it fills. */
  lines: number;
  /** The handfuls that can be taken from it, as indexes of `HANDFULS`. */
  handfuls: number[];
  /** What each of them leaves. */
  rests: Pool[];
}

/** Every pool that dealing `dice` four at a time can leave. Each comes after its rests, so `dice` itself is last. */
export function listPools(dice: readonly number[]): Pool[] {
  const pools = new Map<Tally, Pool>();
  const poolOf = (tally: Tally, lines: number, candidates: readonly number[]): Pool => {
    const handfuls = candidates.filter((handful) => holds(tally, HANDFULS[handful].tally));
    const rests = handfuls.map((handful) => {
      const rest = tally - HANDFULS[handful].tally;
      return pools.get(rest) ?? poolOf(rest, lines - 1, handfuls);
    });
    const pool = { id: pools.size, lines, handfuls, rests };
    pools.set(tally, pool);
    return pool;
  };
  poolOf(tallyOf(dice), dice.length / LINE_LENGTH, [...HANDFULS.keys()]);
  return [...pools.values()];
}

/** The middle lines come first: every run across them holds one of their squares, so they decide the most. */
export const FILL_ORDER = [1, 2, 0, 3] as const;

/** Outweighs every score, and four of it still fit in 16 bits. */
const FORBIDDEN = -1000;

export type Direction = 'rows' | 'columns';

export interface WantedNumber {
  square: Position;
  number: number;
}

/** What the set-up asks of single squares. */
export interface Wanted {
  /** Worth points when met. */
  smallBoxes: readonly WantedNumber[];
  /** Must be met. */
  pinned: readonly WantedNumber[];
}

/** One row or column. */
export interface LineTable {
  /** By line code. A small box counts half here and half in the line that crosses it. */
  points: Int16Array;
  /** By handful: the points of its best order. */
  handfulBest: Int16Array;
  /** `reachable[n][key]` is its best when n + 1 squares are known; `key` lists them in base 6, in `FILL_ORDER`. */
  reachable: Int16Array[];
}

export interface Bounds {
  /** In `FILL_ORDER`. */
  tables: LineTable[];
  /** By pool: the most that it can score in the last lines of `FILL_ORDER`, ignoring the lines across them. */
  poolBest: Int16Array;
}

const FILL_KEYS = LINES.map((line) => FILL_ORDER.reduce<number>((key, at) => key * DIE_FACES + line[at] - 1, 0));

function reachablePoints(points: Int16Array): Int16Array[] {
  const levels = [new Int16Array(LINES.length)];
  for (let code = 0; code < LINES.length; code++) levels[0][FILL_KEYS[code]] = points[code];
  while (levels.length < LINE_LENGTH) {
    const longer = levels[0];
    const shorter = new Int16Array(longer.length / DIE_FACES).fill(FORBIDDEN);
    for (let key = 0; key < longer.length; key++) {
      const start = Math.floor(key / DIE_FACES);
      shorter[start] = Math.max(shorter[start], longer[key]);
    }
    levels.unshift(shorter);
  }
  return levels;
}

function lineTable(runPoints: Int16Array, wanted: Wanted, direction: Direction, index: number): LineTable {
  const [across, along] = direction === 'rows' ? [0, 1] : [1, 0];
  const inLine = ({ square }: WantedNumber): boolean => square[across] === index + 1;
  const isMet = ({ square, number }: WantedNumber, code: number): boolean => LINES[code][square[along] - 1] === number;
  const points = runPoints.slice();
  for (const box of wanted.smallBoxes.filter(inLine)) {
    for (let code = 0; code < LINES.length; code++) if (isMet(box, code)) points[code] += POINTS.smallBox / 2;
  }
  for (const pin of wanted.pinned.filter(inLine)) {
    for (let code = 0; code < LINES.length; code++) if (!isMet(pin, code)) points[code] = FORBIDDEN;
  }
  const handfulBest = new Int16Array(HANDFULS.length).fill(FORBIDDEN);
  HANDFULS.forEach(({ codes }, handful) => {
    for (const code of codes) handfulBest[handful] = Math.max(handfulBest[handful], points[code]);
  });
  return { points, handfulBest, reachable: reachablePoints(points) };
}

/** Parallel lines share nothing but the dice, so a pool's best is its best handful plus the best of the rest. */
export function boundsOf(pools: readonly Pool[], runPoints: Int16Array, wanted: Wanted, direction: Direction): Bounds {
  const tables = FILL_ORDER.map((index) => lineTable(runPoints, wanted, direction, index));
  const poolBest = new Int16Array(pools.length);
  for (const { id, lines, handfuls, rests } of pools) {
    if (lines === 0 || lines > LINE_LENGTH) continue;
    const { handfulBest } = tables[LINE_LENGTH - lines];
    let most = FORBIDDEN;
    for (let i = 0; i < handfuls.length; i++) most = Math.max(most, handfulBest[handfuls[i]] + poolBest[rests[i].id]);
    poolBest[id] = most;
  }
  return { tables, poolBest };
}
