// Seats a class at its sheets. What decides a sheet depends on its own table or child alone, so that taking an absent
// child off the list changes no other. Where pictures go in order that cannot be, but one who is marked keeps a place.
import { createRandom } from '../../core/random.js';
import type { GameOptions } from '../../games/paint/options.js';
import { type Difficulty, PLAYER_COUNTS, type PlayerCount } from '../../games/paint/puzzle.js';
import { range } from '../../page/shapes.js';
import type { Child } from './roster.js';

/** The children who share one sheet, in the order of their seats. None, if all are absent. */
export interface Sitting {
  children: Child[];
  table?: string;
  /** Tells it from all others. */
  identity: string;
  /** Its turn when pictures go round: by its table, or for a child alone by a draw on the name. */
  turn: number;
}

const MOST_PLAYERS = PLAYER_COUNTS.length;
const DRAWN_TURNS = 1_000_000;

/** So many tables never share a gallery picture, even where some must pass over their first. */
export const TABLES_APART = 12;

/** Five make three and two, so that nobody is left to play alone. */
function evenlyParted(seated: Child[]): Child[][] {
  const children = seated.filter(({ isAbsent }) => !isAbsent);
  const [places, sheets] = [seated, children].map(({ length }) => Math.ceil(length / MOST_PLAYERS));
  const edge = (sheet: number): number => Math.ceil((sheet * children.length) / Math.max(1, sheets));
  return range(places).map((sheet) => children.slice(edge(sheet), edge(sheet + 1)));
}

/**
 * Numbered tables go by their numbers, and others by the alphabet, as an absence can change which is listed first.
 * In a gallery of so many pictures each of those draws a place, or takes the next free one, so fewer move if one goes.
 */
function turnsOf(tables: string[], seed: string, gallery: number): number[] {
  const numbers = tables.map((table) => Number(/^\D*(\d{1,6})$/.exec(table)?.[1] ?? 0));
  if (numbers.every(Boolean) && new Set(numbers).size === tables.length) return numbers.map((number) => number - 1);
  const sorted = tables.toSorted();
  const places = Array<string>(Math.max(tables.length, Math.min(TABLES_APART, gallery)));
  for (const [i, table] of sorted.entries()) {
    let place = gallery > 0 ? createRandom(seed, table).below(places.length) : i;
    while (places[place]) place = (place + 1) % places.length;
    places[place] = table;
  }
  return tables.map((table) => places.indexOf(table));
}

/** In the order in which the list first names each table. */
export function sittingsOf(children: readonly Child[], seed: string, gallery = 0): Sitting[] {
  const groups = new Map<string | Child, Child[]>();
  for (const child of children) {
    const key = child.table?.toLowerCase() || child;
    if (!groups.get(key)?.push(child)) groups.set(key, [child]);
  }
  const tables = [...groups.keys()].filter((key) => typeof key === 'string');
  const turns = turnsOf(tables, seed, gallery);
  const namesakes = new Map<string, number>();
  return [...groups].flatMap(([key, seated]) =>
    evenlyParted(seated).map((part, i): Sitting => {
      const isTable = typeof key === 'string';
      const name = JSON.stringify(isTable ? ['table', key] : ['child', key.name]);
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      const identity = `${name}${namesakes.get(name)}`;
      const turn = isTable && i === 0 ? turns[tables.indexOf(key)] : createRandom(seed, identity).below(DRAWN_TURNS);
      return { children: part, table: seated[0].table || undefined, identity, turn };
    }),
  );
}

/** What a sheet must be for them, whatever the pack's options say. A child with no level has the `usual` one. */
export function gameFor({ children }: Sitting, usual: Difficulty): GameOptions {
  const players = children.length as PlayerCount;
  if (children.every(({ level }) => !level)) return { players };
  const seats = children.map(({ level = usual }) => level);
  return new Set(seats).size === 1 ? { players, difficulty: seats[0] } : { players, seats };
}
