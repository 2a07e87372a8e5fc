// Turns the sources of a pack into a list of requests: folders are opened, manifests and saved puzzles read.

import { asInputProblem, badInput, DicepressError, refuse } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import type { PlaceFinder } from '../../formats/data.js';
import { readText, roughText } from '../../formats/text.js';
import { isBuiltInSource, isPattern } from '../../picture/1-source/paths.js';
import { imageFormatOf } from '../../picture/1-source/sniff.js';
import type { SheetRequest } from '../request.js';
import { looksLikePuzzles, puzzlesInText } from '../saved-puzzles.js';
import type { ChapterPlan } from './chapters.js';
import { DATA_NAME, openingOf, refuseOverTheLimit, sourcesAmong, sourcesInFolder } from './folder.js';
import type { ListedSource } from './manifest.js';
import type { PackOptions } from './options.js';

export interface Gathered {
  requests: SheetRequest[];
  /** No source named a picture, so the gallery is used. */
  fromGallery: boolean;
  manifest?: { path: string; options: PackOptions; placeOf: PlaceFinder };
  /** The manifest's. They come after `requests`. */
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
  return !imageFormatOf(opening) && (DATA_NAME.test(path) || DATA_OPENING.test(await roughText(opening)));
}

/** As in a folder, a wildcard passes over stray files, unless it matches nothing else. */
async function expanded({ picture: { source, builtIn } }: ListedSource): Promise<string[]> {
  if (builtIn || !isPattern(source)) return [source];
  const matches = await files().matches(source);
  const kept = await sourcesAmong(matches, source);
  return kept.length > 0 ? kept : matches;
}

const withSource = (listed: ListedSource, source: string): ListedSource => ({
  ...listed,
  picture: { ...listed.picture, source },
});

class Gatherer {
  readonly gathered: Gathered = { requests: [], fromGallery: true, problems: [], advice: [], inputs: [] };
  readonly #knownAsPuzzles = new Set<string>();

  async add(item: ListedSource): Promise<void> {
    for (const source of await expanded(item)) {
      const manifest = await this.#addOne(withSource(item, source)).catch(async (error) => {
        // A manifest says what the whole pack is, so without it nothing is made.
        const mayBeManifest = MANIFEST_NAME.test(source) && !isPattern(source) && !this.#knownAsPuzzles.has(source);
        if (mayBeManifest && !item.manifestEntry) throw error;
        this.gathered.fromGallery = false;
        const problem = asInputProblem(error);
        const place = item.manifestEntry && (await this.gathered.manifest?.placeOf(item.manifestEntry));
        this.gathered.problems.push(place ? new DicepressError(placed(place, problem.notice)) : problem);
      });
      if (manifest !== undefined) await this.#addManifest(manifest, source);
      if (this.gathered.requests.length > LIMITS.sheets) refuseOverTheLimit(source);
    }
  }

  /** Returns the text of a source that turns out to be a manifest. */
  async #addOne(item: ListedSource): Promise<string | undefined> {
    const { source, builtIn } = item.picture;
    const { gathered } = this;
    if (!builtIn && files().kindOf(source) === 'folder') {
      const found = await sourcesInFolder(source);
      if (found.length === 0) throw badInput(source, 'empty-folder');
      for (const path of found) await this.add(withSource(item, path));
      return undefined;
    }
    if (!builtIn) gathered.inputs.push(source);
    if (builtIn || !(await isData(source))) {
      gathered.fromGallery = false;
      gathered.requests.push(item);
      return undefined;
    }
    const text = await readText(source);
    if (!JSON_LINES_NAME.test(source) && !looksLikePuzzles(text)) {
      if (!item.manifestEntry) return text;
      throw badInput(source, 'nested-manifest');
    }
    gathered.fromGallery = false;
    this.#knownAsPuzzles.add(source);
    for (const { place, puzzle, problems } of await puzzlesInText(text, source)) {
      gathered.problems.push(...problems);
      if (puzzle) gathered.requests.push({ ...item, picture: { kind: 'saved', puzzle, source: place } });
    }
    return undefined;
  }

  async #addManifest(text: string, path: string): Promise<void> {
    const { parseManifest } = await import('./manifest.js');
    const { options, pictures = [], chapters, advice, placeOf } = await parseManifest(text, path);
    if (this.gathered.manifest) {
      refuse(placed(path, notice('second-manifest')));
    }
    this.gathered.manifest = { path, options, placeOf };
    this.gathered.advice.push(...advice);
    for (const picture of pictures) await this.add(picture);
    const { requests, fromGallery } = this.gathered;
    for (const { pictures: listed, ...chapter } of chapters ?? []) {
      const before = requests.length;
      for (const picture of listed ?? []) await this.add(picture);
      this.gathered.chapters ??= [];
      this.gathered.chapters.push({ ...chapter, requests: listed && requests.splice(before) });
    }
    this.gathered.fromGallery = fromGallery;
  }
}

export async function gatherSources(sources: readonly string[]): Promise<Gathered> {
  const gatherer = new Gatherer();
  for (const source of sources) {
    const builtIn = isBuiltInSource(source) && !files().kindOf(source);
    await gatherer.add({ picture: { kind: 'source', source, builtIn }, options: {} });
  }
  return gatherer.gathered;
}
