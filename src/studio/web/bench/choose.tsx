// Step 1: files, a blank grid, the surprise, letters, the gallery and earlier drawings.
import type { JSX, TargetedEvent, TargetedInputEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { type Choosing, chooseBuiltIn, chooseFile, Gallery } from '../parts/chooser.js';
import { Button, ButtonList } from '../parts/controls.js';
import { DropZone, useFiles } from '../parts/files.js';
import { Thumbnail } from '../parts/thumbnail.js';
import { benchManner, startBlank, startChosen, startKept, startSurprise } from '../state/bench.js';
import { cellsOf } from '../state/cell-edits.js';
import { partOf, update, work } from '../state/work.js';
import { say } from '../words.js';

/** After this long, what is typed next starts another picture. */
const PAUSE_MS = 1500;

/** In one column, the editor lies below the ways to choose. */
function andShow<Given>(start: (given: Given) => void): (given: Given) => void {
  return (given) => {
    start(given);
    const [choose, shape, board] = ['choose', 'shape', 'board'].map((id) => document.getElementById(id));
    if (!choose || !shape || shape.offsetTop <= choose.offsetTop) return;
    shape.scrollIntoView();
    board?.scrollIntoView({ block: 'nearest' });
  };
}

function Letters({ choosing }: { choosing: Choosing }): JSX.Element {
  const pause = useRef<number | undefined>(undefined);
  const type = ({ currentTarget: box, isComposing }: TargetedInputEvent<HTMLInputElement>): void => {
    clearTimeout(pause.current);
    // An accent that waits for its letter.
    if (!isComposing) pause.current = window.setTimeout(() => box.select(), PAUSE_MS);
    if (box.value.trim()) chooseBuiltIn(`text:${box.value.trim()}`, choosing);
  };
  const leave = ({ currentTarget: box }: TargetedEvent<HTMLInputElement>): void => {
    clearTimeout(pause.current);
    box.value = '';
  };
  return (
    <label class="inline">
      {say('type-a-letter-or-number')}
      <input type="text" placeholder={say('a-7')} maxLength={8} autocomplete="off" onInput={type} onBlur={leave} />
    </label>
  );
}

function Shelf(): JSX.Element {
  const { drawings } = work;
  return (
    <ButtonList hidden={drawings.length === 0}>
      <legend>{say('your-drawings')}</legend>
      <div id="drawings">
        {drawings.map((kept, i) => (
          <Button
            class="tile"
            label={kept.words.answer || say('drawing-number', { number: drawings.length - i })}
            onClick={() => andShow(startKept)(kept)}
          >
            <Thumbnail cells={cellsOf(kept)} />
          </Button>
        ))}
      </div>
    </ButtonList>
  );
}

/** A surprise that is on show follows it. */
function setTheme(theme?: string): void {
  update(partOf('aids'), { theme });
  if (work.source.kind === 'surprise') startSurprise();
}

export function Choose(): JSX.Element {
  const { source } = work;
  // Unless colour is asked for, the picture decides: a photo or a flag takes it.
  const choosing: Choosing = { manner: work.colours ? benchManner() : {}, use: andShow(startChosen) };
  useFiles((file) => chooseFile(file, choosing));
  return (
    <section id="choose" aria-labelledby="choose-heading">
      <h2 id="choose-heading" tabIndex={-1}>
        <span class="step">1</span> {say('choose-a-picture')}
      </h2>
      <DropZone label={say('pick-drop')} hint={say('or-open-a-saved-mask')} />
      <div class="pair">
        <Button icon="gift" onClick={andShow(startSurprise)} text="surprise-me" />
        <Button icon="pen" onClick={andShow(startBlank)} text="start-blank" />
      </div>
      <Letters choosing={{ ...choosing, use: startChosen }} />
      <Gallery
        choosing={choosing}
        theme={{ get: () => work.aids.theme, set: setTheme }}
        current={source.kind === 'built-in' ? source.source : undefined}
      />
      <Shelf />
    </section>
  );
}
