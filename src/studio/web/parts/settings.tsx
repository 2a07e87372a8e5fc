// The controls that the workbench, the pack and the first screen's choices have in common.
import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { PLAYER_COUNTS } from '../../../games/paint/puzzle.js';
import type { GameSettings, Words } from '../../request.js';
import type { Quick } from '../state/parts.js';
import { type Bound, choices, fieldOf, partOf, update } from '../state/work.js';
import { labelOf, language, say, sayName } from '../words.js';
import { CheckBox, Dropdown, type Offers, Segments, TextBox } from './controls.js';

type OfGame = { game: Bound<GameSettings> };

export const named = <Name extends string>(names: readonly Name[]): Offers<Name> =>
  names.map((name) => [name, sayName(name)]);
export const numbered = <Count extends number>(counts: readonly Count[]): Offers<Count> =>
  counts.map((count) => [count, `${count}`]);

export function Level({ game, hint }: OfGame & { hint?: string }): JSX.Element {
  const offers = named(choices.levels.map(({ name }) => name));
  return <Segments label={labelOf('difficulty')} bound={fieldOf(game, 'difficulty')} offers={offers} hint={hint} />;
}

export function Junior({ game }: OfGame): JSX.Element {
  const set = (isOn: boolean): void =>
    update(game, isOn ? { junior: true, difficulty: 'easy' } : { junior: undefined });
  return <CheckBox label={labelOf('junior')} bound={{ get: () => game.get().junior, set }} />;
}

export function Players({ game }: OfGame): JSX.Element {
  return (
    <Segments
      label={labelOf('players')}
      bound={fieldOf(game, 'players')}
      offers={[[undefined, say('any')], ...numbered(PLAYER_COUNTS)]}
    />
  );
}

export const LevelAndPlayers = ({ game }: OfGame): JSX.Element[] => [<Level game={game} />, <Players game={game} />];

/** There is always one: without it, a download would not be the page on show. */
export function Seed({ seed }: { seed: Bound<string> }): JSX.Element {
  const bound = { get: seed.get, set: (typed?: string) => typed && seed.set(typed) };
  return <TextBox label={labelOf('seed')} bound={bound} maxLength={LIMITS.titleCharacters} />;
}

export function Word({
  name,
  words,
  ...rest
}: {
  name: keyof Words;
  words: Bound<Words>;
  placeholder?: string;
  disabled?: boolean;
}): JSX.Element {
  return <TextBox label={labelOf(name)} bound={fieldOf(words, name)} maxLength={LIMITS.titleCharacters} {...rest} />;
}

export function Theme({ theme }: { theme: Bound<string | undefined> }): JSX.Element {
  const themes = named([...new Set(choices.gallery.map(({ tags }) => tags[0]))]);
  themes.sort(([, a], [, b]) => a.localeCompare(b, language.value));
  return <Dropdown label={say('option.theme')} bound={theme} offers={[[undefined, say('all')], ...themes]} />;
}

export function PaperAndTemplate(): JSX.Element {
  return (
    <div class="pair">
      <Dropdown label={labelOf('paper')} bound={fieldOf(partOf('page'), 'paper')} offers={named(choices.papers)} />
      <Dropdown
        label={labelOf('template')}
        bound={fieldOf(partOf('page'), 'template')}
        offers={named(choices.templates)}
      />
    </div>
  );
}

export function ColourAndJunior({ quick }: { quick: Bound<Quick> }): JSX.Element {
  return (
    <div class="checks">
      <CheckBox label={labelOf('colour')} bound={fieldOf(quick, 'colour')} />
      <Junior game={fieldOf(quick, 'game')} />
    </div>
  );
}

export function ThemeAndTitle({ quick }: { quick: Bound<Quick> }): JSX.Element {
  return (
    <div class="pair">
      <Theme theme={fieldOf(quick, 'theme')} />
      <Word name="title" words={fieldOf(quick, 'words')} />
    </div>
  );
}
