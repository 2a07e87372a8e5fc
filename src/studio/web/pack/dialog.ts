// The dialog for the pack: its puzzles, what else it holds, its pages and its downloads.
import { freshSeed } from '../../../core/random.js';
import { type Choices, PACK_LIMIT } from '../../protocol.js';
import {
  type Bound,
  type Choice,
  checkBox,
  dropdown,
  fieldOf,
  line,
  numberBox,
  pair,
  textBox,
} from '../parts/controls.js';
import { button, byId, html, icon, onClick, setText } from '../parts/dom.js';
import { OrderView } from '../parts/order-view.js';
import type { Changes } from '../parts/refusal.js';
import { pageControls, partOf, seedControl } from '../parts/settings.js';
import { phrase } from '../parts/wording.js';
import { packOrderOf, packRecipeOf } from '../state/recipe.js';
import { change, watch, work } from '../state/work.js';
import { say } from '../words/say.js';
import { setUpList } from './list.js';

const dialog = byId<HTMLDialogElement>('pack');
const booklet = partOf('booklet');

function orElse<Value>(bound: Bound<Value | undefined>, unset: Value): Bound<Value | undefined> {
  return { get: () => bound.get() ?? unset, set: (value) => bound.set(value ?? unset) };
}

function controls(choices: Choices): HTMLElement[] {
  const seed = fieldOf(booklet, 'seed');
  const reseed = button({}, () => seed.set(freshSeed()), icon('die'), phrase('New cards'));
  return [
    pair(
      textBox('Title of the pack', orElse(fieldOf(booklet, 'title'), ''), line(choices.most.characters), () =>
        say('Dice Puzzles'),
      ),
      dropdown('Order', orElse<Choice>(fieldOf(booklet, 'order'), 'level'), () => [
        ['level', say('Easiest first')],
        ['given', say('My own')],
      ]),
      numberBox('Sums of Ten scorecards', fieldOf(booklet, 'tens'), 0, PACK_LIMIT),
      numberBox('Sums of Ten challenges', fieldOf(booklet, 'challenges'), 0, PACK_LIMIT),
      seedControl(seed, choices),
      reseed,
    ),
    pageControls(choices),
    html(
      'div',
      { class: 'checks' },
      checkBox('Cover, contents and credits', orElse(fieldOf(booklet, 'cover'), true)),
      checkBox('Include the rules', fieldOf(booklet, 'rules')),
      checkBox('Answers at the back', fieldOf(booklet, 'answers')),
    ),
  ];
}

function apply({ game, words, page }: Changes): void {
  const title = 'title' in words ? (words.title ?? '') : work.booklet.title;
  change({
    booklet: { ...work.booklet, title, seed: game.seed ?? work.booklet.seed },
    page: { ...work.page, ...page },
  });
}

export function setUpPack(choices: Choices): void {
  const view = new OrderView(
    {
      order: async () =>
        work.pack.length + work.booklet.tens + work.booklet.challenges > 0
          ? packOrderOf(packRecipeOf(work, choices.gallery))
          : { title: 'No pages yet', text: 'Add a puzzle or some cards.' },
      apply,
      otherwise: {
        label: 'Change it',
        take: () => byId('pack-contents').querySelector<HTMLElement>('.remove, [type=number]')?.focus(),
      },
    },
    { puzzles: 'Puzzles' },
  );
  byId('pack-contents').append(...controls(choices));
  byId('pack-result').append(view.pages, view.notices, view.actions);
  dialog.append(view.command);
  onClick('pack-close', () => dialog.close());
  onClick('open-pack', () => {
    dialog.showModal();
    view.refresh(0);
  });
  setUpList(choices.gallery);
  dialog.addEventListener('close', () => dialog.open || view.rest());
  watch(['pack', 'booklet', 'page'], () => dialog.open && view.refresh());
  watch(['pack'], () => setText(byId('pack-count'), `${work.pack.length}`));
}
