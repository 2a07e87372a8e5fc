// The scorecard file format: takes what people type, and names the place when it is wrong.

import { z } from 'zod';
import { DicepressError } from '../../core/errors.js';
import { isFields } from '../../core/fields.js';
import { type Clause, type Notice, notice } from '../../core/notice.js';
import { asNumber } from '../../core/numbers.js';
import { complaintAbout, type DataPath, describePath, matchSchema, wanting } from '../../core/schema-problem.js';
import { describeValue } from '../../core/text.js';

import {
  DIE_FACES,
  describePosition,
  HIGHLIGHTED_SQUARES,
  LINE_LENGTH,
  type Position,
  RESERVE_RULES,
  type Scorecard,
  SMALL_BOX_NUMBERS,
  samePosition,
} from './card.js';

function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}

/** `"4 6 4 1"`, `"4,6,4,1"`, `4641`, and `["4 6 4 1"]`, which is how YAML reads `[4 6 4 1]`, as a list. */
function typedList(value: unknown, length: number): unknown {
  const lone = Array.isArray(value) && value.length === 1 ? value[0] : value;
  if (typeof lone !== 'string' && typeof lone !== 'number') return value;
  const words = `${lone}`.normalize('NFKC').match(/[^\s,;|()[\]]+/g) ?? [];
  if (words.length > 1) return words;
  return words[0]?.length === length && /^\d+$/.test(words[0]) ? [...words[0]] : value;
}

/** A block of text with a row to a line, or all sixteen numbers in one list, as rows. */
function typedRows(value: unknown): unknown {
  const lines = typeof value === 'string' ? value.split(/[\r\n/]/).filter((line) => line.trim()) : value;
  const squares = typedList(lines, LINE_LENGTH ** 2);
  if (!Array.isArray(squares) || squares.length !== LINE_LENGTH ** 2 || squares.some(Array.isArray)) return lines;
  return Array.from({ length: LINE_LENGTH }, (_, row) => squares.slice(row * LINE_LENGTH, (row + 1) * LINE_LENGTH));
}

/** `{1: [2, 1], 2: ...}` as a list. */
function typedSmallBoxes(value: unknown): unknown {
  const numbered = isFields(value) && Object.keys(value).every((key, i) => key === `${i + 1}`);
  return numbered ? Object.values(value) : value;
}

function typedRule(value: unknown): unknown {
  if (isBlank(value)) return undefined;
  return typeof value === 'string' ? value.trim().toLowerCase().replace(/[ _]/, '-') : value;
}

function numberUpTo(most: number): z.ZodType<number> {
  const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;
  return z.preprocess(asNumber, z.custom<number>(fits, wanting(notice('number-up-to', { most }))));
}

/** The length is checked first: it is the likelier cause, and a huge list is refused without being read. */
function listOfLength<T>(item: z.ZodType<T>, length: number, wanted: Notice): z.ZodType<T[]> {
  const anyList = z.custom<unknown[]>(Array.isArray, wanting(wanted));
  const fitting = z.custom<unknown[]>().check(z.length(length));
  return anyList.pipe(fitting).pipe(z.array(item));
}

function numbers(length: number, most: number, wanted: Notice): z.ZodType<number[]> {
  return z.preprocess((value) => typedList(value, length), listOfLength(numberUpTo(most), length, wanted));
}

function optionalPositions(count: number): z.ZodType<Position[] | undefined> {
  const position = numbers(2, LINE_LENGTH, notice('a-position')) as z.ZodType<Position>;
  const positions = listOfLength(position, count, notice('positions', { count }));
  return z.preprocess((value) => (isBlank(value) ? undefined : value), positions.optional());
}

const line = numbers(LINE_LENGTH, DIE_FACES, notice('four-numbers'));

const scorecardSchema = z.strictObject({
  name: z.unknown().optional(),
  bonus: numberUpTo(DIE_FACES),
  playArea: z.preprocess(typedRows, listOfLength(line, LINE_LENGTH, notice('four-rows'))),
  reserve: line,
  highlighted: optionalPositions(HIGHLIGHTED_SQUARES).optional(),
  smallBoxes: z.preprocess(typedSmallBoxes, optionalPositions(SMALL_BOX_NUMBERS)).optional(),
  reserveRule: z.preprocess(typedRule, z.enum(RESERVE_RULES).optional()).optional(),
});

/** A whole part is named by its key too, since that is what has to be found or added in the file. */
function describePlace(path: DataPath): Clause {
  const [key, entry, inner] = path.map((step) => (typeof step === 'number' ? step + 1 : step));
  const within = (square: Notice): Notice =>
    inner ? notice(inner === 1 ? 'row-of' : 'column-of', { square }) : square;
  if (key === 'bonus') return notice('card-part.bonus');
  if (key === 'playArea' && inner)
    return notice('card-part.square', { square: describePosition([Number(entry), Number(inner)]) });
  if (key === 'playArea')
    return entry ? notice('card-part.row', { row: Number(entry) }) : notice('card-part.play-area');
  if (key === 'reserve')
    return entry ? notice('card-part.reserve-square', { number: Number(entry) }) : notice('card-part.reserve');
  if (key === 'highlighted' && entry) return within(notice('card-part.highlighted', { number: Number(entry) }));
  if (key === 'smallBoxes' && entry) return within(notice('card-part.small-box', { number: Number(entry) }));
  return describeValue(describePath(path));
}

function refuseSharedSquares({ highlighted, smallBoxes = [] }: Scorecard): void {
  if (highlighted && samePosition(highlighted[0], highlighted[1])) {
    throw new DicepressError(notice('shared-square.highlighted', { square: describePosition(highlighted[0]) }));
  }
  smallBoxes.forEach((square, i) => {
    const first = smallBoxes.findIndex((other) => samePosition(other, square));
    if (first === i) return;
    throw new DicepressError(
      notice('shared-square', { first: first + 1, second: i + 1, square: describePosition(square) }),
    );
  });
}

/** Checks a card read from JSON or YAML. Given a challenge, it takes the solution. */
export function parseScorecard(value: unknown): Scorecard {
  const typed = isFields(value) && 'solution' in value && !('playArea' in value) ? value.solution : value;
  if (!isFields(typed)) {
    const found = describeValue(typed ?? null);
    throw new DicepressError(notice('not-a-scorecard', { found }));
  }
  const { data, problems } = matchSchema(scorecardSchema, typed);
  if (problems) {
    const [{ path, complaint }] = problems;
    throw new DicepressError(complaintAbout(describePlace(path), complaint));
  }
  const { bonus, playArea, reserve, highlighted, smallBoxes, reserveRule } = data;
  const card: Scorecard = {
    bonus,
    playArea,
    reserve,
    ...(highlighted && { highlighted }),
    ...(smallBoxes && { smallBoxes }),
    ...(reserveRule === 'any-order' && { reserveRule }),
  };
  refuseSharedSquares(card);
  return card;
}
