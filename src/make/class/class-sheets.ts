// Makes a sheet for each sitting of a class, with the children's names and levels.
import { type DicepressError, refuse } from '../../core/errors.js';
import { clauses, type Notice, notice } from '../../core/notice.js';
import { given } from '../../core/options.js';
import { placeCode } from '../../games/paint/mural.js';
import { layered, rememberedBy } from '../../games/paint/remembered.js';
import { shortlist } from '../../games/paint/shortlist.js';
import { noPictureFits } from '../make-puzzle.js';
import { withoutEffect } from '../no-effect.js';
import { fromGallery, type MadeChapters } from '../pack/chapters.js';
import type { PackOptions } from '../pack/options.js';
import { adviceOnSheets, type MadeFor, optionsFor, type PackSettings, problemOf } from '../pack/requests.js';
import type { RequestOptions, SheetRequest } from '../request.js';
import { drawingOfSource, requestLike } from '../sheet.js';
import { distinctProblems, withSheetMaker } from '../sheets.js';
import { type Roster, rosterOf, type TypedRoster } from './roster.js';
import { gameFor, type Sitting, sittingsOf, TABLES_APART } from './tables.js';

const MOST_NAMED = 5;
/** Weighing pictures takes longer than making the sheet, so a sitting weighs only a few, unless none of them will do. */
const FEWEST_WEIGHED = 8;

/** A class set is handed out, so it is no booklet unless it has something for a cover. */
export function classOptions(options: PackOptions, hasChapters: boolean): PackOptions {
  for (const name of ['count', 'players', 'seats'] as const)
    if (name in options) refuse(notice(`roster-and-${name}`, {}, { option: name }));
  if (hasChapters) refuse(notice('roster-and-chapters'));
  if (options.order === 'level') refuse(notice('roster-and-order', {}, { option: 'order' }));
  const cover = Boolean(options.title || options.coverImage || options.book);
  return { tens: 0, contents: false, wall: false, cover, ...options, order: 'given' };
}

/** A saved puzzle gives its picture and its options, since its numbers were dealt for other players. */
function requestFor(sitting: Sitting, listed: SheetRequest, pack: PackSettings): SheetRequest {
  const { picture } = listed;
  const asked = optionsFor({ ...given({ title: pack.options.title }), ...listed.options, seats: undefined }, pack);
  // A level that was saved for other children, by name or by seat, is not these children's.
  const isForAnyone = picture.kind === 'saved' && !picture.puzzle.names && !picture.puzzle.seats;
  const difficulty =
    asked.difficulty ?? (isForAnyone ? rememberedBy(picture.puzzle).difficulty : undefined) ?? 'normal';
  const options = layered<RequestOptions>({ ...asked, difficulty, seed: undefined }, gameFor(sitting, difficulty));
  const identity = JSON.stringify([listed.options.seed ?? pack.seed, sitting.identity]);
  return {
    ...(picture.kind === 'saved' ? requestLike(picture.puzzle, options, picture.source) : { picture, options }),
    identity,
  };
}

const rotated = <Item>(items: readonly Item[], turn: number): Item[] => [
  ...items.slice(turn % items.length),
  ...items.slice(0, turn % items.length),
];

/** For each sitting, its own gallery picture and then those to fall back on. */
function* galleryFor(sitting: Sitting, gallery: SheetRequest[], pack: PackSettings): Generator<SheetRequest> {
  const pictures = rotated(gallery, sitting.turn)
    .flatMap((request, i) => (request.picture.kind === 'drawing' ? { ...request.picture, request, i } : []))
    .sort((a, b) => (a.i % TABLES_APART) - (b.i % TABLES_APART));
  const weighed = Math.max(FEWEST_WEIGHED, Math.floor(pictures.length / TABLES_APART));
  const { options } = requestFor(sitting, gallery[0], pack);
  for (const some of [pictures.slice(0, weighed), pictures.slice(weighed)])
    for (const { request } of shortlist(some, options, 1)) yield request;
}

const tilesAmong = (listed: readonly SheetRequest[]) =>
  listed.flatMap(({ picture }) => (picture.kind === 'saved' && picture.puzzle.tile ? picture.puzzle : []));

/** The others stand by, so that no child goes without a sheet for a picture that is broken. */
async function listedFor(sittings: Sitting[], listed: SheetRequest[], pack: PackSettings): Promise<SheetRequest[][]> {
  // With a picture for each sheet none may be passed over, and a mural needs every one of its tiles.
  if (listed.length >= sittings.length || tilesAmong(listed).length > 0) {
    const inTurn = sittings.every(({ table }) => table) ? sittings.toSorted((a, b) => a.turn - b.turn) : sittings;
    return sittings.map((sitting) => rotated(listed, inTurn.indexOf(sitting)));
  }
  const drawn: SheetRequest[] = [];
  for (const request of listed) {
    const { picture } = request;
    const options = { ...optionsFor(request.options, pack), lang: pack.look.language };
    // Each is used several times, and read once. One that is broken fails again in its turn, and is reported then.
    const drawing = picture.kind === 'source' && (await drawingOfSource(picture, options).catch(() => undefined));
    drawn.push(drawing ? { ...request, picture: drawing } : request);
  }
  return sittings.map(({ turn }) => rotated(drawn, turn));
}

function namesOf(children: readonly { name: string }[]): string {
  const names = children.map(({ name }) => name);
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['…'] : [])].join(', ');
}

function adviceOnSeating({ children }: Roster, sheets: number, listed: readonly SheetRequest[] = []): Notice[] {
  const alone = children.filter(({ table }) => !table);
  const isMixed = alone.length > 0 && alone.length < children.length;
  const [needed, over] = [notice('sheets', { count: sheets }), listed.length - sheets];
  const tiles = tilesAmong(listed);
  const again = tiles.length === listed.length && over < 0 ? tiles.slice(0, -over) : [];
  const codes = clauses(
    again.flatMap(({ tile }) => (tile ? placeCode(tile) : [])),
    'and',
  );
  return [
    isMixed && notice('some-alone', { children: notice('children', { count: alone.length }), names: namesOf(alone) }),
    over > 0 && notice('pictures-left-out.class', { sheets: needed, pictures: notice('pictures', { count: over }) }),
    again.length > 0 && notice('tiles-repeated', { sheets: needed, tiles: tiles.length, codes }),
  ].filter((told) => told !== false);
}

/** Without `listed` pictures, each sitting has one from the gallery. */
export async function makeClassSheets(
  list: string | TypedRoster,
  listed: SheetRequest[] | undefined,
  pack: PackSettings,
): Promise<MadeChapters> {
  const roster = await rosterOf(list, pack.options.columns);
  const gallery = listed ? [] : await fromGallery({ theme: pack.options.theme }, 0, pack);
  const places = sittingsOf(roster.listed, pack.seed, gallery.length);
  const sittings = places.filter(({ children }) => children.length > 0);
  const offers = listed
    ? (await listedFor(places, listed, pack)).filter((_, i) => places[i].children.length > 0).map((own) => own.values())
    : sittings.map((sitting) => galleryFor(sitting, gallery, pack));

  const sheets: MadeFor[] = [];
  const problems: { i: number; error: DicepressError }[] = [];
  const run = {
    ...pack.options,
    look: pack.look,
    total: sittings.length,
    expected: listed?.slice(0, sittings.length),
  };
  await withSheetMaker(run, async (make) => {
    for (;;) {
      const waiting = offers.flatMap((offer, i) => {
        const request = sheets[i] ? undefined : offer.next().value;
        return request ? { i, request } : [];
      });
      if (waiting.length === 0) return;
      const { made, failed } = await make(waiting.map(({ i, request }) => requestFor(sittings[i], request, pack)));
      for (const sheet of made) sheets[waiting[sheet.index].i] = { ...sheet, request: waiting[sheet.index].request };
      for (const { index, error } of failed)
        problems.push({ i: waiting[index].i, error: await problemOf(error, waiting[index].request, pack) });
    }
  });
  const puzzles = sittings.flatMap(({ children, table }, i) =>
    sheets[i] ? { ...sheets[i].generated.puzzle, names: children.map(({ name }) => name), ...given({ table }) } : [],
  );
  if (!listed && puzzles.length === 0) throw noPictureFits(problems[0].error);
  const unseated = sittings.filter((_, i) => !sheets[i] && puzzles.length > 0);
  const advice = [
    ...roster.advice,
    ...withoutEffect(Object.assign({}, ...(listed ?? []).map(({ options }) => options)), ['players', 'seats'], 'class'),
    ...adviceOnSeating(roster, places.length, listed),
    ...adviceOnSheets(sheets.filter(Boolean), pack),
    ...unseated.map(({ children }) => notice('no-sheet', { names: namesOf(children) })),
  ];
  // That a gallery picture does not fit matters only where no other did.
  const firstOfUnseated = problems.filter(
    ({ i }, at) => !sheets[i] && problems.findIndex((other) => other.i === i) === at,
  );
  const told = listed ? problems.map(({ error }) => error) : firstOfUnseated.map(({ error }) => noPictureFits(error));
  return { chapters: [{ puzzles }], problems: distinctProblems(told), advice };
}
