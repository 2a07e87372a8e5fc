// The ways into a game on screen: the button beside a sheet, and the first game.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshSeed } from '../../../core/random.js';
import { type PlayerCount, type Puzzle, playerCountsOf } from '../../../games/paint/puzzle.js';
import { engine } from '../../bridge/bridge.js';
import type { Saved } from '../../calls.js';
import { isSurprise, type PrintRequest, showsItsPicture } from '../../request.js';
import { Action, Button, Dropdown, Segments } from '../parts/controls.js';
import { Dialog } from '../parts/dialog.js';
import { numbered } from '../parts/settings.js';
import type { Result } from '../parts/use-result.js';
import { say } from '../words.js';
import { firstGame } from './first-game.js';
import { Match } from './match.js';
import { Table } from './table.js';

/** A theme may hold few pictures, or the settings fit only one. */
const TRIES_FOR_ANOTHER = 8;

function FirstGame({ onClose, onward }: { onClose(): void; onward: JSX.Element }): JSX.Element {
  const [match, setMatch] = useState(firstGame);
  return (
    <Dialog id="play" title={say('play.learn')} onClose={onClose}>
      <Table match={match} coached>
        <p>{say('play.on-paper')}</p>
        {onward}
        <Button onClick={() => setMatch(firstGame())} text="play.again" />
      </Table>
    </Dialog>
  );
}

export function LearnButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const onward = (
    <Button class="primary" icon="gift" onClick={() => location.assign('#surprise')} text="play.real-sheet" />
  );
  return (
    <>
      <Button
        id="learn"
        icon="play"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        text="play.learn-in-two-minutes"
      />
      {isOpen && <FirstGame onClose={() => setOpen(false)} onward={onward} />}
    </>
  );
}

interface SetUpProps {
  request: PrintRequest;
  sheets: Saved[];
  secret: boolean;
  start(match: Match): void;
  learn(): void;
}

function SetUp({ request, sheets, secret, start, learn }: SetUpProps): JSX.Element {
  const [index, setIndex] = useState(0);
  const [wanted, setPlayers] = useState<PlayerCount>(1);
  const counts = playerCountsOf(JSON.parse(sheets[index].text));
  const players = counts.includes(wanted) ? wanted : counts[0];
  const play = ({ text }: Saved): void => start(new Match(JSON.parse(text) as Puzzle, players));
  const [isSpent, setSpent] = useState(false);
  const playAnother = async (): Promise<void> => {
    for (let tries = 0; tries < TRIES_FOR_ANOTHER; tries++) {
      const [other] = (await engine.keep({ ...request, game: { ...request.game, seed: freshSeed() } })).sheets;
      if (other.answer !== sheets[index].answer) return play(other);
    }
    setSpent(true);
  };
  const hasAnother = isSurprise(request.content) && !isSpent;
  return (
    <div class="stack set-up">
      {sheets.length > 1 && (
        <Dropdown
          label={say('sheet')}
          bound={{ get: () => index, set: setIndex }}
          offers={sheets.map(({ id }, i) => [i, `${i + 1} · ${id}`])}
        />
      )}
      <Segments
        label={say('option.players')}
        bound={{ get: () => players, set: setPlayers }}
        offers={numbered(counts)}
      />
      {secret && <p class="notice">{say('play.spoiler')}</p>}
      <div class="actions">
        {hasAnother && <Action class="primary" icon="gift" act={playAnother} text="play.other-picture" />}
        <Button
          class={secret ? undefined : 'primary'}
          icon="play"
          onClick={() => play(sheets[index])}
          text={secret ? 'play.uncover' : 'play.start'}
        />
      </div>
      <Button class="link" onClick={learn} text="play.learn-in-two-minutes" />
    </div>
  );
}

/** A game that is closed goes on where it was, for as long as the request is the same. */
export function PlayButton({
  result: { request, preview },
  ...props
}: {
  result: Result;
  secret?: boolean;
}): JSX.Element | null {
  const [view, setView] = useState<'game' | 'first-game'>();
  const [opened, setOpened] = useState<{ request: PrintRequest; sheets: Saved[]; match?: Match }>();
  const open = async (): Promise<void> => {
    if (request && JSON.stringify(request) !== JSON.stringify(opened?.request))
      setOpened({ request, sheets: (await engine.keep(request)).sheets });
    setView('game');
  };
  const close = (): void => setView(undefined);
  const start = (match?: Match): void => setOpened(opened && { ...opened, match });
  if (!view && preview && !preview.files.includes('puzzles')) return null;
  const secret = props.secret ?? (!!opened && !showsItsPicture(opened.request.content));
  const toSetUp = (label: string): JSX.Element => (
    <Button class="primary" icon="play" onClick={() => [start(), setView('game')]}>
      {label}
    </Button>
  );
  return (
    <>
      <Action icon="play" aria-haspopup="dialog" disabled={!request} act={open} text="play.try" />
      {view === 'first-game' && <FirstGame onClose={close} onward={toSetUp(say('play.try'))} />}
      {view === 'game' && opened && (
        <Dialog id="play" title={say('play.try')} onClose={close}>
          {opened.match ? (
            <Table match={opened.match}>{toSetUp(say('play.again'))}</Table>
          ) : (
            <SetUp {...opened} secret={secret} start={start} learn={() => setView('first-game')} />
          )}
          {opened.match && !opened.match.game.finished && (
            <Button class="square restart" icon="undo" label={say('start-again')} onClick={() => start()} />
          )}
        </Dialog>
      )}
    </>
  );
}
