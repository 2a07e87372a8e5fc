// How the page reaches the engine: over HTTP where it is served, and in a worker where it is one exported file.
import type { Download, Refusal } from '../protocol.js';

export interface Question {
  route: string;
  request: object;
  /** The file of an upload. */
  file?: Blob;
  signal?: AbortSignal;
}

/** Rejects only if the engine cannot be reached, or the question is called off. */
export type Transport = (question: Question) => Promise<object | Download | Refusal>;
