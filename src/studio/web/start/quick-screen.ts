// The screen of one choice: its few controls, beside the pages that they make.
import { freshSeed } from '../../../core/random.js';
import type { Choices } from '../../protocol.js';
import { type Bound, watchSettings } from '../parts/controls.js';
import { showInDock } from '../parts/dock.js';
import { button, html, icon } from '../parts/dom.js';
import { type Ordering, OrderView } from '../parts/order-view.js';
import type { Way } from '../parts/refusal.js';
import { currentScreen, goTo, onScreen } from '../parts/screens.js';
import { pageControls } from '../parts/settings.js';
import { phrase } from '../parts/wording.js';
import type { Quick } from '../state/parts.js';
import { change, watch, work } from '../state/work.js';
import type { Form, QuickChoice } from './choice.js';
import { freshSettings, QUICK_CHOICES, settingsOf } from './choices.js';
import { MY_PICTURE } from './sheets.js';

const FIELDS = 'textarea, input:not([type=radio])';

/** For when no setting is to blame. */
function lastResort(choice: QuickChoice, quick: Bound<Quick>, { lead }: Form): Way {
  if (!lead) return { label: 'Start again', take: () => quick.set(freshSettings(choice)) };
  const take = (): void => {
    const fields = lead.flatMap((part) => [...part.querySelectorAll<HTMLElement>(FIELDS)]);
    const field = fields.find((each) => !each.closest('[hidden]'));
    field?.focus();
    field?.click();
  };
  return { label: 'Fill it in', take };
}

function orderingFor(choice: QuickChoice, quick: Bound<Quick>, form: Form): Ordering {
  return {
    async order(signal) {
      const [{ game, words }, { page }] = [quick.get(), work];
      const thing = await form.thing(signal);
      return 'kind' in thing ? { thing, game, words, page } : thing;
    },
    apply({ game, words, page }) {
      const now = quick.get();
      quick.set({ ...now, game: { ...now.game, ...game }, words: { ...now.words, ...words } });
      change({ page: { ...work.page, ...page } });
    },
    otherwise: lastResort(choice, quick, form),
    onTaken: () => quick.set({ ...quick.get(), taken: quick.get().game.seed }),
    onShown: showInDock,
  };
}

function reseeder({ another }: QuickChoice, quick: Bound<Quick>, { usesSeed }: Form): HTMLElement[] {
  if (!another) return [];
  const reseed = (): void => quick.set({ ...quick.get(), game: { ...quick.get().game, seed: freshSeed() } });
  const made = button({}, reseed, icon('die'), phrase(another));
  watchSettings(() => made.toggleAttribute('hidden', usesSeed?.() === false));
  return [made];
}

function keepShown(choice: QuickChoice, quick: Bound<Quick>, view: OrderView): void {
  let asked: string | undefined;
  const refresh = (delayMs?: number): void => {
    const wanted =
      currentScreen() === choice.name ? JSON.stringify([{ ...quick.get(), taken: undefined }, work.page]) : undefined;
    if (wanted === asked) return;
    asked = wanted;
    if (wanted) view.refresh(delayMs);
    else view.rest();
  };
  watch(['quick', 'page'], refresh);
  onScreen(() => refresh(0));
  refresh(0);
}

function fill(screen: HTMLElement, choice: QuickChoice, choices: Choices): Form {
  const quick = settingsOf(choice);
  // Its seed is fresh, and must be the same after a reload.
  quick.set(quick.get());
  const form = choice.form(quick, choices);
  const view = new OrderView(orderingFor(choice, quick, form), { answers: 'Answers' });
  view.actions.append(...reseeder(choice, quick, form), ...(form.moreActions?.(view) ?? []));
  const heading = [
    html('h2', { tabindex: -1 }, phrase(choice.title)),
    html('p', { class: 'blurb' }, phrase(choice.blurb)),
  ];
  const command = html('details', {}, html('summary', {}, phrase('For programmers')), view.command);
  screen.append(
    html('div', { class: 'stack lead' }, ...heading, ...(form.lead ?? [])),
    view.pages,
    html('div', { class: 'stack take' }, view.actions, view.notices),
    html('div', { class: 'stack rest' }, ...form.controls, pageControls(choices), command),
  );
  keepShown(choice, quick, view);
  return form;
}

/** Returns the function that opens a file: on the screen on show, if that takes one. */
export function setUpQuickScreens(choices: Choices): (file: File) => void {
  const forms = new Map<string | undefined, Form>();
  for (const choice of QUICK_CHOICES) {
    const screen = html('div', { id: choice.name, class: 'quick', hidden: '' });
    document.querySelector('main')?.append(screen);
    onScreen(() => {
      if (currentScreen() === choice.name && !forms.has(choice.name))
        forms.set(choice.name, fill(screen, choice, choices));
    });
  }
  return (file) => {
    if (!forms.get(currentScreen())?.openFile) goTo(MY_PICTURE.name);
    forms.get(currentScreen())?.openFile?.(file);
  };
}
