// What the page and its worker offer each other.
import type { Raster } from '../raster/raster.js';
import type { CallName } from './calls.js';

export interface Setup {
  /** JSON: by path, each file deflated and in base 64. */
  assets: string;
  languages: readonly string[];
  isWindows: boolean;
}

export type Decoded = ImageBitmap | Raster | 'too-slow' | 'unreadable';

/** What only the page can do. In a local file, WebKit's worker cannot read a Blob, not even one that it has made. */
export interface PageDecoders {
  image(parts: Uint8Array[]): Promise<ImageBitmap>;
  bytesOf(blob: Blob): Promise<ArrayBuffer>;
  /** A user's SVG comes with a limit on its time. */
  svg(svg: string, milliseconds?: number): Promise<Decoded>;
  heic(bytes: Uint8Array, milliseconds: number): Promise<Decoded>;
}

export interface WorkerService {
  start(setup: Setup, decoders: PageDecoders): void;
  /** A call that fails throws a notice. `id` is the page's own, by which it can drop the call. */
  call(name: CallName, given: unknown, id: number): Promise<unknown>;
  drop(id: number): void;
}
