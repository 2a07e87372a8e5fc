// The choices that need no picture of the user's: cards, the rules, a booklet and a class's set.
import { decodeText } from '../../../formats/text.js';
import { CARD_KINDS, LONGEST_ROSTER } from '../../orders.js';
import { PACK_LIMIT } from '../../protocol.js';
import { type Bound, type Choice, dropdown, fieldOf, numberBox, pair, textBox } from '../parts/controls.js';
import { html } from '../parts/dom.js';
import { showProblem } from '../parts/message.js';
import { levelControl, themeControl } from '../parts/settings.js';
import { phrase } from '../parts/wording.js';
import { type Phrase, say } from '../words/say.js';
import { ART } from './art.js';
import type { QuickChoice } from './choice.js';
import { colourAndJunior, levelAndPlayers, wordControl } from './controls.js';

const CARD_NAMES: Record<(typeof CARD_KINDS)[number], Phrase> = {
  usual: 'Scorecards',
  basic: 'Scorecards for beginners',
  advanced: 'Scorecards for the advanced game',
  challenge: 'Challenges, which need no dice',
};

export const CARDS: QuickChoice = {
  name: 'sums-of-ten',
  title: 'Sums of Ten cards',
  blurb: 'A second game, with two dice, for any number of players.',
  art: ART.cards,
  fresh: () => ({ cards: 'usual', count: 2 }),
  another: 'New cards',
  form: (quick, choices) => ({
    controls: [
      dropdown('Kind', fieldOf(quick, 'cards') as Bound<Choice>, () =>
        CARD_KINDS.map((kind) => [kind, say(CARD_NAMES[kind])]),
      ),
      pair(numberBox('How many', fieldOf(quick, 'count'), 1, PACK_LIMIT), wordControl('title', quick, choices)),
    ],
    async thing() {
      const { cards = 'usual', count = 1 } = quick.get();
      return { kind: 'cards', cards, count };
    },
    usesSeed: () => ['advanced', 'challenge'].includes(`${quick.get().cards}`),
  }),
};

export const RULES: QuickChoice = {
  name: 'rules',
  title: 'The rules',
  blurb: 'How to play both games, with worked examples.',
  art: ART.rules,
  form: (quick) => ({
    controls: [
      dropdown('Game', fieldOf(quick, 'of') as Bound<Choice>, () => [
        [undefined, say('Both games')],
        ['paint', say('Paint by Numbers')],
        ['tens', say('Sums of Ten')],
      ]),
    ],
    thing: async () => ({ kind: 'rules', of: quick.get().of }),
  }),
};

export const BOOKLET: QuickChoice = {
  name: 'booklet',
  title: 'A booklet',
  blurb: 'Both games for a trip or a rainy day, with rules and answers.',
  art: ART.booklet,
  fresh: () => ({ count: 6, tens: 2, challenges: 2 }),
  another: 'Other pictures',
  form: (quick, choices) => ({
    controls: [
      ...levelAndPlayers(quick, choices),
      pair(themeControl(fieldOf(quick, 'theme'), choices), wordControl('title', quick, choices)),
      html(
        'div',
        { class: 'trio' },
        numberBox('Pictures', fieldOf(quick, 'count'), 1, PACK_LIMIT),
        numberBox('Scorecards', fieldOf(quick, 'tens'), 0, PACK_LIMIT),
        numberBox('Challenges', fieldOf(quick, 'challenges'), 0, PACK_LIMIT),
      ),
      colourAndJunior(quick),
    ],
    async thing() {
      const { count = 1, tens = 0, challenges = 0, theme, colour } = quick.get();
      return { kind: 'booklet', count, tens, challenges, theme, colour };
    },
  }),
};

async function readList(file: File, roster: Bound<string | undefined>): Promise<void> {
  const { name } = file;
  try {
    const text = await decodeText(new Uint8Array(await file.slice(0, 4 * LONGEST_ROSTER).arrayBuffer()), name);
    if (text.length > LONGEST_ROSTER || /[^\P{Cc}\s]/u.test(text)) throw new RangeError();
    roster.set(text);
  } catch {
    showProblem(say('{name}: this is not a class list; save it as CSV, or copy its cells and paste them.', { name }));
  }
}

export const CLASS_SET: QuickChoice = {
  name: 'class',
  title: 'A set for my class',
  blurb: 'Paste a class list, and get a named sheet for each table or child.',
  art: ART.class,
  another: 'Other pictures',
  form(quick, choices) {
    const roster = fieldOf(quick, 'roster');
    const box = html('textarea', { rows: 6, maxlength: LONGEST_ROSTER, spellcheck: 'false' });
    const hint = 'A child on each line, or cells copied from a spreadsheet. A table and a level may follow each name.';
    return {
      lead: [
        textBox('Class list', roster, box, () => 'Ada, 1\nBen, 1\nCleo, 2, junior'),
        html('p', { class: 'hint' }, phrase(hint)),
      ],
      controls: [
        levelControl(fieldOf(quick, 'game'), choices),
        pair(themeControl(fieldOf(quick, 'theme'), choices), wordControl('title', quick, choices)),
        colourAndJunior(quick),
      ],
      async thing() {
        const { roster = '', theme, colour } = quick.get();
        if (!roster.trim())
          return { title: 'Your class goes here', text: 'Paste or type the names, and their sheets appear.' };
        return { kind: 'class', roster, listName: say('Class list'), theme, colour };
      },
      openFile: (file) => readList(file, roster),
    };
  },
};
