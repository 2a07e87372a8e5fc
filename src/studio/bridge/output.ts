// Hands a request's pages to the printer, or a file to the user. Phones cannot print a PDF in a frame, so the pages
// are put into the document, where print.css hides all else.
import { effect, signal } from '@preact/signals';
import type { Box } from '../../raster/box.js';
import type { FileKind, Part, Reply } from '../calls.js';
import type { PrintRequest } from '../request.js';
import { say } from '../web/words.js';
import { engine } from './bridge.js';

/** Time for the browser to start saving, after which the file's memory is let go. */
const SAVING_MS = 60_000;

/** What the browser's own Print command prints. Its pages are fetched beforehand, once it `isMade`. */
export const printable = signal<{ request: PrintRequest; isMade: boolean } | undefined>(undefined);

type Listener = (request: PrintRequest) => Promise<void>;
const listeners: Listener[] = [];
const announce = (request: PrintRequest): Promise<unknown> => Promise.all(listeners.map((hear) => hear(request)));

/** `listener` hears of all pages and puzzles that go out, and is waited for where the browser allows. */
export function onOutput(listener: Listener): void {
  listeners.push(listener);
}

export async function download(request: PrintRequest, file: FileKind): Promise<void> {
  const { name, type, content } = await engine.download({ request, file });
  if (file !== 'mask' && file !== 'input') await announce(request);
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

const tray = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'paper' }));
// The page's security policy allows no style element to be added.
const paperRules = new CSSStyleSheet();
document.adoptedStyleSheets = [paperRules];

/** Counted, so that the pages on show take the place of any others that were printed. */
const prints = signal(0);

type Pages = Reply<'pagesToPrint'>;
let ready: (Pages & { request: PrintRequest }) | undefined;

/**
 * WebKit may insist on margins of its own, and would shrink a whole page to fit between them. So there a page goes
 * without its blank margins. Elsewhere it keeps them, as a browser prints its headers into any margin that it is given.
 */
const IS_WEBKIT = CSS.supports('background', '-webkit-named-image(a)');
/** WebKit prints a pixel as 0.8 points, and not as 0.75. */
const SCALE = IS_WEBKIT ? 0.75 / 0.8 : 1;

function printedPart({ paper, clear }: Pages): Box {
  const { top, outer, bottom } = IS_WEBKIT ? clear : { top: 0, outer: 0, bottom: 0 };
  return { x: outer, y: top, width: paper.width - 2 * outer, height: paper.height - top - bottom };
}

function rulesFor(pages: Pages): string {
  const [{ width, height }, part] = [pages.paper, printedPart(pages)];
  return `@page { size: ${width}mm ${height}mm; margin: ${part.y}mm ${part.x}mm ${height - part.y - part.height}mm }
    #paper > * { max-width: ${SCALE * part.width}mm; max-height: ${SCALE * part.height}mm }`;
}

function makeReady(pages: typeof ready): void {
  ready = pages;
  tray.replaceChildren();
  tray.ariaBusy = 'false';
  paperRules.replaceSync(pages ? rulesFor(pages) : '');
}

/** Not as an image, which would load too late for the browser's own command. */
function addNextPage(): boolean {
  const svg = ready?.svgs[tray.childElementCount];
  if (!ready || !svg) return false;
  // Each letter gets its own outline: Firefox prints nothing for a reference, and the pages' ids would clash.
  const outlines = new Map(Array.from(svg.matchAll(/<path id="(.+?)"( d=".*?")/g), ([, id, outline]) => [id, outline]));
  const spelledOut = svg.replace(
    /<use xlink:href="#(.+?)" x="(.+?)"(?: y="(.+?)")?/g,
    (_, id, x, y = 0) => `<path${outlines.get(id)} transform="translate(${x} ${y})"`,
  );
  tray.insertAdjacentHTML('beforeend', spelledOut);
  Object.assign((tray.lastElementChild as SVGSVGElement).viewBox.baseVal, printedPart(ready));
  return true;
}

export async function print(request: PrintRequest, part?: Part): Promise<void> {
  makeReady({ ...(await engine.pagesToPrint({ request, part })), request });
  // One at a time, so that the page answers meanwhile.
  while (addNextPage()) await new Promise((resume) => setTimeout(resume));
  await announce(request);
  window.print();
  // They stay until the user goes on, as a phone still reads them after it has said that it is done.
  addEventListener('pointerdown', () => prints.value++, { once: true });
}

addEventListener('beforeprint', () => {
  while (addNextPage());
  if (ready) announce(ready.request).catch(() => {});
});

effect(() => {
  const [offered] = [printable.value, prints.value];
  const { request, isMade } = offered ?? {};
  makeReady(undefined);
  // Until the pages are there, print.css prints these words in place of the controls.
  Object.assign(tray, { ariaBusy: `${!!request}`, title: say('not-ready-to-print') });
  if (!request || !isMade) return undefined;
  const outdated = new AbortController();
  engine.pagesToPrint({ request }, outdated.signal).then(
    (pages) => ready || makeReady({ ...pages, request }),
    // The view of the request shows any refusal.
    () => outdated.signal.aborted || makeReady(undefined),
  );
  return () => outdated.abort();
});

addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== 'p' || !printable.value) return;
  event.preventDefault();
  print(printable.value.request).catch(() => {});
});
