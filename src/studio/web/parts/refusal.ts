// Says why there is no page, and always has a button: for settings that have been tried and work, or else a way back.
import type { Notice } from '../../../core/notice.js';
import type { Order, OrderSettings, WayOutReply } from '../../orders.js';
import { post } from '../api.js';
import { Latest } from '../latest.js';
import { describeChange, differences, inPageWords } from '../words/advice.js';
import { capitalised, type Phrase, say } from '../words/say.js';
import { html, setText } from './dom.js';

export interface Way {
  label: Phrase;
  take(): void;
}

/** Only the settings that differ. One that is to be unset is there, as undefined. */
export type Changes = { [Part in keyof OrderSettings]: Partial<OrderSettings[Part]> };

function changesBetween(from: OrderSettings, to: OrderSettings): Changes {
  const [game, words, page] = (['game', 'words', 'page'] as const).map((part) => differences(from[part], to[part]));
  return { game, words, page };
}

export interface Ways {
  /** Left out where no setting is to blame. */
  order?: Order;
  apply(changes: Changes): void;
  otherwise: Way;
  /** For an engine that cannot be reached. */
  retry(): void;
}

export class RefusalView {
  readonly #title = html('h3');
  readonly #reason = html('p', { role: 'alert' });
  readonly #change = html('p', { class: 'change', role: 'status' });
  readonly #button = html('button', { type: 'button', class: 'primary' });
  readonly #box = html('div', { class: 'refusal', hidden: '' }, this.#title, this.#reason, this.#change, this.#button);
  readonly #searching = new Latest(this.#button);
  readonly #desk: HTMLElement;

  constructor(desk: HTMLElement) {
    this.#desk = desk;
    desk.tabIndex = -1;
    desk.append(this.#box);
  }

  /** What it offers is for settings that are no longer those of the work. */
  stopSearching(): void {
    this.#searching.cancel();
    this.#button.onclick = null;
  }

  hide(): void {
    this.stopSearching();
    this.#box.hidden = true;
    setText(this.#reason, '');
  }

  #offer({ label, take }: Way, change = ''): void {
    setText(this.#change, change);
    setText(this.#button, say(label));
    this.#button.onclick = () => {
      // The button is about to go.
      this.#desk.focus({ preventScroll: true });
      take();
    };
  }

  show(title: Phrase, reason: Notice | string, { order, apply, otherwise, retry }: Ways): void {
    this.#searching.cancel();
    this.#box.hidden = false;
    setText(this.#title, say(title));
    const words = inPageWords(reason);
    // A file's name keeps its small letter.
    setText(this.#reason, typeof reason === 'string' || /^\S+: /.test(words) ? words : capitalised(words));
    this.#offer(order ? { label: 'Looking for settings that work…', take: () => {} } : otherwise);
    if (!order) return;
    const offer = ({ settings }: WayOutReply): void => {
      const change = settings && describeChange(order, settings);
      if (!settings) this.#offer(otherwise);
      else
        this.#offer(
          change ? { label: 'Make that change', take: () => apply(changesBetween(order, settings)) } : again,
          change,
        );
    };
    const again: Way = { label: 'Try again', take: retry };
    this.#searching.run(
      (signal) => post<WayOutReply>('way-out', order, signal),
      offer,
      () => this.#offer(again),
    );
  }
}
