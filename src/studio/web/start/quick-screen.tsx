// The screen of one of the first screen's choices: its few controls, beside the pages that they make.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { freshSeed } from '../../../core/random.js';
import type { Content, Words } from '../../request.js';
import { Button } from '../parts/controls.js';
import type { Obstacle, Ways } from '../parts/refusal.js';
import { Advice, Command, Pages, PrintButton, type Result, SaveButton, useResult } from '../parts/result.js';
import { PaperAndTemplate } from '../parts/settings.js';
import type { Quick } from '../state/parts.js';
import { freshGame } from '../state/storage.js';
import { type Bound, fieldOf, partOf, update, work } from '../state/work.js';
import { type Phrase, say } from '../words.js';

/** A card on the first screen. */
export interface Offer {
  /** Its place in the address. */
  name: string;
  title: Phrase;
  blurb: Phrase;
  art(): JSX.Element[];
  /** The settings that it starts with. */
  fresh?(): Partial<Quick>;
  Screen(props: { offer: Offer; quick: Bound<Quick> }): JSX.Element;
}

const freshSettings = ({ fresh }: Offer): Quick => ({ game: freshGame(), words: {}, ...fresh?.() });

export function settingsOf(offer: Offer): Bound<Quick> {
  const [stored, fresh] = [fieldOf(partOf('quick'), offer.name), freshSettings(offer)];
  return { get: () => stored.get() ?? fresh, set: stored.set };
}

export const reseed = (quick: Bound<Quick>): void => update(fieldOf(quick, 'game'), { seed: freshSeed() });

interface QuickScreenProps {
  offer: Offer;
  quick: Bound<Quick>;
  /** What to make, or why there is nothing yet. */
  content: Content | Obstacle;
  /** Whether the content is about to change. */
  waiting?: boolean;
  /** Those that apply, if not all do. */
  words?: Words;
  /** The label of a button for a new seed. */
  another?: string | false;
  /** What must be given first. On a phone it stands above the page, and the other controls below. */
  lead?: ComponentChildren;
  actions?(result: Result): ComponentChildren;
  children: ComponentChildren;
}

export function QuickScreen(props: QuickScreenProps): JSX.Element {
  const { offer, quick, content, waiting, another, lead, actions, children } = props;
  const [{ game, words }, leading] = [quick.get(), useRef<HTMLDivElement>(null)];
  const result = useResult(
    'kind' in content ? { content, game, words: props.words ?? words, page: work.page } : content,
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
      : { label: say('start-again'), take: () => quick.set(freshSettings(offer)) },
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
          <PrintButton result={result} />
          <SaveButton result={result} file="pages">
            {say('download-pdf')}
          </SaveButton>
          <SaveButton result={result} file="answers">
            {say('answers')}
          </SaveButton>
          {another && (
            <Button icon="die" onClick={() => reseed(quick)}>
              {another}
            </Button>
          )}
          {actions?.(result)}
        </div>
        <Advice advice={result.preview?.advice} />
      </div>
      <div class="stack rest">
        {children}
        <PaperAndTemplate />
        <details>
          <summary>{say('for-programmers')}</summary>
          <Command result={result} />
        </details>
      </div>
    </div>
  );
}
