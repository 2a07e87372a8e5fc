// Seats a class at its sheets.
import type { GameOptions } from '../../games/paint/options.js';
import { PLAYER_COUNTS, type PlayerCount } from '../../games/paint/puzzle.js';
import { range } from '../../page/shapes.js';
import type { Child } from './roster.js';
import { CLASS_LEVELS, type ClassLevel } from './words.js';

/** The children who share one sheet, in the order of their seats. */
export interface Sitting {
  children: Child[];
  table?: string;
  level: ClassLevel;
  /** The list gives the level, and not the pack's options. */
  isStated: boolean;
}

const MOST_PLAYERS = PLAYER_COUNTS.length;

/** Five make three and two, so that nobody is left to play alone. */
function evenlyParted(children: Child[]): Child[][] {
  const sheets = Math.ceil(children.length / MOST_PLAYERS);
  const edge = (sheet: number): number => Math.ceil((sheet * children.length) / sheets);
  return range(sheets).map((sheet) => children.slice(edge(sheet), edge(sheet + 1)));
}

/** In the order in which the list first names each table. A child with no level has `usual`. */
export function sittingsOf(children: readonly Child[], usual: ClassLevel): Sitting[] {
  const tables = new Map<string | Child, Child[]>();
  for (const child of children) {
    const key = child.table?.toLowerCase() ?? child;
    if (!tables.get(key)?.push(child)) tables.set(key, [child]);
  }
  return [...tables.values()].flatMap((seated) => {
    const level = CLASS_LEVELS.find((each) => seated.some(({ level = usual }) => level === each)) as ClassLevel;
    const isStated = seated.some((child) => child.level === level);
    return evenlyParted(seated).map((part) => ({ children: part, table: seated[0].table, level, isStated }));
  });
}

export function usualLevel({ junior, difficulty = 'normal' }: GameOptions): ClassLevel {
  return junior ? 'junior' : difficulty;
}

/** What a sheet must be for them, whatever the pack's options say. */
export function gameFor({ children, level, isStated }: Sitting): GameOptions {
  const players = children.length as PlayerCount;
  if (!isStated) return { players };
  return { players, junior: level === 'junior', difficulty: level === 'junior' ? 'easy' : level };
}
