// Completes a pack's requests with the options that they inherit, and words what is said of each.

import { asInputProblem, DicepressError } from '../../core/errors.js';
import { fileName } from '../../core/file-names.js';
import { files } from '../../core/host.js';
import { type Notice, placed } from '../../core/notice.js';
import { optionsIn } from '../../core/options.js';
import { sentenceOf } from '../../core/terms.js';
import type { PlaceFinder } from '../../formats/data.js';
import { layered } from '../../games/paint/remembered.js';
import type { Look } from '../../page/look/look.js';
import type { RequestOptions, SheetRequest } from '../request.js';
import type { Sheet } from '../sheet.js';
import { summedUp, withRepeatsSummedUp } from '../summed-up.js';
import { ITEM_OPTIONS, type PackOptions, PICTURE_DEFAULTS, type PictureDefaults } from './options.js';

/** What the sheets of a pack, or of one of its chapters, have in common. */
export interface PackSettings {
  seed: string;
  look: Look;
  /** The manifest's, if there is one, and then those given beside it. */
  options: PackOptions;
  /** The names of the options that are as the manifest has them. */
  fromManifest: string[];
  placeInManifest?: PlaceFinder;
  /** The chapter's own, which outrank `options`. */
  defaults?: PictureDefaults;
}

/** All that is asked of a picture, from the manifest's defaults up to its own keys. */
export function optionsFor(own: RequestOptions, { options, fromManifest, defaults }: PackSettings): RequestOptions {
  const inherited = Object.entries(optionsIn(PICTURE_DEFAULTS, options));
  const [below, above] = [true, false].map((inManifest) =>
    Object.fromEntries(inherited.filter(([name]) => fromManifest.includes(name) === inManifest)),
  );
  return layered<RequestOptions>(below, above, defaults, own);
}

/** Only a file's own name counts, so that a pack is the same from any folder. `whole` tells two of one name apart. */
function nameOf({ picture, identity }: SheetRequest): { name: string; whole: string } {
  const source = typeof picture.source === 'string' ? picture.source : '';
  if (picture.kind === 'source' && !picture.builtIn) {
    return { name: fileName(source).normalize('NFC'), whole: files().absolute(source) };
  }
  const name = identity ?? (picture.kind === 'saved' ? picture.puzzle.seed : source);
  return { name, whole: name };
}

/**
 * Each gets an identity that tells it from all others, and does not depend on them. `seen` counts the uses in other
 * chapters. A chapter that draws on the gallery is offered all of it, so those count apart, by their `place`.
 */
export function completed(
  requests: readonly SheetRequest[],
  settings: PackSettings,
  seen: Map<string, number>,
  place = 0,
): SheetRequest[] {
  return requests.map((request) => {
    const options = JSON.stringify(Object.entries(request.options).sort());
    const { name, whole } = nameOf(request);
    const key = `${whole}${options}${place}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    const own = JSON.stringify([name, options, seen.get(key), ...(place ? [place] : [])]);
    return {
      ...request,
      options: optionsFor(request.options, settings),
      identity: JSON.stringify([settings.seed, own, 0]),
    };
  });
}

/**
 * Advice is no use unless it names the place that decides. A picture's own key outranks an option given beside the
 * manifest, as do its chapter's defaults, and that outranks the manifest's defaults.
 * What nobody has set is best set on the picture concerned.
 */
function withDeciders(told: Notice, request: SheetRequest, settings: PackSettings): Notice {
  const { options, fromManifest, defaults = {} } = settings;
  const inManifest: Notice['inManifest'] = {};
  for (const name of Object.keys(ITEM_OPTIONS)) {
    const isInherited = name in PICTURE_DEFAULTS && name in options && !(name in request.options);
    if (name in defaults && !(name in request.options)) inManifest[name] = 'chapter';
    else if (isInherited && fromManifest.includes(name)) inManifest[name] = 'defaults';
    else if (!isInherited && request.manifestEntry) inManifest[name] = 'picture';
    // What belongs to one picture, such as its answer, is no option of a pack: it takes a manifest.
    else if (!request.manifestEntry && !(name in PICTURE_DEFAULTS)) inManifest[name] = 'needed';
  }
  return Object.keys(inManifest).length > 0 ? { ...told, inManifest } : told;
}

/** Options that clash on one picture of a manifest spoil no other. Elsewhere they end the run. */
export async function problemOf(
  error: DicepressError,
  request: SheetRequest,
  settings: PackSettings,
): Promise<DicepressError> {
  const place = request.manifestEntry && (await settings.placeInManifest?.(request.manifestEntry));
  const told = withDeciders((place ? error : asInputProblem(error)).notice, request, settings);
  return new DicepressError(place ? placed(place, told) : told);
}

/** `junior` and `seats` reach a sheet spelled out as other options, which the user never gave. */
function asTyped(told: Notice, request: SheetRequest, { options, defaults }: PackSettings): Notice[] {
  const typed = { ...options, ...defaults, ...request.options };
  if (told.code !== 'no-effect' || (told.option ?? '') in typed) return [told];
  return told.option === 'difficulty' && typed.junior ? [{ ...told, option: 'junior' }] : [];
}

/** A sheet, with its request as it was listed. */
export type MadeFor = Sheet & { request: SheetRequest };

export function adviceOnSheets(sheets: readonly MadeFor[], settings: PackSettings): Notice[] {
  const worded = ({ request }: MadeFor, advice: Notice[]): Notice[] => {
    const { source } = request.picture;
    return advice
      .flatMap((told) => asTyped(told, request, settings))
      .map((told) => withDeciders(source ? placed(source, told) : told, request, settings));
  };
  const onGames = sheets.map((sheet) => worded(sheet, sheet.generated.advice));
  const onPictures = sheets.flatMap((sheet) => worded(sheet, sheet.warnings));
  return [...withRepeatsSummedUp(onPictures), ...summedUp(onGames, sheets.length)];
}

/** Speaks of the options that a manifest has set as its keys, and names it where the option concerned is among them. */
export function withManifest(told: Notice, fromManifest: readonly string[], path: string): Notice {
  const places = fromManifest.map((name) => [name, name in PICTURE_DEFAULTS ? 'defaults' : 'top']);
  const inManifest: Notice['inManifest'] = { ...Object.fromEntries(places), ...told.inManifest };
  const isConcerned = ![undefined, 'needed'].includes(inManifest?.[told.option ?? '']);
  const isNamed = told.places.some((place) => sentenceOf(place).startsWith(path));
  return { ...(isConcerned && !isNamed ? placed(path, told) : told), inManifest };
}
