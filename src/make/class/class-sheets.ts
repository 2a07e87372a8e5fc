// Makes a sheet for each sitting of a class. Sittings that want the same game are made together, as a chapter is.
import { naming, refuse } from '../../core/errors.js';
import { type Notice, notice } from '../../core/notice.js';
import { given } from '../../core/options.js';
import { sentenceOf } from '../../core/terms.js';
import type { GameOptions } from '../../games/paint/options.js';
import type { SheetLabel } from '../../games/paint/pages/sheet-kind.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { rememberedBy } from '../../games/paint/remembered.js';
import { type ChapterPlan, type MadeChapters, makeChapters } from '../pack/chapters.js';
import type { PackOptions } from '../pack/options.js';
import { optionsFor, type PackSettings } from '../pack/requests.js';
import type { SheetRequest } from '../request.js';
import { requestLike } from '../sheet.js';
import { distinctProblems } from '../sheets.js';
import { withSummariesJoined } from '../summed-up.js';
import { type Roster, rosterOf, type TypedRoster } from './roster.js';
import { gameFor, sittingsOf, usualLevel } from './tables.js';

const MOST_NAMED = 5;

/** A class set is handed out, so it is no booklet unless it has a title or a picture for its cover. */
export function classOptions(options: PackOptions, hasChapters: boolean): PackOptions {
  for (const name of ['count', 'players'] as const)
    if (name in options) refuse(notice(`roster-and-${name}`, {}, { option: name }));
  if (hasChapters) refuse(notice('roster-and-chapters'));
  if (options.order === 'level') refuse(notice('roster-and-order', {}, { option: 'order' }));
  const cover = Boolean(options.title || options.coverImage || options.book);
  return { tens: 0, contents: false, cover, ...options, order: 'given' };
}

/** A saved puzzle gives its picture and its options, since its numbers were dealt for other players. */
function requestFor(game: GameOptions, request: SheetRequest, how: PackSettings): SheetRequest {
  const { picture } = request;
  if (picture.kind !== 'saved') return { ...request, options: { ...request.options, ...game } };
  const { puzzle, source } = picture;
  const remembered = Object.entries(rememberedBy(puzzle)).filter(([name]) => !(name in how.options));
  const options = { title: puzzle.title, ...Object.fromEntries(remembered), ...request.options, ...game };
  const like = requestLike(puzzle, optionsFor(options, how), source);
  return { ...request, picture: like.picture, options, identity: puzzle.seed };
}

function adviceOnTables({ children }: Roster): Notice[] {
  const alone = children.filter(({ table }) => !table).map(({ name }) => name);
  if (alone.length === 0 || alone.length === children.length) return [];
  const names = [...alone.slice(0, MOST_NAMED), ...(alone.length > MOST_NAMED ? ['…'] : [])].join(', ');
  return [notice('some-alone', { children: notice('children', { count: alone.length }), names })];
}

/** The pictures go round the sittings in order. Without any, each sitting has its own from the gallery. */
export async function makeClassSheets(
  list: string | TypedRoster,
  items: SheetRequest[] | undefined,
  how: PackSettings,
): Promise<MadeChapters> {
  const roster = await rosterOf(list, how.options.columns);
  for (const { name, table = '', place } of roster.children) {
    try {
      for (const words of [name, table]) how.look.fontFor(words, 'heavy');
    } catch (error) {
      throw naming(place, error);
    }
  }
  const sittings = sittingsOf(roster.children, usualLevel(how.options));
  const groups = new Map<string, number[]>();
  for (const [i, sitting] of sittings.entries()) {
    const game = JSON.stringify(gameFor(sitting));
    if (!groups.get(game)?.push(i)) groups.set(game, [i]);
  }
  const plans = [...groups].map(([json, members]): ChapterPlan => {
    const game: GameOptions = JSON.parse(json);
    const own = items?.length ? members.map((i) => items[i % items.length]) : [];
    // The other pictures stand by, so that no child goes without a sheet for one that is broken.
    const listed = items && [...own, ...items.filter((item) => !own.includes(item))];
    const offered = listed?.map((item) => requestFor(game, item, how));
    return given({ defaults: game, requests: offered, count: members.length, theme: how.options.theme });
  });
  const made = await makeChapters(plans, how);
  const puzzles: Puzzle[] = [];
  for (const [group, members] of [...groups.values()].entries())
    for (const [at, i] of members.entries()) puzzles[i] = made.chapters[group].puzzles[at];
  const seated = sittings.filter((_, i) => puzzles[i]);
  const labels = seated.map(({ children, table }): SheetLabel => ({ names: children.map(({ name }) => name), table }));
  const over = (items?.length ?? 0) - sittings.length;
  const values = {
    sheets: notice('sheets', { count: sittings.length }),
    pictures: notice('pictures', { count: over }),
  };
  const advice = [
    ...roster.advice,
    ...adviceOnTables(roster),
    ...(over > 0 ? [notice('pictures-left-out.class', values)] : []),
    ...withSummariesJoined(made.advice, seated.length).filter(({ code }) => code !== 'pictures-left-out'),
    ...sittings
      .filter((_, i) => !puzzles[i] && seated.length > 0)
      .map(({ children }) =>
        notice('no-sheet', {
          names: children.map(({ name }) => name).join(', '),
        }),
      ),
  ];
  return {
    chapters: [{ puzzles: puzzles.filter(Boolean), labels }],
    problems: distinctProblems(made.problems),
    advice: [...new Map(advice.map((told) => [sentenceOf(told), told])).values()],
  };
}
