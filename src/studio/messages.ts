// What the exported page and its worker say to each other, in place of HTTP.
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

export type ToWorker =
  | StartMessage
  | JobMessage
  | { kind: 'drop'; id: number }
  /** Left out, the browser could not draw it. */
  | { kind: 'drawn'; id: number; bitmap?: ImageBitmap };

export type FromWorker =
  | { kind: 'reply'; id: number; reply: object | Download | Refusal }
  /** Browsers draw SVG only in the page. */
  | { kind: 'draw'; id: number; svg: string };
