// Turns the sources of a pack into a list of items: folders are opened, manifests and saved puzzles read.
import { asInputProblem, DicepressError } from '../core/errors.js';
import { refuse } from '../core/option-checks.js';
import { parseEntries } from '../files/data.js';
import { kindOfPath, portablePath } from '../files/paths.js';
import { readText } from '../files/read.js';
import { expandWildcards } from '../files/wildcards.js';
import type { Puzzle } from '../paint/puzzle.js';
import { imageFormatOf } from '../picture/decode/sniff.js';
import { isBuiltInSource } from '../picture/source.js';
import { openingOf, openingText, sourcesInFolder } from './folder.js';
import type { Subject } from './make-puzzle.js';
import type { ItemOptions, PackOptions } from './options.js';
import { puzzlesIn } from './saved-puzzles.js';

export interface PackItem {
  source: string;
  /** A gallery name, an icon or letters, whatever files there are. */
  builtIn: boolean;
  options: ItemOptions;
  saved?: Puzzle;
  /** Its picture, if that is known already. */
  picture?: Subject;
  /** Where a manifest names it. */
  place?(): Promise<string>;
}

export interface Gathered {
  items: PackItem[];
  /** No source named a picture, so the gallery is used. */
  fromGallery: boolean;
  manifestOptions?: PackOptions;
  problems: DicepressError[];
  /** The files that are read. */
  inputs: string[];
}

const DATA_NAME = /\.(json|jsonc|jsonl|ndjson|ya?ml)$/i;
const DATA_OPENING = /^\s*\{|^["']?(pictures|defaults|format|seed)["']?\s*:/m;

async function isData(path: string): Promise<boolean> {
  const opening = await openingOf(portablePath(path));
  return !imageFormatOf(opening) && (DATA_NAME.test(path) || DATA_OPENING.test(openingText(opening)));
}

function isPuzzle(value: unknown): boolean {
  if (Array.isArray(value)) return typeof value[0] === 'object' && !Array.isArray(value[0]) && isPuzzle(value[0]);
  const fields = (value ?? {}) as Record<string, unknown>;
  return fields.format === 'dicepress-puzzle' || fields.numbers !== undefined;
}

export async function withPlace({ place }: PackItem, problem: DicepressError): Promise<DicepressError> {
  return place ? new DicepressError(`${await place()}: ${problem.message}`) : problem;
}

class Gatherer {
  readonly gathered: Gathered = { items: [], fromGallery: true, problems: [], inputs: [] };

  async add(item: PackItem): Promise<void> {
    for (const source of item.builtIn ? [item.source] : await expandWildcards([item.source])) {
      const manifest = await this.#addOne({ ...item, source }).catch(async (error) => {
        // A manifest says what the whole pack is, so without it nothing is made.
        if (/\.ya?ml$/i.test(source) && !item.place) throw error;
        this.gathered.fromGallery = false;
        this.gathered.problems.push(await withPlace(item, asInputProblem(error)));
      });
      if (manifest) await this.#addManifest(manifest, source);
    }
  }

  /** Returns the text of a source that turns out to be a manifest. */
  async #addOne(item: PackItem): Promise<string | undefined> {
    const { source, builtIn } = item;
    const { gathered } = this;
    if (!builtIn && kindOfPath(source) === 'folder') {
      const found = await sourcesInFolder(portablePath(source));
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
    const entries = await parseEntries(text, source);
    if (!entries.some(({ value }) => isPuzzle(value)) && !text.includes('dicepress-puzzle')) {
      if (!item.place) return text;
      throw new DicepressError(
        `${source}: this is no saved puzzle, and a manifest cannot name another; list its pictures here.`,
      );
    }
    gathered.fromGallery = false;
    for (const { place, puzzle, problems } of await puzzlesIn(entries, source)) {
      gathered.problems.push(...problems);
      if (puzzle) gathered.items.push({ ...item, source: place, saved: puzzle });
    }
    return undefined;
  }

  async #addManifest(text: string, path: string): Promise<void> {
    const { options, pictures = [] } = await (await import('./manifest.js')).parseManifest(text, path);
    if (this.gathered.manifestOptions)
      refuse(`${path}: this is a second manifest, and a pack takes one; leave one out.`);
    this.gathered.manifestOptions = options;
    for (const picture of pictures) await this.add(picture);
  }
}

export async function gatherSources(sources: readonly string[]): Promise<Gathered> {
  const gatherer = new Gatherer();
  for (const source of sources) {
    await gatherer.add({ source, builtIn: isBuiltInSource(source) && !kindOfPath(source), options: {} });
  }
  return gatherer.gathered;
}
