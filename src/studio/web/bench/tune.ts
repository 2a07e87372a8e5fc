// Step 3: the controls for the game, the words and the page.
import { GAME_OPTIONS } from '../../../games/paint/options.js';
import type { Choices, Game } from '../../protocol.js';
import {
  type Bound,
  type Choice,
  checkBox,
  dropdown,
  fieldOf,
  line,
  type Offers,
  pair,
  textBox,
} from '../parts/controls.js';
import { byId, html, setText } from '../parts/dom.js';
import {
  juniorControl,
  levelControl,
  named,
  numbers,
  pageControls,
  partOf,
  playersControl,
  seedControl,
} from '../parts/settings.js';
import { asAsked, asShown } from '../state/junior.js';
import { change, changeGame, watch, work } from '../state/work.js';
import { CONTROLS } from '../words/advice.js';
import { type Phrase, say, sayCount } from '../words/say.js';

const FURTHER_SETTINGS = ['turns', 'minNumber', 'extraTurns', 'rerolls', 'numbering'] as const;
const ODDS_STEP = 5;

const game: Bound<Game> = { get: () => asShown(work.game), set: (changed) => change({ game: asAsked(changed) }) };

function numberControl(
  name: 'turns' | 'extraTurns' | 'rerolls' | 'minNumber' | 'maxNumber',
  unset: Phrase,
): HTMLElement {
  return dropdown(CONTROLS[name], fieldOf(game, name), numbers(unset, GAME_OPTIONS[name]));
}

/** Off is left unsaid, unless it overrules the switch for a young child. */
function switchControl(name: 'patches' | 'upright', hint: Phrase): HTMLElement {
  const set = (isOn?: boolean): void =>
    game.set({ ...work.game, [name]: isOn || (work.game.junior ? false : undefined) });
  return checkBox(CONTROLS[name], { get: () => game.get()[name], set }, hint);
}

const oddsOffered: Offers = () =>
  numbers('The level’s', GAME_OPTIONS.odds)()
    .filter(([odds]) => odds === undefined || Number(odds) % ODDS_STEP === 0 || odds === work.game.odds)
    .map(([odds, label]) => [odds, odds === undefined ? label : `${label}%`]);

function levelWithHint(choices: Choices): HTMLElement {
  const [control, hint] = [levelControl(game, choices), html('p', { id: 'level-help', class: 'hint' })];
  watch(['game', 'page'], () => {
    const { difficulty, odds, rerolls } = work.game;
    const level = choices.levels.find(({ name }) => name === difficulty);
    if (!level) return;
    const chance = odds
      ? say('About {percent}% to win', { percent: odds })
      : say('At least {percent}% to win', { percent: Math.round(level.winShare * 100) });
    setText(hint, `${chance} · ${sayCount(rerolls ?? level.rerolls, '{count} re-roll', '{count} re-rolls')}`);
  });
  control.append(hint);
  return control;
}

function wordControls({ most }: Choices): HTMLElement {
  const [words, answer] = [partOf('words'), Object.assign(line(most.characters), { id: 'answer' })];
  watch(['source', 'page'], () => {
    answer.disabled = work.source.kind === 'surprise';
    if (answer.disabled) answer.placeholder = say('A secret');
  });
  return pair(
    textBox(CONTROLS.title, fieldOf(words, 'title'), line(most.characters), () => say('Mystery Picture')),
    textBox(CONTROLS.answer, fieldOf(words, 'answer'), answer),
  );
}

/** Only a saved puzzle brings headers of its own. */
function headersControl(): HTMLElement {
  const saved = (): Partial<Game> => (work.source.kind === 'saved' ? work.source.saved.game : {});
  const set = (isOn?: boolean): void => {
    const { rowHeaders, columnHeaders }: Partial<Game> = isOn ? saved() : {};
    changeGame({ rowHeaders, columnHeaders });
  };
  const control = checkBox('Its own headers', { get: () => work.game.rowHeaders !== undefined, set });
  watch(['source', 'game'], () => control.toggleAttribute('hidden', !work.game.rowHeaders && !saved().rowHeaders));
  return control;
}

export function setUpTune(choices: Choices): void {
  const numberings = choices.numberings.filter((name) => name !== 'auto');
  byId('settings').append(
    levelWithHint(choices),
    playersControl(game),
    html(
      'div',
      { class: 'checks' },
      switchControl('patches', 'One number paints a few joined squares, for larger sums and a better game'),
      switchControl('upright', 'Every number stands upright, with a mark towards its owner'),
      juniorControl(game),
      headersControl(),
    ),
    pair(dropdown(CONTROLS.odds, fieldOf(game, 'odds'), oddsOffered), numberControl('maxNumber', 'Automatic')),
    wordControls(choices),
    pageControls(choices),
  );
  byId('more').append(
    pair(
      numberControl('turns', 'Automatic'),
      numberControl('minNumber', 'Automatic'),
      numberControl('extraTurns', 'None'),
      numberControl('rerolls', 'The level’s'),
      dropdown(CONTROLS.numbering, fieldOf(game, 'numbering') as Bound<Choice>, named(numberings, 'Automatic')),
      seedControl(fieldOf(game, 'seed'), choices),
    ),
  );
  watch(['game', 'page'], () => {
    const changed = FURTHER_SETTINGS.filter((setting) => work.game[setting] !== undefined).length;
    setText(byId('more-changed'), changed ? `· ${sayCount(changed, '{count} change', '{count} changes')}` : '');
  });
}
