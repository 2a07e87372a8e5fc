// The screen of what was printed: its answers, and all or one of its sheets again.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PrintRequest } from '../../request.js';
import { Button, Dropdown, type Offers } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import type { Ways } from '../parts/refusal.js';
import { Pages } from '../parts/result.js';
import { PrintAndDownload, SaveButton } from '../parts/result-buttons.js';
import { Thumbnail } from '../parts/thumbnail.js';
import { useResult } from '../parts/use-result.js';
import { PlayButton } from '../play/play.js';
import { namesIn } from '../state/names.js';
import { type Printed, printed, putBack, removePrinted, requestOf } from '../state/printed.js';
import { goTo, HOME, PRINTED } from '../state/screen.js';
import { type Phrase, pageLanguage, say } from '../words.js';
import { WhatIsKept } from './kept.js';

const KINDS: Record<Printed['kind'], Phrase> = {
  surprise: 'a-surprise',
  sheet: 'sheet',
  mural: 'printed.mural',
  class: 'printed.class',
  booklet: 'a-booklet',
  pack: 'your-pack',
  cards: 'sums-of-ten-cards',
};

function Row({ entry, isChosen, choose }: { entry: Printed; isChosen: boolean; choose(): void }): JSX.Element {
  const { kind, at, title, answer, cells, sheets, name } = entry;
  const date = new Date(at).toLocaleString(
    navigator.languages.find((tag) => tag.startsWith(pageLanguage.value)) ?? pageLanguage.value,
    { dateStyle: 'medium', timeStyle: 'short' },
  );
  const notes =
    sheets.length > 1
      ? [say('count.sheets', { count: sheets.length }), name]
      : [sheets[0] ? say('sheet-id', { id: sheets[0].id }) : name];
  return (
    <li>
      <Button aria-pressed={isChosen} onClick={choose}>
        {cells ? (
          <Thumbnail cells={cells} />
        ) : (
          <span class="thumbnail unknown" aria-hidden="true">
            {kind === 'surprise' ? '?' : <Icon name={kind === 'cards' ? 'die' : 'book'} />}
          </span>
        )}
        <span class="words">
          <b>{[title, answer || say(KINDS[kind])].filter(Boolean).join(' · ')}</b>
          <span class="hint">{notes.join(' · ')}</span>
          <span class="hint">{date}</span>
        </span>
      </Button>
    </li>
  );
}

/** Each sheet by its number and id, and by whom it was for. */
function sheetsOffered({ sheets }: Printed, puzzles: string[]): Offers<string> {
  const labelOf = (text: string, i: number): string =>
    [i + 1, sheets[i].id, namesIn(text).filter(Boolean).join(', ')].filter(Boolean).join(' · ');
  return puzzles.map((text, i) => [`${i + 1}`, labelOf(text, i)]);
}

/** The sheets alone, or one of them. Their answers are then separate, also for a booklet. */
function looseSheets(whole: PrintRequest, only?: string): PrintRequest {
  const { content } = whole;
  return 'puzzles' in content && content.puzzles.length > 0
    ? { ...whole, content: { kind: 'reprint', puzzles: content.puzzles, only } }
    : whole;
}

export function PrintedScreen(): JSX.Element {
  const [chosen, choose] = useState<{ key?: string; only?: string }>({});
  const [removed, setRemoved] = useState<{ entry: Printed; request: PrintRequest }>();
  const entry = printed.value.find(({ key }) => key === chosen.key) ?? printed.value.at(0);
  const only = entry?.key === chosen.key ? chosen.only : undefined;
  const whole = useMemo(() => entry && requestOf(entry), [entry?.key, entry?.packed]);
  const puzzles = whole && 'puzzles' in whole.content ? whole.content.puzzles : [];
  const loose = whole && looseSheets(whole, only);
  const nothing = { title: say('printed.nothing'), reason: say(entry ? 'printed.damaged' : 'printed.appears-here') };
  const result = useResult((only ? loose : whole) ?? nothing);
  // A later page of another entry may be its answers.
  useLayoutEffect(() => result.turnTo(0), [entry?.key, only]);
  // What was printed has no settings to change.
  const ways: Ways = { otherwise: { label: say('printed.make-something'), take: () => goTo(HOME) } };
  const remove = (): void => {
    if (entry) removePrinted(entry);
    setRemoved(entry && whole && { entry, request: whole });
  };
  const restore = (): void => {
    if (removed) putBack(removed.entry, removed.request);
    choose({ key: removed?.entry.key });
    setRemoved(undefined);
  };
  return (
    <div id={PRINTED} class="quick">
      <div class="stack lead">
        <h2 tabIndex={-1}>{say('printed.title')}</h2>
        <p class="blurb">{say('printed.blurb')}</p>
        {entry && (
          <ol class="rows" aria-label={say('printed.title')}>
            {printed.value.map((each) => (
              <Row key={each.key} entry={each} isChosen={each === entry} choose={() => choose({ key: each.key })} />
            ))}
          </ol>
        )}
      </div>
      <Pages key={entry?.key} result={result} ways={ways} />
      <div class="stack take">
        {entry && puzzles.length > 1 && (
          <Dropdown
            label={say('printed.which')}
            bound={{ get: () => only, set: (number) => choose({ key: entry.key, only: number }) }}
            offers={[[undefined, say('all')], ...sheetsOffered(entry, puzzles)]}
          />
        )}
        <div class="actions">
          {entry && (
            <>
              <PrintAndDownload result={result} />
              <SaveButton
                result={{ ...result, request: result.request && loose }}
                file="answers"
                always={puzzles.length > 0}
                text="answers"
              />
              <SaveButton result={result} file="picture-credits" text="picture-credits" />
              <SaveButton result={result} file="puzzles" text="printed.save-puzzles" />
              <PlayButton result={result} />
              <Button icon="clear" onClick={remove} text="remove" />
            </>
          )}
          {removed && <Button icon="undo" onClick={restore} text="put-back" />}
        </div>
      </div>
      <WhatIsKept />
    </div>
  );
}
