// The workbench's four steps, and the last of them: taking the sheet away.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { countSpaces } from '../../../core/mask.js';
import { freshSeed } from '../../../core/random.js';
import { engine } from '../../bridge/bridge.js';
import { Command } from '../parts/command.js';
import { Button, Segments } from '../parts/controls.js';
import type { Obstacle, Ways } from '../parts/refusal.js';
import { Pages } from '../parts/result.js';
import { CollectButton, PrintAndDownload, SaveButton } from '../parts/result-buttons.js';
import { useResult } from '../parts/use-result.js';
import { PlayButton } from '../play/play.js';
import { startSurprise } from '../state/bench.js';
import { step } from '../state/history.js';
import type { Way } from '../state/message.js';
import type { Bench } from '../state/parts.js';
import { useReply } from '../state/replies.js';
import { benchRequest } from '../state/requests.js';
import { benchNow, change, partOf, update, work } from '../state/work.js';
import { type Phrase, say } from '../words.js';
import { Choose } from './choose.js';
import { OwnersView } from './owners.js';
import { Shape } from './shape.js';
import { Tune } from './tune.js';

type View = 'pages' | 'answers' | 'owners';

/** The sheet comes before the games behind its chart. */
const MEASURING_MS = 100;

export function Workbench(): JSX.Element {
  const { source, game, words } = work;
  const isSecret = source.kind === 'surprise';
  const [wanted, setView] = useState<View>('pages');
  const view = isSecret ? 'pages' : wanted;
  const count = LIMITS.minSpaces;
  const tooFew: Obstacle | false = !isSecret &&
    countSpaces(work.mask) < count && {
      title: say('your-turn-to-draw'),
      reason: say('paint-n-squares-or-more', { count }),
    };
  const request = benchRequest();
  const result = useResult(tooFew || request, { part: view === 'answers' ? view : undefined });
  const { reply: facts, busy } = useReply(result.request, engine.measure, MEASURING_MS);

  const lastThatWorked = useRef<Bench | undefined>(undefined);
  if (result.preview && !result.busy) lastThatWorked.current = benchNow();
  const back = lastThatWorked.current;
  const choose: Way = { label: say('choose-a-picture'), take: () => document.getElementById('search')?.focus() };
  const ways: Ways = {
    apply: (newGame, newWords) => change({ game: { ...game, ...newGame }, words: { ...words, ...newWords } }),
    otherwise: back && !tooFew ? { label: say('back-to-the-last-sheet'), take: () => step(back) } : choose,
  };
  const named =
    source.kind === 'saved' && words.answer === undefined
      ? { source: source.source, ownAnswer: source.ownAnswer }
      : undefined;
  const small = (label: Phrase, hint: Phrase) => ({
    result,
    always: true,
    class: 'small',
    'aria-label': say(label),
    title: say(hint),
  });
  const drawing = { ...result, request: isSecret ? undefined : request };
  const id = facts?.id ?? '';
  return (
    <div id="workbench">
      <Choose />
      <Shape />
      <Tune facts={facts} busy={busy} advice={result.preview?.advice} />
      <section id="take" aria-labelledby="take-heading" tabIndex={-1}>
        <div class="between">
          <h2 id="take-heading">
            <span class="step">4</span> {say('take-it-away')}
          </h2>
          <Button
            class="small"
            icon="die"
            onClick={() => (isSecret ? startSurprise() : update(partOf('game'), { seed: freshSeed() }))}
            text="new-numbers"
          />
        </div>
        <Segments<View>
          label={say('preview')}
          unlabelled
          bound={{ get: () => view, set: setView }}
          offers={[
            ['pages', say('sheet')],
            ['answers', say('option.answer')],
            ['owners', say('owners')],
          ]}
          barred={isSecret ? ['answers', 'owners'] : []}
        />
        <Pages
          result={result}
          ways={ways}
          alt={view === 'answers' ? say('the-answer-to-sheet-id', { id }) : say('sheet-id', { id })}
          note={facts && `${facts.odds.map(({ percents }) => percents[facts.player] ?? '–').join('/')}%`}
        >
          {view === 'owners' && facts?.owners && (
            <OwnersView owners={facts.owners} dice={facts.odds.length === 1 ? facts.dice : []} />
          )}
        </Pages>
        <div class="actions">
          <PrintAndDownload id="save-sheet" result={result} />
          <CollectButton result={result} named={named} />
          <PlayButton result={result} />
        </div>
        <div class="trio">
          <SaveButton file="answers" text="option.answer" {...small('download-the-answer', 'the-answer-page')} />
          {/* A drawing can be saved even while it makes no sheet. */}
          <SaveButton file="mask" text="mask" {...small('download-the-mask', 'the-picture-as-text')} result={drawing} />
          <SaveButton file="puzzles" text="puzzle" {...small('download-the-puzzle', 'this-very-puzzle')} />
        </div>
        <Command id="command" result={result} />
      </section>
    </div>
  );
}
