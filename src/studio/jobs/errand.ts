// What a job is handed beside its request, by the server or the worker that runs it.
import type { SheetRequest } from '../../make/request.js';
import type { Sheet } from '../../make/sheet.js';

export interface Errand {
  /** Aborted once the page no longer wants the reply. */
  signal: AbortSignal;
  /** The bytes that came with an upload. */
  file(): Promise<Uint8Array>;
  /** Makes a sheet that may take long somewhere else, so that other requests need not wait. */
  draftAside?(order: SheetRequest): Promise<Sheet>;
}
