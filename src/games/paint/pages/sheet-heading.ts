// What heads and ends both a sheet and its answer.
import { singleLine } from '../../../core/text.js';
import { charactersOf } from '../../../page/look/fonts.js';
import type { Look } from '../../../page/look/look.js';
import { footnoteHeight, SMALL_PRINT_SIZE } from '../../../page/masthead.js';
import { type Group, MM_PER_POINT } from '../../../page/page.js';
import { recurring, tagged } from '../../../page/shapes.js';
import { line, measure } from '../../../page/text.js';
import type { Size } from '../../../raster/box.js';
import { placeCode } from '../mural.js';
import { DEFAULT_TITLE, type PlayerCount, type Puzzle, puzzleId } from '../puzzle.js';
import { describePlayers } from './turn-track.js';

export function muralTitle(look: Look, { title }: Puzzle): string {
  return title === DEFAULT_TITLE ? look.say('mural.name') : title;
}

/** In a pack a sheet has a number, and in a mural a place. */
export function sheetTitle(look: Look, puzzle: Puzzle, number?: number): string {
  const title = puzzle.tile ? `${muralTitle(look, puzzle)} · ${placeCode(puzzle.tile)}` : puzzle.title;
  if (title !== DEFAULT_TITLE) return number ? `${number}. ${title}` : title;
  return number ? `${look.say('sheet.title')} ${number}` : look.say('sheet.title');
}

export function playersPhrase(look: Look, counts: readonly PlayerCount[]): string {
  return look.say('players', { count: counts.length === 1 ? counts[0] : describePlayers(counts) });
}

/** A table with a name of its own, such as "Owls", needs no word before it. */
export function tableName(look: Look, { table }: Puzzle): string | undefined {
  return table && /^(\d+|\p{L}\d*)$/u.test(table) ? look.say('sheet.table', { table }) : table;
}

/** Nothing where a child could read it as said of them: in a class, or beside another player's. */
export function levelName(look: Look, { difficulty, names, seats }: Puzzle): string | undefined {
  return names || seats ? undefined : look.say(`level.${difficulty}`);
}

const GAP = 4;
/** A sheet's id is at most this wide. */
const WIDEST_ID = 'WWWWW';

function creditOf(look: Look): string {
  return `${look.say('paint.credit')} · ${look.say('madeWith')}`;
}

/** The id has a line of its own where it does not fit beside the credit. */
function smallPrintLines(look: Look, width: number): number {
  const both = creditOf(look) + look.say('sheet.id', { id: WIDEST_ID });
  return measure(look, both, { size: SMALL_PRINT_SIZE }) + GAP <= width ? 1 : 2;
}

export function smallPrintHeight(look: Look, width: number): number {
  return smallPrintLines(look, width) * footnoteHeight(look);
}

/** The credit, and what ties a sheet to its answer. A long seed is cut short, so that the id keeps its size. */
export function smallPrintDrawer(look: Look, room: Size): (puzzle: Puzzle) => Group {
  const style = { size: SMALL_PRINT_SIZE, colour: look.colours.muted, maxWidth: room.width };
  const baseline = room.height - footnoteHeight(look) * 0.22;
  const above = smallPrintHeight(look, room.width) - footnoteHeight(look);
  const credit = recurring([line(look, creditOf(look), 0, baseline - above, style)]);
  const free = room.width - (above ? 0 : measure(look, creditOf(look), style) + GAP);
  const fits = (words: string): boolean => measure(look, singleLine(words), style) <= free;
  const atRight = { ...style, align: 'right', maxWidth: free } as const;
  const fullSize = look.size(SMALL_PRINT_SIZE) * MM_PER_POINT;
  const withSeed = (seed: string, id: string): string => `${look.say('seed', { seed })} · ${id}`;
  const cutShort = (whole: string, id: string): string => {
    let start = '';
    for (const character of charactersOf(whole)) {
      if (!fits(withSeed(`${start}${character}…`, id))) break;
      start += character;
    }
    return start ? withSeed(`${start}…`, id) : id;
  };
  return (puzzle) => {
    const id = look.say('sheet.id', { id: puzzleId(puzzle) });
    const whole = line(look, puzzle.seed ? withSeed(puzzle.seed, id) : id, room.width, baseline, atRight);
    // A line that was too long has been shrunk.
    const words = whole.size >= fullSize ? whole : line(look, cutShort(puzzle.seed, id), room.width, baseline, atRight);
    return tagged('P', [credit, words]);
  };
}
