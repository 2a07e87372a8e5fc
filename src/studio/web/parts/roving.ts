// Makes a long list of buttons one stop for Tab, within which arrow keys move.

const buttonsIn = (list: HTMLElement): HTMLElement[] => [...list.querySelectorAll('button')];

/** Without `stop`, it is the first. */
export function makeStop(list: HTMLElement, stop: EventTarget | null = buttonsIn(list)[0]): void {
  for (const each of buttonsIn(list)) each.tabIndex = each === stop ? 0 : -1;
}

/** The nearest in the next row above or below. */
function neighbour(all: HTMLElement[], from: HTMLElement, down: number): HTMLElement | undefined {
  const rows = ({ offsetTop }: HTMLElement): number => (offsetTop - from.offsetTop) * down;
  const aside = ({ offsetLeft }: HTMLElement): number => Math.abs(offsetLeft - from.offsetLeft);
  return all.filter((each) => rows(each) > 0).sort((a, b) => rows(a) - rows(b) || aside(a) - aside(b))[0];
}

export function rove(list: HTMLElement): void {
  list.addEventListener('focusin', ({ target }) => target !== list && makeStop(list, target));
  list.addEventListener('keydown', (event) => {
    const [all, from] = [buttonsIn(list), event.target as HTMLElement];
    const moves: Record<string, () => HTMLElement | undefined> = {
      ArrowLeft: () => all[all.indexOf(from) - 1],
      ArrowRight: () => all[all.indexOf(from) + 1],
      ArrowUp: () => neighbour(all, from, -1),
      ArrowDown: () => neighbour(all, from, 1),
      Home: () => all[0],
      End: () => all.at(-1),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moves[event.key]()?.focus();
  });
}
