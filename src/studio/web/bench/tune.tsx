// Step 3: the controls for the game, the words and the page, and the odds that come of them.
import type { JSX } from 'preact';
import type { Notice } from '../../../core/notice.js';
import { GAME_OPTIONS } from '../../../games/paint/options.js';
import { isUpright } from '../../../games/paint/puzzle.js';
import type { SheetFacts } from '../../calls.js';
import { CheckBox, Dropdown, type Offers } from '../parts/controls.js';
import { WhoIsPlaying } from '../parts/players.js';
import { Advice } from '../parts/result.js';
import { named, numbered, PaperAndTemplate, Seed, Word } from '../parts/settings.js';
import { choices, fieldOf, partOf, update, work } from '../state/work.js';
import { labelOf, say } from '../words.js';
import { Measured } from './chart.js';

const FURTHER_SETTINGS = ['turns', 'minNumber', 'maxNumber', 'extraTurns', 'rerolls', 'numbering'] as const;
const ODDS_STEP = 5;

const [game, words] = [partOf('game'), partOf('words')];

type Counted = 'turns' | 'extraTurns' | 'rerolls' | 'minNumber' | 'maxNumber' | 'odds';

function valuesOf(name: Counted): number[] {
  const { kind } = GAME_OPTIONS[name];
  return kind.type === 'whole' ? Array.from({ length: kind.most - kind.least + 1 }, (_, i) => kind.least + i) : [];
}

/** It shows only what was asked for. What the level or the generator decides is never shown as if it were chosen. */
function Count({
  name,
  unset,
  offers = numbered(valuesOf(name)),
}: {
  name: Counted;
  unset: string;
  offers?: Offers<number>;
}): JSX.Element {
  return <Dropdown label={labelOf(name)} bound={fieldOf(game, name)} offers={[[undefined, unset], ...offers]} />;
}

function levelHint(): string | undefined {
  const { difficulty, odds, rerolls } = work.game;
  const level = choices.levels.find(({ name }) => name === difficulty);
  if (!level) return undefined;
  const chance = odds
    ? say('about-percent-to-win', { percent: odds })
    : say('at-least-percent-to-win', { percent: Math.round(level.winShare * 100) });
  return `${chance} · ${say('count.rerolls', { count: rerolls ?? level.rerolls })}`;
}

/** It is left unsaid, unless it overrules the level. */
const upright = {
  get: () => isUpright(work.game),
  set: (isOn: boolean) =>
    update(game, { upright: isOn === isUpright({ ...work.game, upright: undefined }) ? undefined : isOn }),
};

/** Only a saved puzzle brings headers of its own. */
function OwnHeaders(): JSX.Element | null {
  const { source, game: now } = work;
  const { rowHeaders, columnHeaders } =
    source.kind === 'saved' && source.saved.game.rowHeaders ? source.saved.game : now;
  const set = (isOn: boolean): void =>
    update(game, isOn ? { rowHeaders, columnHeaders } : { rowHeaders: undefined, columnHeaders: undefined });
  return rowHeaders ? <CheckBox label={say('its-own-headers')} bound={{ get: () => !!now.rowHeaders, set }} /> : null;
}

export function Tune({ facts, busy, advice }: { facts?: SheetFacts; busy: boolean; advice?: Notice[] }): JSX.Element {
  const isSecret = work.source.kind === 'surprise';
  const changed = FURTHER_SETTINGS.filter((setting) => work.game[setting] !== undefined).length;
  const odds = valuesOf('odds').filter((each) => each % ODDS_STEP === 0 || each === work.game.odds);
  const automatic: [undefined, string] = [undefined, say('automatic')];
  return (
    <section id="tune" aria-labelledby="tune-heading">
      <h2 id="tune-heading">
        <span class="step">3</span> {say('tune-the-game')}
      </h2>
      <div id="settings" class="stack">
        <WhoIsPlaying who={game} hint={levelHint()} />
        <div class="checks">
          <CheckBox label={labelOf('upright')} bound={upright} hint={say('every-number-stands-upright')} />
          <OwnHeaders />
        </div>
        <div class="pair">
          <Count name="odds" unset={say('the-levels')} offers={odds.map((each) => [each, `${each}%`])} />
          <Dropdown
            label={labelOf('patches')}
            bound={fieldOf(game, 'patches')}
            offers={[automatic, [true, say('on')], [false, say('off')]]}
            hint={say('one-number-paints-a-few')}
          />
          <Word name="title" words={words} placeholder={say('mystery-picture')} />
          <Word
            name="answer"
            words={words}
            disabled={isSecret}
            placeholder={isSecret ? say('a-secret') : facts?.answer || say('what-is-it')}
          />
        </div>
        <PaperAndTemplate />
      </div>
      <details id="more">
        <summary>
          {say('more-options')} {changed > 0 && `· ${say('count.changes', { count: changed })}`}
        </summary>
        <div class="pair">
          <Count name="minNumber" unset={say('automatic')} />
          <Count name="maxNumber" unset={say('automatic')} />
          <Count name="turns" unset={say('automatic')} />
          <Count name="extraTurns" unset={say('none')} />
          <Count name="rerolls" unset={say('the-levels')} />
          <Dropdown
            label={labelOf('numbering')}
            bound={fieldOf(game, 'numbering')}
            offers={[automatic, ...named(['classic', 'tuned'] as const)]}
          />
          <Seed seed={fieldOf(game, 'seed')} />
          <Word name="clue" words={words} disabled={isSecret} />
        </div>
      </details>
      <Measured facts={facts} busy={busy} />
      <Advice id="notices" advice={advice} />
    </section>
  );
}
