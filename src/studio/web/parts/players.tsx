// Who is playing: how many, and at which level, together or each at their own.
import type { JSX } from 'preact';
import { easiestOf } from '../../../games/paint/levels.js';
import { DIFFICULTIES, type Difficulty, PLAYER_COUNTS } from '../../../games/paint/puzzle.js';
import type { Who } from '../state/parts.js';
import { type Bound, fieldOf } from '../state/work.js';
import { labelOf, say } from '../words.js';
import { CheckBox, Segments } from './controls.js';
import { named, numbered } from './settings.js';

type OfWho = { who: { get(): Who; set(who: Who): void } };

/** The count and the sheet's level follow from each player's, so the three never disagree. */
const withSeats = (seats: Difficulty[]): Who => ({
  seats,
  players: seats.length as Who['players'],
  difficulty: easiestOf(seats),
});

/** `who` may be a whole game's settings, of which the others stay. */
const change = ({ who }: OfWho, changed: Partial<Who>): void => who.set({ ...who.get(), ...changed });

export function Players(props: OfWho): JSX.Element {
  const { players, seats, difficulty } = props.who.get();
  const set = (count: Who['players']): void => {
    if (!seats || !count || count === 1) change(props, { players: count, seats: undefined });
    else change(props, withSeats(Array.from({ length: count }, (_, seat) => seats[seat] ?? difficulty)));
  };
  return (
    <Segments
      label={labelOf('players')}
      bound={{ get: () => players, set }}
      offers={[[undefined, say('any')], ...numbered(PLAYER_COUNTS)]}
    />
  );
}

export function Level({
  bound,
  label = labelOf('difficulty'),
  hint,
}: {
  bound: Bound<Difficulty>;
  label?: string;
  hint?: string;
}): JSX.Element {
  return (
    <Segments label={label} bound={bound} offers={named(DIFFICULTIES)} hint={hint ?? say(`level.${bound.get()}`)} />
  );
}

/** `hint` is in place of the few words on each level. */
export function WhoIsPlaying({ hint, ...props }: OfWho & { hint?: string }): JSX.Element {
  const { players = 0, seats, difficulty } = props.who.get();
  const setOwnLevels = (isOn: boolean): void =>
    change(props, isOn ? withSeats(Array(Math.max(players, 2)).fill(difficulty)) : { seats: undefined });
  return (
    <div class="who">
      <div>
        <Players {...props} />
        <CheckBox label={labelOf('seats')} bound={{ get: () => !!seats, set: setOwnLevels }} />
      </div>
      {seats?.map((level, seat) => (
        <Level
          label={say('player', { number: seat + 1 })}
          hint={hint && (seat === seats.length - 1 ? hint : '')}
          bound={{ get: () => level, set: (other) => change(props, withSeats(seats.with(seat, other))) }}
        />
      )) ?? <Level bound={fieldOf(props.who, 'difficulty')} hint={hint} />}
    </div>
  );
}
