// Hands a request's pages to the printer, or a file to the user. Phones cannot print a PDF in a frame, so the pages
// are put into the document, where print.css hides all else.
import { effect, signal } from '@preact/signals';
import type { FileKind, Part, Reply } from '../calls.js';
import type { PrintRequest } from '../request.js';
import { engine } from './bridge.js';

/** Time for the browser to start saving, after which the file's memory is let go. */
const SAVING_MS = 60_000;
/** The pages on show are fetched for printing once the settings have been left alone this long. */
const SETTLING_MS = 300;

/** What the browser's own Print command prints. */
export const printable = signal<PrintRequest | undefined>();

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

let ready: (Reply<'pagesToPrint'> & { request: PrintRequest }) | undefined;

function makeReady(pages: typeof ready): void {
  ready = pages;
  tray.replaceChildren();
  const { width, height } = pages?.paper ?? {};
  paperRules.replaceSync(pages ? `@page { size: ${width}mm ${height}mm; margin: 0 }` : '');
}

/** Not as an image, which would load too late for the browser's own command. A shadow root keeps each page's ids apart. */
function addNextPage(): boolean {
  const svg = ready?.svgs[tray.childElementCount];
  if (svg === undefined) return false;
  const root = tray.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
  root.innerHTML = svg;
  Object.assign(root.querySelector('svg')?.style ?? {}, { display: 'block', width: '100%', height: '100%' });
  return true;
}

export async function print(request: PrintRequest, part?: Part): Promise<void> {
  makeReady({ ...(await engine.pagesToPrint({ request, part })), request });
  // One at a time, so that the page answers meanwhile.
  while (addNextPage()) await new Promise((resume) => setTimeout(resume));
  await announce(request);
  window.print();
}

addEventListener('beforeprint', () => {
  while (addNextPage());
  if (ready) announce(ready.request).catch(() => {});
});

// The pages stay until the work changes, as a phone goes on reading them after it has said that it is done.
effect(() => {
  const request = printable.value;
  makeReady(undefined);
  if (!request) return undefined;
  const outdated = new AbortController();
  const fetchPages = async (): Promise<void> => {
    const pages = await engine.pagesToPrint({ request }, outdated.signal);
    if (!ready) makeReady({ ...pages, request });
  };
  // The view of the request shows any refusal.
  const timer = setTimeout(() => fetchPages().catch(() => {}), SETTLING_MS);
  return () => {
    clearTimeout(timer);
    outdated.abort();
  };
});

addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== 'p' || !printable.value) return;
  event.preventDefault();
  print(printable.value).catch(() => {});
});
