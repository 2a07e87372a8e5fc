// The request for one sheet: plain data, in which every front end speaks to the engine and the engine to its threads.
import type { Notice } from '../core/notice.js';
import type { DataPath } from '../core/schema-problem.js';
import type { PuzzleOptions } from '../games/paint/generate.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import type { SourceOptions, SurpriseOptions } from '../picture/source.js';
import type { PuzzlePicture, SheetOptions } from './make-puzzle.js';

/** A `source` also names the picture in messages, so a secret one has none. */
export type RequestedPicture =
  /** Yet to be read: a path or, if `builtIn`, a gallery name, `icon:NAME` or `text:CHARACTERS`. */
  | { kind: 'source'; source: string; builtIn: boolean }
  /** `advice` is what was found in drawing it, and is passed on with the sheet. */
  | ({ kind: 'drawing'; advice?: Notice[]; isPhoto?: boolean } & PuzzlePicture)
  /** The first in the gallery, in the seed's order, that fits the options. */
  | { kind: 'surprise'; source?: undefined }
  /** It keeps its numbers, and takes only the options that change its words or how it is printed. */
  | { kind: 'saved'; puzzle: Puzzle; source?: string };

export type RequestOptions = SheetOptions & SourceOptions & SurpriseOptions & Pick<PuzzleOptions, 'printOnly'>;

export interface SheetRequest {
  picture: RequestedPicture;
  options: RequestOptions;
  /** With the mask, this decides the seed, unless the options have one. */
  identity?: string;
  /** Where a manifest lists it. */
  manifestEntry?: DataPath;
}
