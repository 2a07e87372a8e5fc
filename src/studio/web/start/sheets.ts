// The choices that make one sheet.
import type { Order } from '../../orders.js';
import { startDrawn, unedited } from '../bench/sources.js';
import { collect } from '../pack/collect.js';
import { fieldOf, pair } from '../parts/controls.js';
import type { OrderView } from '../parts/order-view.js';
import { goTo, WORKBENCH } from '../parts/screens.js';
import { playersControl, themeControl } from '../parts/settings.js';
import { withJunior } from '../state/junior.js';
import { drawingFrom } from '../state/recipe.js';
import { freshGame } from '../state/stored.js';
import { ART } from './art.js';
import type { QuickChoice } from './choice.js';
import { colourAndJunior, colourControl, levelAndPlayers, wordControl } from './controls.js';
import { PictureChooser } from './picture-chooser.js';

function collector(view: OrderView): HTMLElement {
  const add = async ({ thing, ...settings }: Order): Promise<void> => {
    if (thing.kind === 'sheet') await collect({ picture: thing.picture, ...settings });
  };
  return view.action('Add to pack', 'plus', add);
}

function secretSheet(controls: (...given: Parameters<QuickChoice['form']>) => HTMLElement[]): QuickChoice['form'] {
  return (quick, choices) => ({
    controls: [
      ...controls(quick, choices),
      pair(themeControl(fieldOf(quick, 'theme'), choices), wordControl('title', quick, choices)),
      colourControl(quick),
    ],
    async thing() {
      const { theme, colour } = quick.get();
      return { kind: 'sheet', picture: { kind: 'surprise', theme, colour: colour || undefined } };
    },
    moreActions: (view) => [collector(view)],
  });
}

export const SURPRISE: QuickChoice = {
  name: 'surprise',
  title: 'A surprise sheet',
  blurb: 'Nobody knows the picture, so you can play too.',
  art: ART.surprise,
  another: 'Another surprise',
  form: secretSheet(levelAndPlayers),
};

export const YOUNG_CHILD: QuickChoice = {
  name: 'young-child',
  title: 'A first sheet for a young child',
  blurb: 'Easy and short, with upright numbers and sums up to 12.',
  art: ART.young,
  fresh: () => ({ game: withJunior(freshGame(), true) }),
  another: 'Another surprise',
  form: secretSheet((quick) => [playersControl(fieldOf(quick, 'game'))]),
};

export const MY_PICTURE: QuickChoice = {
  name: 'my-picture',
  title: 'A sheet from my picture',
  blurb: 'Hide a drawing, a logo or clip art among the numbers.',
  art: ART.picture,
  fresh: () => ({ colour: true }),
  another: 'New numbers',
  form(quick, choices) {
    const chooser = new PictureChooser(quick, choices, () => ({ colour: quick.get().colour }));
    const edit = async ({ game, words }: Order): Promise<void> => {
      const chosen = await chooser.draw(new AbortController().signal);
      if (!chosen) return;
      startDrawn(chosen.origin, chosen.picture, { ...unedited(chosen.drawn), game, words });
      goTo(WORKBENCH);
    };
    return {
      lead: [chooser.element],
      controls: [
        colourAndJunior(quick),
        ...levelAndPlayers(quick, choices),
        pair(wordControl('title', quick, choices), wordControl('answer', quick, choices)),
      ],
      async thing(signal) {
        const chosen = await chooser.draw(signal);
        if (!chosen) return { title: 'Your picture goes here', text: 'Pick an image, and its sheet appears.' };
        const { origin, picture, drawn } = chosen;
        return { kind: 'sheet', picture: drawingFrom(origin, picture, drawn.mask, drawn.colours) };
      },
      openFile: (file) => chooser.openFile(file),
      moreActions: (view) => [collector(view), view.action('Edit squares', 'pen', edit)],
    };
  },
};
