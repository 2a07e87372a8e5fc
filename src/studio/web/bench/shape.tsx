// Step 2: the styles, the crayons and the tools round the editor.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CRAYON_LETTERS, CRAYONS, type Crayon } from '../../../core/crayons.js';
import { countSpaces } from '../../../core/mask.js';
import { type Choosing, PlainTile, Styles } from '../parts/chooser.js';
import { Button, CheckBox, isTextField } from '../parts/controls.js';
import { openDialogs } from '../parts/dialog.js';
import { Advice } from '../parts/result.js';
import { CrayonBox } from '../parts/settings.js';
import { Thumbnail } from '../parts/thumbnail.js';
import {
  benchManner,
  canUse,
  clear,
  crayonInHand,
  crayonsInUse,
  invert,
  move,
  setColour,
  startChosen,
  startSurprise,
  unedited,
} from '../state/bench.js';
import { cellsOf, FLIP_ACROSS, FLIP_OVER, shift } from '../state/cell-edits.js';
import { canRedo, canUndo, redo, step, undo } from '../state/history.js';
import { showProblem } from '../state/message.js';
import type { Source } from '../state/parts.js';
import { type Chosen, opening } from '../state/pictures.js';
import { drawingsOf, styleOnBench } from '../state/requests.js';
import { partOf, update, work } from '../state/work.js';
import { labelOf, say, sayName } from '../words.js';
import { Editor } from './editor.js';

const aids = partOf('aids');

function pressShortcut(event: KeyboardEvent): void {
  if (openDialogs.value.length > 0 || !(event.ctrlKey || event.metaKey) || isTextField(event.target)) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)();
}

function Swatch({ crayon }: { crayon: Crayon }): JSX.Element {
  const { name, printed } = CRAYONS[crayon];
  const pick = (): void => {
    if (!canUse(crayon)) showProblem(say('a-picture-has-at-most'));
    update(aids, canUse(crayon) ? { crayon } : {});
  };
  return (
    <input
      type="radio"
      name="crayon"
      value={crayon}
      class={crayonsInUse().includes(crayon) ? 'used' : canUse(crayon) ? '' : 'spare'}
      style={{ '--crayon': printed }}
      title={sayName(name)}
      aria-label={sayName(name)}
      checked={crayon === crayonInHand()}
      onChange={pick}
    />
  );
}

function Tools(): JSX.Element {
  return (
    <div class="tools">
      <fieldset>
        <legend>{say('shift')}</legend>
        <Button icon="left" label={say('shift-left')} onClick={() => move(shift(0, -1))} />
        <Button icon="up" label={say('shift-up')} onClick={() => move(shift(-1, 0))} />
        <Button icon="down" label={say('shift-down')} onClick={() => move(shift(1, 0))} />
        <Button icon="right" label={say('shift-right')} onClick={() => move(shift(0, 1))} />
      </fieldset>
      <fieldset>
        <legend>{say('flip')}</legend>
        <Button icon="across" label={say('flip-left-to-right')} onClick={() => move(FLIP_ACROSS)} />
        <Button icon="over" label={say('flip-upside-down')} onClick={() => move(FLIP_OVER)} />
      </fieldset>
      <fieldset>
        <legend>{say('invert')}</legend>
        <Button icon="invert" label={say('invert')} onClick={invert} />
      </fieldset>
      <fieldset>
        <legend>{say('clear')}</legend>
        <Button id="clear" icon="clear" label={say('clear')} onClick={clear} />
      </fieldset>
    </div>
  );
}

const chosenIn = ({ picture, ...origin }: Extract<Source, { picture: unknown }>): Chosen => ({ origin, picture });

function Drawing(): JSX.Element {
  const { source, mask } = work;
  const { mirror, trace } = work.aids;
  const chosen = 'picture' in source ? chosenIn(source) : undefined;
  const cropping: Choosing = {
    manner: { colour: false, ...benchManner() },
    use: (cropped) => startChosen(cropped, { words: work.words }),
  };
  const drawings = drawingsOf(source);
  return (
    <div class="stack">
      <div class="between looks">
        <Styles
          chosen={chosen}
          cropping={cropping}
          drawings={drawings}
          current={styleOnBench(drawings)}
          pick={(drawn) => step(unedited(drawn))}
        />
        <PlainTile name={say('from-afar')}>
          <div id="afar">
            <Thumbnail cells={cellsOf(work)} />
          </div>
        </PlainTile>
      </div>
      <Editor />
      <div class="between">
        <b id="count">{say('count.squares', { count: countSpaces(mask) })}</b>
        <div class="cluster">
          <Button
            class="small"
            icon="image"
            hidden={!chosen?.picture.subject}
            aria-pressed={trace}
            onClick={() => update(aids, { trace: !trace })}
            text="faint-copy"
          />
          <Button
            class="small"
            icon="mirror"
            title={say('paint-both-halves-at-once')}
            aria-pressed={mirror}
            onClick={() => update(aids, { mirror: !mirror })}
            text="mirror"
          />
        </div>
      </div>
      <Tools />
      <Advice id="warnings" advice={chosen?.picture.advice} origin={chosen?.origin} />
      <p id="grid-help" class="hint">
        {say('click-or-drag-to-paint')}
      </p>
      <p id="touch-help" class="hint">
        {say('tap-a-square-to-paint')}
      </p>
    </div>
  );
}

function Secret({ theme }: { theme?: string }): JSX.Element {
  return (
    <div id="secret">
      <span class="unknown" aria-hidden="true">
        ?
      </span>
      <h3>{say('its-a-surprise')}</h3>
      <p>{say('the-picture-stays-hidden')}</p>
      {theme && <p class="hint">{`${say('option.theme')}: ${sayName(theme)}`}</p>}
      <Button icon="gift" onClick={startSurprise} text="another-surprise" />
    </div>
  );
}

export function Shape(): JSX.Element {
  const { source, colours } = work;
  useEffect(() => {
    document.addEventListener('keydown', pressShortcut);
    return () => document.removeEventListener('keydown', pressShortcut);
  }, []);
  return (
    <section id="shape" aria-labelledby="shape-heading" aria-busy={opening.busy.value}>
      <div class="between">
        <h2 id="shape-heading">
          <span class="step">2</span> {say('shape-it')}
        </h2>
        {/* Not `disabled`, which would take the keyboard's focus away at the last step. */}
        <div class="cluster">
          <Button
            class="small"
            icon="undo"
            title={say('ctrl-z')}
            aria-disabled={!canUndo()}
            onClick={undo}
            text="undo"
          />
          <Button
            class="small"
            icon="redo"
            title={say('ctrl-shift-z')}
            aria-disabled={!canRedo()}
            onClick={redo}
            text="redo"
          />
        </div>
      </div>
      <div id="colouring">
        <CheckBox label={labelOf('colour')} bound={{ get: () => colours !== null, set: setColour }} />
        {colours && source.kind !== 'surprise' && (
          <fieldset id="crayons" aria-label={say('option.crayons')}>
            {CRAYON_LETTERS.map((crayon) => (
              <Swatch crayon={crayon} />
            ))}
          </fieldset>
        )}
      </div>
      {colours && 'picture' in source && !work.cleared && (
        <CrayonBox bound={{ get: () => source.picture.crayons, set: (crayons) => setColour(true, crayons) }} />
      )}
      {source.kind === 'surprise' ? <Secret theme={source.theme} /> : <Drawing />}
    </section>
  );
}
