// The controls with which a choice on the first screen takes its picture: a file, or one from the gallery.
import type { Choices, PictureReply } from '../../protocol.js';
import { takePuzzles } from '../bench/sources.js';
import { Latest } from '../latest.js';
import { type Bound, type Choice, dropdown } from '../parts/controls.js';
import { openCrop } from '../parts/crop.js';
import { html, setText } from '../parts/dom.js';
import { drawOrigin, type Manner, type Opened, openFile } from '../parts/draw.js';
import { dropZone } from '../parts/files.js';
import { clearMessage, showProblem } from '../parts/message.js';
import { cropTile, styleTile } from '../parts/picture-tiles.js';
import { nameIn } from '../state/gallery-names.js';
import type { Origin, Quick } from '../state/parts.js';
import { chosenOf, type Drawn } from '../state/recipe.js';
import { work } from '../state/work.js';
import { inPageWords } from '../words/advice.js';
import { language } from '../words/say.js';

export interface Chosen {
  origin: Origin;
  picture: PictureReply;
  drawn: Drawn;
}

export class PictureChooser {
  readonly #quick: Bound<Quick>;
  readonly #mostBytes: number;
  readonly #manner: () => Manner;
  readonly #tiles = html('div', { class: 'styles' });
  readonly #warnings = html('p', { class: 'notice', role: 'status' });
  readonly #opening: Latest;
  readonly element: HTMLElement;

  constructor(quick: Bound<Quick>, { gallery, most }: Choices, manner: () => Manner) {
    [this.#quick, this.#mostBytes, this.#manner] = [quick, most.uploadBytes, manner];
    const drop = dropZone('Pick, drop or paste an image', 'A bold, simple shape works best', (file) =>
      this.openFile(file),
    );
    const fromGallery: Bound<Choice> = {
      get() {
        const { origin } = quick.get();
        return origin?.kind === 'built-in' ? origin.source : undefined;
      },
      set: (source) => source && this.#use({ kind: 'built-in', source: `${source}` }),
    };
    const offers = (): [Choice, string][] => [
      [undefined, '…'],
      ...gallery
        .map((each): [Choice, string] => [each.name, nameIn(work.page.lang, each)])
        .sort(([, a], [, b]) => a.localeCompare(b, language)),
    ];
    this.#opening = new Latest(drop);
    this.element = html(
      'div',
      { class: 'stack' },
      drop,
      dropdown('Or one from the gallery', fromGallery, offers),
      this.#tiles,
      this.#warnings,
    );
  }

  /** The answer that was typed is that of another picture. */
  #use(origin: Origin): void {
    this.#opening.cancel();
    clearMessage();
    const now = this.#quick.get();
    this.#quick.set({ ...now, origin, banner: false, style: undefined, words: { title: now.words.title } });
  }

  openFile(file: File): void {
    const show = (opened: Opened): void => ('puzzles' in opened ? takePuzzles(opened) : this.#use(opened.origin));
    this.#opening.run((signal) => openFile(file, this.#manner(), this.#mostBytes, signal), show, showProblem);
  }

  #show({ origin, picture, drawn }: Chosen): void {
    const set = (changed: Partial<Quick>): void => this.#quick.set({ ...this.#quick.get(), ...changed });
    const styles = (this.#manner().tiles ? [] : picture.drawings).map((each) =>
      Object.assign(
        styleTile(each, () => set({ style: each.style })),
        { ariaPressed: `${each === drawn}` },
      ),
    );
    const { original, advice = [] } = picture;
    const crop =
      origin.kind === 'upload' && original
        ? [cropTile(original, () => openCrop(origin, picture, this.#manner(), (cropped) => set({ origin: cropped })))]
        : [];
    const focused = [...this.#tiles.children].indexOf(document.activeElement as Element);
    this.#tiles.replaceChildren(...crop, ...styles);
    (this.#tiles.children[focused] as HTMLElement | undefined)?.focus();
    setText(this.#warnings, advice.map(inPageWords).join(' '));
  }

  /** Draws the picture as it is set now, and shows it. */
  async draw(signal: AbortSignal): Promise<Chosen | undefined> {
    const { origin, style } = this.#quick.get();
    if (!origin) return undefined;
    const picture = await drawOrigin(origin, this.#manner(), signal);
    const chosen = {
      origin,
      picture,
      drawn: picture.drawings.find((each) => each.style === style) ?? chosenOf(picture),
    };
    if (!signal.aborted) this.#show(chosen);
    return chosen;
  }
}
