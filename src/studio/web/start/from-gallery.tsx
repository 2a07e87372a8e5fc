// The choices that need no picture of the user's: surprises, cards, the rules, a booklet and a class's set.
import type { JSX } from 'preact';
import { engine } from '../../bridge/bridge.js';
import { LONGEST_ROSTER, PACK_LIMIT } from '../../request.js';
import { CheckBox, Dropdown, NumberBox, type Offers } from '../parts/controls.js';
import { useFiles } from '../parts/files.js';
import { CollectButton } from '../parts/result.js';
import { ColourAndJunior, Level, LevelAndPlayers, Players, Theme, Word } from '../parts/settings.js';
import type { Quick } from '../state/parts.js';
import { bytesOf, opening } from '../state/pictures.js';
import { freshGame } from '../state/storage.js';
import { type Bound, fieldOf, update } from '../state/work.js';
import { labelOf, say } from '../words.js';
import { ART } from './art.js';
import type { Offer } from './quick-screen.js';

function ThemeAndTitle({ quick }: { quick: Bound<Quick> }): JSX.Element {
  return (
    <div class="pair">
      <Theme theme={fieldOf(quick, 'theme')} />
      <Word name="title" words={fieldOf(quick, 'words')} />
    </div>
  );
}

const secretSheet =
  (hasLevel: boolean): Offer['form'] =>
  (quick) => {
    const { theme, colour } = quick.get();
    return {
      content: { kind: 'sheet', picture: { kind: 'surprise', theme, colour: colour || undefined } },
      another: 'another-surprise',
      actions: (result) => <CollectButton result={result} />,
      controls: (
        <>
          {hasLevel ? <LevelAndPlayers game={fieldOf(quick, 'game')} /> : <Players game={fieldOf(quick, 'game')} />}
          <ThemeAndTitle quick={quick} />
          <CheckBox label={labelOf('colour')} bound={fieldOf(quick, 'colour')} />
        </>
      ),
    };
  };

export const SURPRISE: Offer = {
  name: 'surprise',
  title: 'a-surprise-sheet',
  blurb: 'nobody-knows-the-picture',
  art: ART.surprise,
  form: secretSheet(true),
};

export const YOUNG_CHILD: Offer = {
  name: 'young-child',
  title: 'a-first-sheet-for-a',
  blurb: 'easy-and-short',
  art: ART.young,
  fresh: () => ({ game: { ...freshGame(), junior: true, difficulty: 'easy' } }),
  form: secretSheet(false),
};

export const CARDS: Offer = {
  name: 'sums-of-ten',
  title: 'sums-of-ten-cards',
  blurb: 'a-second-game',
  art: ART.cards,
  fresh: () => ({ cards: 'usual', count: 2 }),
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

export const BOOKLET: Offer = {
  name: 'booklet',
  title: 'a-booklet',
  blurb: 'both-games-for-a-trip',
  art: ART.booklet,
  fresh: () => ({ count: 6, tens: 2, challenges: 2 }),
  form(quick) {
    const { count = 1, tens = 0, challenges = 0, theme, colour } = quick.get();
    return {
      content: { kind: 'booklet', count, tens, challenges, theme, colour },
      another: 'other-pictures',
      controls: (
        <>
          <LevelAndPlayers game={fieldOf(quick, 'game')} />
          <ThemeAndTitle quick={quick} />
          <div class="trio">
            <NumberBox label={say('pictures')} bound={fieldOf(quick, 'count')} min={1} max={PACK_LIMIT} />
            <NumberBox label={say('scorecards')} bound={fieldOf(quick, 'tens')} max={PACK_LIMIT} />
            <NumberBox label={say('challenges')} bound={fieldOf(quick, 'challenges')} max={PACK_LIMIT} />
          </div>
          <ColourAndJunior quick={quick} />
        </>
      ),
    };
  },
};

function readList(file: File, quick: Bound<Quick>): Promise<void> {
  const read = async (signal: AbortSignal) => engine.readList({ name: file.name, bytes: await bytesOf(file) }, signal);
  return opening.run(read, (roster) => update(quick, { roster }));
}

export const CLASS_SET: Offer = {
  name: 'class',
  title: 'a-set-for-my-class',
  blurb: 'paste-a-class-list',
  art: ART.class,
  form(quick) {
    const { roster = '', theme, colour } = quick.get();
    useFiles((file) => readList(file, quick));
    const prompt = { title: say('your-class-goes-here'), reason: say('paste-or-type-the-names') };
    const lead = (
      <>
        <label>
          {say('class-list')}
          <textarea
            rows={6}
            maxLength={LONGEST_ROSTER}
            spellcheck={false}
            autocomplete="off"
            placeholder={'Ada, 1\nBen, 1\nCleo, 2, junior'}
            value={roster}
            onInput={(event) => update(quick, { roster: event.currentTarget.value })}
          />
        </label>
        <p class="hint">{say('a-child-on-each-line')}</p>
      </>
    );
    const content = roster.trim()
      ? ({ kind: 'class', roster, listName: say('class-list'), theme, colour } as const)
      : prompt;
    return {
      content,
      another: 'other-pictures',
      lead,
      controls: (
        <>
          <Level game={fieldOf(quick, 'game')} />
          <ThemeAndTitle quick={quick} />
          <ColourAndJunior quick={quick} />
        </>
      ),
    };
  },
};
