// What one of the first screen's choices consists of.
import type { Thing } from '../../orders.js';
import type { Choices, Listed } from '../../protocol.js';
import type { Bound } from '../parts/controls.js';
import type { OrderView, Prompt } from '../parts/order-view.js';
import type { Quick } from '../state/parts.js';
import type { Phrase } from '../words/say.js';

/** Its screen, apart from what all have in common. */
export interface Form {
  /** What must be given first. On a phone it stands above the page, and the other controls below. */
  lead?: HTMLElement[];
  controls: HTMLElement[];
  thing(signal: AbortSignal): Promise<Thing | Prompt>;
  /** For a file that is dropped or pasted. */
  openFile?(file: File): void;
  /** Left out, it always does. */
  usesSeed?(): boolean;
  moreActions?(view: OrderView): HTMLElement[];
}

export interface QuickChoice {
  /** Its place in the address. */
  name: string;
  title: Phrase;
  blurb: Phrase;
  art(gallery: Listed[]): Element;
  /** The settings that it starts with. */
  fresh?(): Partial<Quick>;
  /** The label of a button for a new seed. */
  another?: Phrase;
  form(quick: Bound<Quick>, choices: Choices): Form;
}
