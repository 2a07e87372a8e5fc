// Turns the sources of a pack into a list of items: folders are opened, manifests and saved puzzles read.

import { asInputProblem, DicepressError, refuse } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { type Notice, placed } from '../../core/notice.js';
import { readText } from '../../formats/text.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { isBuiltInSource, isPattern } from '../../picture/1-source/paths.js';
import { imageFormatOf } from '../../picture/1-source/sniff.js';
import type { PuzzlePicture } from '../make-puzzle.js';
import { looksLikePuzzles, puzzlesInText } from '../saved-puzzles.js';
import type { ChapterPlan } from './chapters.js';
import { DATA_NAME, openingOf, openingText, refuseOverTheLimit, sourcesAmong, sourcesInFolder } from './folder.js';
import type { ItemOptions, PackOptions } from './options.js';

export interface PackItem {
  source: string;
  /** A gallery name, an icon or letters, whatever files there are. */
  builtIn: boolean;
  options: ItemOptions;
  saved?: Puzzle;
  /** Its picture, if that is known already. */
  picture?: PuzzlePicture;
  /** Where a manifest names it. */
  place?(): Promise<string>;
}

export interface Gathered {
  items: PackItem[];
  /** No source named a picture, so the gallery is used. */
  fromGallery: boolean;
  manifestOptions?: PackOptions;
  /** The manifest's. They come after `items`. */
  chapters?: ChapterPlan[];
  problems: DicepressError[];
  /** About how the manifest was read. */
  advice: Notice[];
  /** The files that are read. */
  inputs: string[];
}

const DATA_OPENING = /^[ \t]*\{|^["']?(pictures|defaults|format|seed|count|theme)["']?[ \t]*:/m;
const MANIFEST_NAME = /\.(jsonc?|ya?ml)$/i;
const JSON_LINES_NAME = /\.(jsonl|ndjson)$/i;

/** Saved puzzles or a manifest. A picture is read again when it is drawn, so what comes through a pipe must be data. */
async function isData(path: string): Promise<boolean> {
  const opening = await openingOf(path);
  if (!opening) return true;
  return !imageFormatOf(opening) && (DATA_NAME.test(path) || DATA_OPENING.test(openingText(opening)));
}

/** As in a folder, a wildcard passes over stray files, unless it matches nothing else. */
async function expanded({ source, builtIn }: PackItem): Promise<string[]> {
  if (builtIn || !isPattern(source)) return [source];
  const matches = await files().matches(source);
  const kept = await sourcesAmong(matches, source);
  return kept.length > 0 ? kept : matches;
}

async function withPlace({ place }: PackItem, problem: DicepressError): Promise<DicepressError> {
  return place ? new DicepressError(placed(await place(), problem.notice)) : problem;
}

class Gatherer {
  readonly gathered: Gathered = { items: [], fromGallery: true, problems: [], advice: [], inputs: [] };
  readonly #knownAsPuzzles = new Set<string>();

  async add(item: PackItem): Promise<void> {
    for (const source of await expanded(item)) {
      const manifest = await this.#addOne({ ...item, source }).catch(async (error) => {
        // A manifest says what the whole pack is, so without it nothing is made.
        const mayBeManifest = MANIFEST_NAME.test(source) && !isPattern(source) && !this.#knownAsPuzzles.has(source);
        if (mayBeManifest && !item.place) throw error;
        this.gathered.fromGallery = false;
        this.gathered.problems.push(await withPlace(item, asInputProblem(error)));
      });
      if (manifest !== undefined) await this.#addManifest(manifest, source);
      if (this.gathered.items.length > LIMITS.sheets) refuseOverTheLimit(source);
    }
  }

  /** Returns the text of a source that turns out to be a manifest. */
  async #addOne(item: PackItem): Promise<string | undefined> {
    const { source, builtIn } = item;
    const { gathered } = this;
    if (!builtIn && files().kindOf(source) === 'folder') {
      const found = await sourcesInFolder(source);
      if (found.length === 0) throw new DicepressError(`${source}: this folder has no pictures; choose another.`);
      for (const path of found) await this.add({ ...item, source: path });
      return undefined;
    }
    if (!builtIn) gathered.inputs.push(source);
    if (builtIn || !(await isData(source))) {
      gathered.fromGallery = false;
      gathered.items.push(item);
      return undefined;
    }
    const text = await readText(source);
    if (!JSON_LINES_NAME.test(source) && !looksLikePuzzles(text)) {
      if (!item.place) return text;
      throw new DicepressError(
        `${source}: this is no saved puzzle, and a manifest cannot name another; list its pictures here.`,
      );
    }
    gathered.fromGallery = false;
    this.#knownAsPuzzles.add(source);
    for (const { place, puzzle, problems } of await puzzlesInText(text, source)) {
      gathered.problems.push(...problems);
      if (puzzle) gathered.items.push({ ...item, source: place, saved: puzzle });
    }
    return undefined;
  }

  async #addManifest(text: string, path: string): Promise<void> {
    const {
      options,
      pictures = [],
      chapters,
      advice,
    } = await (await import('./manifest.js')).parseManifest(text, path);
    if (this.gathered.manifestOptions) {
      refuse(`${path}: this is a second manifest, and a pack takes one; leave one out.`);
    }
    this.gathered.manifestOptions = options;
    this.gathered.advice.push(...advice);
    for (const picture of pictures) await this.add(picture);
    const { items, fromGallery } = this.gathered;
    for (const { pictures: listed, ...chapter } of chapters ?? []) {
      const before = items.length;
      for (const picture of listed ?? []) await this.add(picture);
      this.gathered.chapters ??= [];
      this.gathered.chapters.push({ ...chapter, items: listed && items.splice(before) });
    }
    this.gathered.fromGallery = fromGallery;
  }
}

export async function gatherSources(sources: readonly string[]): Promise<Gathered> {
  const gatherer = new Gatherer();
  for (const source of sources) {
    await gatherer.add({ source, builtIn: isBuiltInSource(source) && !files().kindOf(source), options: {} });
  }
  return gatherer.gathered;
}
