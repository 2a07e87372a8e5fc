// In a narrow window, a bar that shows the page whenever its desk is scrolled out of sight.
import { byId, onClick, setText } from './dom.js';
import { currentScreen, onScreen } from './screens.js';

const IN_SIGHT = 0.9;

const onShow = (selector: string): HTMLElement | null => document.querySelector(`#${currentScreen()} ${selector}`);

/** `page` is left out if there is none to print. */
export function showInDock(note: string, page?: HTMLImageElement): void {
  const image = byId<HTMLImageElement>('dock-page');
  image.hidden = !page;
  if (page) image.src = page.src;
  byId('dock-print').toggleAttribute('disabled', !page);
  setText(byId('dock-note'), note);
}

export function setUpDock(): void {
  const dock = byId('dock');
  const observer = new IntersectionObserver(
    (entries) => dock.toggleAttribute('hidden', entries[entries.length - 1].intersectionRatio >= IN_SIGHT),
    { threshold: IN_SIGHT },
  );
  const follow = (): void => {
    observer.disconnect();
    dock.hidden = true;
    const desk = onShow('.desk');
    if (desk) observer.observe(desk);
  };
  onScreen(follow);
  follow();
  onClick('dock-show', () => {
    onShow('.desk')?.scrollIntoView({ block: 'center' });
    onShow('.desk')?.focus({ preventScroll: true });
  });
  onClick('dock-print', () => onShow('.print')?.click());
}
