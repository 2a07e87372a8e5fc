// An order's pages to leaf through, with the buttons that print and download them.
import type { Notice } from '../../../core/notice.js';
import type { LeafReply, Order, OrderFile } from '../../orders.js';
import { download, post } from '../api.js';
import { Latest } from '../latest.js';
import { inPageWords } from '../words/advice.js';
import { type Phrase, say, sayCount } from '../words/say.js';
import { commandView } from './command.js';
import { button, html, icon, setText, showSvg } from './dom.js';
import { attempt, busyWith } from './message.js';
import { print } from './print.js';
import { RefusalView, type Ways } from './refusal.js';
import { phrase } from './wording.js';

/** What the user must give before there is anything to make. */
export interface Prompt {
  title: Phrase;
  text: Phrase;
}

export interface Ordering extends Omit<Ways, 'order' | 'retry'> {
  /** As the work stands now. */
  order(signal: AbortSignal): Promise<Order | Prompt>;
  onTaken?(): void;
  onShown?(note: string, page?: HTMLImageElement): void;
}

const SETTLING_MS = 150;

export class OrderView {
  readonly #image = html('img', { alt: '', hidden: '' });
  readonly #desk = html('div', { class: 'desk' }, this.#image);
  readonly #place = html('span', { role: 'status' });
  readonly #turners = [this.#turner('left', -1), this.#turner('right', 1)];
  readonly #pager = html('div', { class: 'pager vacant' }, this.#turners[0], this.#place, this.#turners[1]);
  readonly #refusal = new RefusalView(this.#desk);
  readonly #buttons: [OrderFile, HTMLButtonElement][] = [];
  readonly #ordering: Ordering;
  #leaf = 0;
  #lastLeaf = 0;

  readonly pages = html('div', { class: 'pages' }, this.#desk, this.#pager);
  readonly notices = html('p', { class: 'notice', role: 'status' });
  readonly command = html('div', { class: 'command' });
  readonly actions = html(
    'div',
    { class: 'actions' },
    this.action('Print', 'print', (order) => this.#take(() => print(order))),
    this.#saver('Download PDF', 'pages'),
  );

  readonly #making = new Latest(this.pages);
  readonly #showCommand = commandView<OrderFile>(this.command, (file) =>
    attempt(() => this.#withOrder((order) => download('order', { order, file }))),
  );

  constructor(ordering: Ordering, moreFiles: Partial<Record<OrderFile, Phrase>>) {
    this.#ordering = ordering;
    this.actions.firstElementChild?.classList.add('primary', 'print');
    for (const [file, label] of Object.entries(moreFiles)) this.actions.append(this.#saver(label, file as OrderFile));
  }

  async #withOrder(act: (order: Order) => Promise<void>): Promise<void> {
    const order = await this.#ordering.order(new AbortController().signal);
    if ('thing' in order) await act(order);
  }

  #take(act: () => Promise<void>): Promise<void> {
    this.#ordering.onTaken?.();
    return act();
  }

  /** A button that is enabled while there are pages, and shown if they come with `file`. */
  action(label: Phrase, symbol: string, act: (order: Order) => Promise<void>, file: OrderFile = 'pages'): HTMLElement {
    const made = button({}, () => busyWith(made, () => this.#withOrder(act)), icon(symbol), phrase(label));
    this.#buttons.push([file, made]);
    return made;
  }

  #saver(label: Phrase, file: OrderFile): HTMLElement {
    return this.action(label, 'save', (order) => this.#take(() => download('order', { order, file })), file);
  }

  #turner(symbol: string, by: number): HTMLElement {
    const turn = (): void => {
      this.#leaf = Math.min(Math.max(this.#leaf + by, 0), this.#lastLeaf);
      this.refresh(0);
    };
    const label = html('span', { class: 'unseen' }, phrase(by < 0 ? 'Previous page' : 'Next page'));
    return button({ class: 'square' }, turn, icon(symbol), label);
  }

  #show(reply?: LeafReply): void {
    this.#image.hidden = !reply;
    this.#pager.classList.toggle('vacant', !reply || reply.pages === 1);
    this.#showCommand(reply?.command);
    setText(this.notices, [...new Set(reply?.advice.map(inPageWords))].join(' '));
    for (const [file, each] of this.#buttons) {
      each.disabled = !reply;
      each.hidden = file !== 'pages' && !reply?.files.includes(file);
    }
    if (!reply) return;
    const { svg, leaf, pages } = reply;
    [this.#leaf, this.#lastLeaf] = [leaf, pages - 1];
    this.#refusal.hide();
    showSvg(this.#image, svg);
    this.#image.alt = say('Page {page} of {pages}', { page: leaf + 1, pages });
    setText(this.#place, this.#image.alt);
    for (const [i, end] of [0, pages - 1].entries()) this.#turners[i].ariaDisabled = `${leaf === end}`;
    this.#ordering.onShown?.(sayCount(pages, '{count} page', '{count} pages'), this.#image);
  }

  #refuse(title: Phrase, reason: Notice | string, order?: Order): void {
    this.#show();
    this.#refusal.show(title, reason, { ...this.#ordering, order, retry: () => this.refresh(0) });
    this.#ordering.onShown?.(say(title));
  }

  refresh(delayMs = SETTLING_MS): void {
    let asked: Order | undefined;
    const ask = async (signal: AbortSignal): Promise<LeafReply | Prompt> => {
      const order = await this.#ordering.order(signal);
      if (!('thing' in order)) return order;
      asked = order;
      return post<LeafReply>('leaf', { order, leaf: this.#leaf }, signal);
    };
    this.#refusal.stopSearching();
    this.#making.run(
      ask,
      (reply) => ('svg' in reply ? this.#show(reply) : this.#refuse(reply.title, say(reply.text))),
      (reason) => this.#refuse('No pages yet', reason, asked),
      delayMs,
    );
  }

  /** For when it goes out of sight. */
  rest(): void {
    this.#making.cancel();
    this.#refusal.stopSearching();
    this.#leaf = 0;
  }
}
