// The message at the foot of the window. A problem stays until it is dismissed or overtaken; good news goes by itself.
import { signal } from '@preact/signals';
import type { Notice } from '../../../core/notice.js';

const NEWS_MS = 3500;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A button that leads on from a problem. */
export interface Way {
  label: string;
  take(): void;
}

export const message = signal<{ kind: 'problem' | 'news'; told: Notice | string; way?: Way } | undefined>();

function show(shown: typeof message.value): void {
  clearTimeout(timer);
  message.value = shown;
}

export const clearMessage = (): void => show(undefined);
export const showProblem = (told: Notice | string, way?: Way): void => show({ kind: 'problem', told, way });

export function showNews(told: string): void {
  show({ kind: 'news', told });
  timer = setTimeout(clearMessage, NEWS_MS);
}
