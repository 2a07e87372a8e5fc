// The message at the foot of the window. A problem stays until it is dismissed; good news goes by itself.
import type { Notice } from '../../../core/notice.js';
import { Refused } from '../api.js';
import { inPageWords } from '../words/advice.js';
import { byId, onClick } from './dom.js';

const NEWS_MS = 3500;
let timer: number | undefined;

export function clearMessage(): void {
  clearTimeout(timer);
  byId('message-text').textContent = '';
  byId('message').className = '';
}

function show(text: string, kind: 'problem' | 'news'): void {
  clearMessage();
  // While a dialog is open, nothing outside it can be seen clearly or reached.
  const place = document.querySelector('dialog[open]') ?? document.body;
  if (byId('message').parentElement !== place) place.append(byId('message'));
  byId('message').className = kind;
  byId('message-text').textContent = text;
}

export function showProblem(reason: Notice | string): void {
  show(inPageWords(reason), 'problem');
}

export function showNews(text: string): void {
  show(text, 'news');
  timer = setTimeout(clearMessage, NEWS_MS);
}

/** Shows the refusal, if `work` meets one. */
export async function attempt(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    showProblem(error.reason);
  }
}

/** The same for a button's work, which a second click does not start again. */
export async function busyWith(button: HTMLElement, work: () => Promise<void>): Promise<void> {
  if (button.ariaBusy === 'true') return;
  button.ariaBusy = 'true';
  await attempt(work).finally(() => button.removeAttribute('aria-busy'));
}

export function onRequest(id: string, work: () => Promise<void>): void {
  onClick(id, () => busyWith(byId(id), work));
}

export function setUpMessage(): void {
  onClick('message-close', clearMessage);
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.addEventListener('close', () => {
      if (dialog.contains(byId('message'))) clearMessage();
      document.body.append(byId('message'));
    });
  }
}
