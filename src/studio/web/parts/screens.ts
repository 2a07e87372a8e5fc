// Which screen is on show. The address names it, so that a reload stays there and Back goes back.
import { byId } from './dom.js';
import { clearMessage } from './message.js';

export const [HOME, WORKBENCH] = ['home', 'workbench'];

const screens = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('main > *')];
const reactions: (() => void)[] = [];
let current: string | undefined;

/** Each screen is a child of `main`, and its id is its name. */
export const currentScreen = (): string | undefined => current;

function show(): void {
  const [before, named] = [current, location.hash.slice(1)];
  current = screens().some(({ id }) => id === named) ? named : HOME;
  if (current === before) return;
  for (const screen of screens()) screen.hidden = screen.id !== current;
  for (const name of [HOME, WORKBENCH]) byId(`to-${name}`).ariaCurrent = name === current ? 'page' : null;
  document.body.dataset.screen = current;
  for (const react of reactions) react();
  if (before === undefined) return;
  clearMessage();
  window.scrollTo(0, 0);
  byId(current).querySelector('h2')?.focus({ preventScroll: true });
}

export function goTo(screen: string): void {
  location.hash = screen;
  show();
}

/** Calls `react` on each move to another screen, the first included. */
export function onScreen(react: () => void): void {
  reactions.push(react);
}

export function setUpScreens(): void {
  window.addEventListener('hashchange', show);
  show();
}
