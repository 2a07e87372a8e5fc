// The choices that need no picture of the user's: surprises, cards, the rules and a booklet.
import { useLayoutEffect } from 'preact/hooks';
import { engine } from '../../bridge/bridge.js';
import { type Content, PACK_LIMIT } from '../../request.js';
import { Dropdown, NumberBox, type Offers } from '../parts/controls.js';
import { Players, WhoIsPlaying } from '../parts/players.js';
import { CollectButton } from '../parts/result-buttons.js';
import { Colour, ThemeAndTitle, Word } from '../parts/settings.js';
import type { Quick } from '../state/parts.js';
import { printedLately } from '../state/printed.js';
import { coloursOf, whoIsPlaying } from '../state/quick.js';
import { TYPING_MS, useReply } from '../state/replies.js';
import { BOOKLET, SURPRISE, YOUNG_CHILD } from '../state/screen.js';
import { type Bound, fieldOf, update, work } from '../state/work.js';
import { say } from '../words.js';
import { ART } from './art.js';
import type { Offer } from './quick-screen.js';

/** Moves on to a seed with pictures that were not printed lately. Returns whether it is still looking. */
function useUnprinted(content: Content, quick: Bound<Quick>): boolean {
  const { game, words } = quick.get();
  // Whatever picks another picture, such as a theme, may pick one that was printed lately.
  const lately = printedLately(game.seed);
  const asked = lately.length > 0 ? { request: { content, game, words, page: work.page }, lately } : undefined;
  const { reply: seed, busy } = useReply(asked, engine.unprintedSeed, TYPING_MS);
  const isPrinted = !busy && seed !== undefined && seed !== game.seed;
  useLayoutEffect(() => {
    if (isPrinted) update(fieldOf(quick, 'game'), { seed });
  }, [isPrinted]);
  return busy || isPrinted;
}

const secretSheet =
  (hasLevel: boolean): Offer['form'] =>
  (quick) => {
    const { theme, game } = quick.get();
    const content = { kind: 'sheet', picture: { kind: 'surprise', theme, ...coloursOf(quick.get()) } } as const;
    return {
      content,
      waiting: useUnprinted(content, quick),
      another: 'another-surprise',
      actions: (result) => <CollectButton result={result} />,
      controls: (
        <>
          {hasLevel ? (
            <WhoIsPlaying who={fieldOf(quick, 'game')} />
          ) : (
            <Players who={{ get: () => ({ ...whoIsPlaying.get(), players: game.players }), set: whoIsPlaying.set }} />
          )}
          <ThemeAndTitle quick={quick} />
          <Colour quick={quick} />
        </>
      ),
    };
  };

export const SURPRISE_OFFER: Offer = {
  name: SURPRISE,
  title: 'a-surprise-sheet',
  blurb: 'nobody-knows-the-picture',
  art: ART.surprise,
  form: secretSheet(true),
};

export const YOUNG_CHILD_OFFER: Offer = {
  name: YOUNG_CHILD,
  title: 'a-first-sheet-for-a',
  blurb: 'easy-and-short',
  art: ART.young,
  form: secretSheet(false),
};

export const CARDS: Offer = {
  name: 'sums-of-ten',
  title: 'sums-of-ten-cards',
  blurb: 'a-second-game',
  art: ART.cards,
  form(quick) {
    const { cards = 'usual', count = 1 } = quick.get();
    const kinds: Offers<typeof cards> = [
      ['usual', say('scorecards')],
      ['basic', say('scorecards-for-beginners')],
      ['advanced', say('scorecards-for-the-advanced-game')],
      ['challenge', say('challenges-which')],
    ];
    const isRolled = cards === 'advanced' || cards === 'challenge';
    return {
      content: { kind: 'cards', cards, count },
      another: isRolled && 'new-cards',
      controls: (
        <>
          <Dropdown label={say('kind')} bound={fieldOf(quick, 'cards')} offers={kinds} />
          <div class="pair">
            <NumberBox label={say('how-many')} bound={fieldOf(quick, 'count')} min={1} max={PACK_LIMIT} />
            <Word name="title" words={fieldOf(quick, 'words')} />
          </div>
        </>
      ),
    };
  },
};

export const RULES: Offer = {
  name: 'rules',
  title: 'the-rules',
  blurb: 'how-to-play-both-games',
  art: ART.rules,
  form(quick) {
    const games: Offers<Quick['of']> = [
      [undefined, say('both-games')],
      ['paint', say('paint-by-numbers')],
      ['tens', say('sums-of-ten')],
    ];
    return {
      content: { kind: 'rules', of: quick.get().of },
      controls: <Dropdown label={say('game')} bound={fieldOf(quick, 'of')} offers={games} />,
    };
  },
};

export const BOOKLET_OFFER: Offer = {
  name: BOOKLET,
  title: 'a-booklet',
  blurb: 'both-games-for-a-trip',
  art: ART.booklet,
  form(quick) {
    const { count = 1, tens = 0, challenges = 0, theme } = quick.get();
    const content = { kind: 'booklet', count, tens, challenges, theme, ...coloursOf(quick.get()) } as const;
    return {
      content,
      waiting: useUnprinted(content, quick),
      another: 'other-pictures',
      controls: (
        <>
          <WhoIsPlaying who={fieldOf(quick, 'game')} />
          <ThemeAndTitle quick={quick} />
          <div class="trio">
            <NumberBox label={say('pictures')} bound={fieldOf(quick, 'count')} min={1} max={PACK_LIMIT} />
            <NumberBox label={say('scorecards')} bound={fieldOf(quick, 'tens')} max={PACK_LIMIT} />
            <NumberBox label={say('challenges')} bound={fieldOf(quick, 'challenges')} max={PACK_LIMIT} />
          </div>
          <Colour quick={quick} />
        </>
      ),
    };
  },
};
