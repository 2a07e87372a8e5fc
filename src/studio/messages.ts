// What the exported page and its worker say to each other, in place of HTTP.
import type { Raster } from '../raster/raster.js';
import type { Download, Refusal } from './protocol.js';

export interface StartMessage {
  kind: 'start';
  /** `PackedAssets`, as JSON. */
  assets: string;
  languages: readonly string[];
  isWindows: boolean;
}

export interface JobMessage {
  kind: 'job';
  id: number;
  route: string;
  request: object;
  file?: Blob;
}

export type Drawn = ImageBitmap | Raster | 'too-slow' | 'unreadable';

export type ToWorker =
  StartMessage | JobMessage | { kind: 'drop'; id: number } | { kind: 'drawn'; id: number; drawn: Drawn };

export type FromWorker =
  | { kind: 'reply'; id: number; reply: object | Download | Refusal }
  /** Browsers draw SVG only in the page. A user's has a limit on its time. */
  | { kind: 'draw'; id: number; svg: string; milliseconds?: number };
