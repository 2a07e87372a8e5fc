// Which screen is on show. The address names it, so that a reload stays there and Back goes back.
import { signal } from '@preact/signals';
import { clearMessage } from './message.js';

export const [HOME, WORKBENCH, PRINTED, MY_PICTURE, MURAL] = ['home', 'workbench', 'printed', 'my-picture', 'mural'];

export const [SURPRISE, YOUNG_CHILD, BOOKLET] = ['surprise', 'young-child', 'booklet'];

export const screen = signal(HOME);

function follow(): void {
  const named = location.hash.slice(1) || HOME;
  if (named !== screen.value) clearMessage();
  screen.value = named;
}

export function goTo(name: string): void {
  location.hash = name;
  follow();
}

export function followAddress(): void {
  addEventListener('hashchange', follow);
  follow();
}
