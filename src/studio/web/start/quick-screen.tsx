// The screen of one of the first screen's choices: its few controls, beside the pages that they make.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Content, GameSettings, Words } from '../../request.js';
import { Command } from '../parts/command.js';
import { Button } from '../parts/controls.js';
import type { Obstacle, Ways } from '../parts/refusal.js';
import { Advice, Pages } from '../parts/result.js';
import { PrintAndDownload, SaveButton } from '../parts/result-buttons.js';
import { PaperAndTemplate } from '../parts/settings.js';
import { type Result, useResult } from '../parts/use-result.js';
import { PlayButton } from '../play/play.js';
import type { Quick } from '../state/parts.js';
import { printed } from '../state/printed.js';
import { freshSettings, reseed, settingsOf } from '../state/quick.js';
import { PRINTED } from '../state/screen.js';
import { type Bound, fieldOf, update, work } from '../state/work.js';
import { describeChange, type Phrase, say } from '../words.js';

/** A card on the first screen. */
export interface Offer {
  /** Its place in the address. */
  name: string;
  title: Phrase;
  blurb: Phrase;
  art(): JSX.Element[];
  /** It may use hooks. */
  form(quick: Bound<Quick>): Form;
}

/** What sets one choice's screen apart. */
interface Form {
  /** What to make, or why there is nothing yet. */
  content: Content | Obstacle;
  /** Whether the content is about to change. */
  waiting?: boolean;
  /** Those that apply, if not all do. */
  words?: Words;
  /** The label of a button for a new seed. */
  another?: Phrase | false;
  /** What must be given first. On a phone it stands above the page, and the other controls below. */
  lead?: ComponentChildren;
  actions?(result: Result): ComponentChildren;
  controls: ComponentChildren;
}

/** A way out of a refusal may set what has no control here. It is told, and can be taken back. */
function OtherSettings({ game }: { game: Bound<GameSettings> }): JSX.Element | null {
  const { difficulty, players, seats, seed, ...others } = game.get();
  const told = describeChange({}, others);
  const takeBack = (): void => game.set({ difficulty, players, seats, seed });
  return told ? (
    <p class="between hint">
      {told}
      <Button class="small" icon="undo" text="undo" onClick={takeBack} />
    </p>
  ) : null;
}

export function QuickScreen({ offer }: { offer: Offer }): JSX.Element {
  const [quick] = useState(() => settingsOf(offer.name));
  const form = offer.form(quick);
  const { content, waiting, another, lead, actions, controls } = form;
  const [{ game, words }, leading] = [quick.get(), useRef<HTMLDivElement>(null)];
  const result = useResult(
    'kind' in content ? { content, game, words: form.words ?? words, page: work.page } : content,
    { waiting },
  );
  // Its seed is fresh, and must be the same after a reload.
  useEffect(() => quick.set(quick.get()), []);
  const fillIn = (): void => {
    const field = leading.current?.querySelector<HTMLElement>('textarea, input:not([type=radio])');
    field?.focus();
    field?.click();
  };
  const ways: Ways = {
    apply: (newGame, newWords) => update(quick, { game: { ...game, ...newGame }, words: { ...words, ...newWords } }),
    otherwise: lead
      ? { label: say('fill-it-in'), take: fillIn }
      : { label: say('start-again'), take: () => quick.set(freshSettings(offer.name)) },
  };
  return (
    <div id={offer.name} class="quick">
      <div class="stack lead" ref={leading}>
        <h2 tabIndex={-1}>{say(offer.title)}</h2>
        <p class="blurb">{say(offer.blurb)}</p>
        {lead}
      </div>
      <Pages result={result} ways={ways} />
      <div class="stack take">
        <div class="actions">
          <PrintAndDownload result={result} />
          <SaveButton result={result} file="answers" text="answers" />
          {another && <Button icon="die" onClick={() => reseed(quick)} text={another} />}
          {actions?.(result)}
          <PlayButton result={result} />
        </div>
        <Advice advice={result.preview?.advice} />
        {printed.value.some(({ seed }) => seed !== game.seed) && result.preview?.files.includes('answers') && (
          <a class="aside" href={`#${PRINTED}`}>
            {say('earlier-answers')}
          </a>
        )}
      </div>
      <div class="stack rest">
        {controls}
        <OtherSettings game={fieldOf(quick, 'game')} />
        <PaperAndTemplate />
        <details>
          <summary>{say('for-programmers')}</summary>
          <Command result={result} />
        </details>
      </div>
    </div>
  );
}
