// Prints an order from the page. Its pages go in as images, since browsers on phones cannot print a PDF in a frame.
import type { Order, PrintReply } from '../../orders.js';
import { post } from '../api.js';
import { watchSettings } from './controls.js';
import { byId, showSvg } from './dom.js';

let paperRules: CSSStyleSheet | undefined;

export async function print(order: Order): Promise<void> {
  const { svgs, paper } = await post<PrintReply>('print', order);
  const images = svgs.map(() => Object.assign(new Image(), { alt: '' }));
  // One at a time, so that the page answers meanwhile.
  for (const [i, image] of images.entries()) {
    showSvg(image, svgs[i]);
    await new Promise((resolve) => image.addEventListener('load', resolve));
  }
  // The page's security policy allows no style element to be added.
  paperRules ??= new CSSStyleSheet();
  paperRules.replaceSync(`@page { size: ${paper.width}mm ${paper.height}mm; margin: 0 }`);
  document.adoptedStyleSheets = [paperRules];
  byId('paper').replaceChildren(...images);
  window.print();
}

/** The pages stay until the work changes, as a phone goes on reading them after it has said that it is done. */
export function setUpPrint(): void {
  const forget = (): void => byId('paper').replaceChildren();
  watchSettings(forget);
  window.addEventListener('hashchange', forget);
  document.addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== 'p') return;
    const place = document.querySelector('dialog[open]') ?? document.querySelector('main > :not([hidden])');
    const button = place?.querySelector<HTMLElement>('.print');
    if (button) event.preventDefault();
    button?.click();
  });
}
