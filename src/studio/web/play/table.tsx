// A game under way: who plays, the turns, the sheet, the dice and what there is to say.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isForJuniors } from '../../../games/paint/puzzle.js';
import { GAME_POINTS } from '../../../games/paint/score.js';
import { PIPS } from '../../../page/dice.js';
import { range } from '../../../page/shapes.js';
import { Button } from '../parts/controls.js';
import { capitalised, say } from '../words.js';
import { Board, OwnerMark } from './board.js';
import { nextStep, type Step } from './coach.js';
import type { Match } from './match.js';

type OfMatch = { match: Match };

function Counters({ match }: OfMatch): JSX.Element {
  const { game, puzzle, openSpaces } = match;
  const used = game.turnsUsed + Number(match.isHelping);
  const row = (kind: string, label: string, all: number, marked: number): JSX.Element => (
    <div class={kind}>
      <b>{label}</b>
      <span class="marks">
        {range(Math.max(all, marked)).map((i) => (
          <i class={i >= all ? 'marked late' : i < marked ? 'marked' : undefined} />
        ))}
      </span>
    </div>
  );
  return (
    <div class="counters">
      {game.players > 1 && (
        <ul class="seats">
          {range(game.players).map((seat) => (
            <li class={`seat-${seat}`} aria-current={seat === game.seat && !game.finished}>
              <OwnerMark seat={seat} />
              <span>{match.nameOf(seat)}</span>
              <b title={say('play.to-paint')}>{openSpaces.filter((space) => match.ownerOf(space) === seat).length}</b>
            </li>
          ))}
        </ul>
      )}
      {row('turns', say('play.turns', { used, budget: game.budget }), game.budget, used)}
      {row(
        'rerolls',
        say('count.rerolls', { count: game.rerollsOpen }),
        puzzle.rerolls,
        puzzle.rerolls - game.rerollsOpen,
      )}
    </div>
  );
}

function Dice({ match, step }: OfMatch & { step?: Step }): JSX.Element {
  const { game, turn } = match;
  const dieOf = (die: number): JSX.Element => {
    const [face, isPicked] = [game.dice?.[die], turn.picked.includes(die)];
    const classes = [turn.thrown?.includes(die) && 'thrown', step?.move?.dice.includes(die) && !isPicked && 'pointed'];
    return (
      <Button
        class={classes.filter(Boolean).join(' ')}
        aria-label={say('play.die', { place: die + 1, face: face ?? '–' })}
        aria-pressed={isPicked}
        aria-disabled={!face || match.isUsed(die)}
        aria-keyshortcuts={`${die + 1}`}
        onClick={() => match.pick(die)}
      >
        <svg key={`${game.turnsUsed} ${game.rerollsOpen}`} viewBox="-1 -1 4 4" aria-hidden="true">
          {face && PIPS[face - 1].map((pip) => <circle cx={pip % 3} cy={Math.floor(pip / 3)} r="0.37" />)}
        </svg>
      </Button>
    );
  };
  return <div class="dice">{range(game.diceToRoll).map(dieOf)}</div>;
}

/** What is said while nobody has asked the coach. */
function prompt(match: Match): string {
  const { game, turn } = match;
  if (turn.picked.length > 0) return say('play.picked', { terms: match.sumOf(turn.picked).terms });
  if (!game.dice) return nextStep(match).text;
  return say(game.turnsUsed > game.budget ? 'play.late' : 'play.pick');
}

function Controls({ match, step }: OfMatch & { step?: Step }): JSX.Element {
  const { game, turn } = match;
  const pointed = (button: Step['button']): string => (step?.button === button ? 'pointed' : '');
  const said = turn.told?.isWrong ? [turn.told.text] : [turn.told?.text, step?.text ?? (!turn.told && prompt(match))];
  return (
    <div class="controls">
      <p class={turn.told?.isWrong ? 'bubble wrong' : 'bubble'} role="status">
        {turn.thrown && <span class="unseen">{say('play.rolled', { dice: `${game.dice?.join(', ')}` })} </span>}
        {said.filter(Boolean).join(' ')}
      </p>
      <Dice match={match} step={step} />
      <div class="buttons">
        <Button
          class={`${!game.dice || turn.moves.length > 0 ? 'primary' : ''} ${pointed('main')}`}
          onClick={() => (game.dice ? match.endTurn() : match.roll())}
          text={game.dice ? 'play.end-turn' : 'play.roll'}
        />
        {/* Once something is painted it is too late to re-roll. */}
        <Button
          class={pointed('reroll')}
          onClick={() => (turn.moves.length > 0 ? match.takeBack() : match.reroll())}
          text={turn.moves.length > 0 ? 'undo' : 'play.reroll'}
        />
        <Button onClick={() => match.hint()} text="play.hint" />
      </div>
      <p class="hint keys">{say('play.keys', { count: game.diceToRoll })}</p>
    </div>
  );
}

function Ending({ match, children }: OfMatch & { children: ComponentChildren }): JSX.Element {
  const { game, puzzle } = match;
  const [{ won, points }, { stars }] = [game.score(), game];
  const [isNamed, setNamed] = useState(false);
  const turns = Math.max(0, game.budget - game.turnsUsed);
  const sum = { turns, each: GAME_POINTS.openTurn, rerolls: game.rerollsOpen, finish: GAME_POINTS.finish, points };
  return (
    <div class="controls ending">
      <h3 tabIndex={-1}>{say(won ? 'play.won' : 'play.lost')}</h3>
      {won && (
        <p class="stars" role="img" aria-label={say('play.stars', { count: stars })}>
          {range(puzzle.stars ? 3 : 1).map((i) => (
            <i class={i < stars ? 'earned' : undefined} />
          ))}
        </p>
      )}
      {!isForJuniors(puzzle) && <p>{say('play.score', sum)}</p>}
      {puzzle.answer && (
        <Button class="guess" aria-live="polite" onClick={() => setNamed(true)}>
          {isNamed ? capitalised(puzzle.answer) : say('play.guess')}
        </Button>
      )}
      <div class="actions">{children}</div>
    </div>
  );
}

/** `children` are the ways on, once it is finished. */
export function Table({
  match,
  coached,
  children,
}: OfMatch & { coached?: boolean; children: ComponentChildren }): JSX.Element {
  const { game, turn } = match;
  const step = !game.finished && (coached || turn.hinted) ? nextStep(match) : undefined;
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    table.current?.querySelector<HTMLElement>('.ending h3, .buttons button')?.focus();
    const pickByDigit = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (!(ctrlKey || metaKey || altKey) && match.game.dice?.[Number(key) - 1]) match.pick(Number(key) - 1);
    };
    addEventListener('keydown', pickByDigit);
    return () => removeEventListener('keydown', pickByDigit);
  }, [match, game.finished]);
  // The patch is pointed out only once its dice are picked, so that each step shows one thing.
  const pointedAt = step?.move && step.move.dice === turn.picked ? step.move.space : undefined;
  return (
    <div class={`table seat-${game.seat}`} ref={table}>
      <Counters match={match} />
      <Board match={match} pointedAt={pointedAt} />
      {game.finished ? <Ending match={match}>{children}</Ending> : <Controls match={match} step={step} />}
    </div>
  );
}
