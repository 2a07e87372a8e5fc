// What the page and its worker offer each other, and where the one file holds the workers' code and assets.
import type { Raster } from '../raster/raster.js';
import type { Calls } from './calls.js';

/** The ids of elements that each hold JSON. scripts/studio.mjs fills them. */
export type Embedded = 'dicepress-engine' | 'dicepress-assets' | 'dicepress-heic' | 'dicepress-svg-frame';

export interface Setup {
  /** JSON: by path, each file deflated and in base 64. */
  assets: string;
  languages: readonly string[];
  isWindows: boolean;
}

export type Decoded = ImageBitmap | Raster | 'too-slow' | 'unreadable';

/** What only the page can do. */
export interface PageDecoders {
  /** A user's SVG comes with a limit on its time. */
  svg(svg: string, milliseconds?: number): Promise<Decoded>;
  heic(bytes: Uint8Array, milliseconds: number): Promise<Decoded>;
}

/** A call that fails throws a notice. `id` is the page's own, by which it can drop the call. */
export type WorkerCalls = {
  [Name in keyof Calls]: (given: Parameters<Calls[Name]>[0], id: number) => Promise<ReturnType<Calls[Name]>>;
};

export interface WorkerService extends WorkerCalls {
  start(setup: Setup, decoders: PageDecoders): void;
  drop(id: number): void;
}
