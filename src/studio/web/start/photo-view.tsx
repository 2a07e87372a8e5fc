// What a photo became, beside the photo, on which a stroke steers the cut-out; and the same at other sizes.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tilesOf } from '../../../core/mask.js';
import type { Hint } from '../../../picture/types.js';
import { type Box, distance, longerSide, type Point, wholeOf } from '../../../raster/box.js';
import type { DrawingSettings } from '../../calls.js';
import type { Choosing } from '../parts/chooser.js';
import { Button, Segments } from '../parts/controls.js';
import { Thumbnail } from '../parts/thumbnail.js';
import { type Cells, cellsOf } from '../state/cell-edits.js';
import type { Origin } from '../state/parts.js';
import { type Chosen, draw, opening } from '../state/pictures.js';
import { carryTo } from '../state/quick.js';
import { useReply } from '../state/replies.js';
import { chosenOf } from '../state/requests.js';
import { MURAL, MY_PICTURE } from '../state/screen.js';
import { pageLanguage, say } from '../words.js';

/** As a share of the longer side of what is on show. */
const PEN_RADIUS = 0.015;
/** Sheets along a side. */
const SIZES = [1, 2, 3];
/** Of one sheet, as the rules say. */
const MINUTES = [15, 20];
const LONGEST_IN_MINUTES = 90;

interface PadProps {
  original: string;
  whole: Box;
  /** The part that is on show. */
  view: Box;
  hints: Hint[];
  keep: boolean;
  add(hint: Hint): void;
}

function StrokePad({ original, whole, view, hints, keep, add }: PadProps): JSX.Element {
  const [stroke, setStroke] = useState<Hint>();
  const radius = Math.ceil(PEN_RADIUS * longerSide(view));
  function begin(stage: SVGSVGElement, press: PointerEvent): void {
    if (press.button !== 0 || !press.isPrimary) return;
    const toImage = (stage.getScreenCTM() as DOMMatrix).inverse();
    const points: Point[] = [];
    const extend = ({ clientX, clientY }: PointerEvent): void => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toImage);
      const last = points.at(-1);
      if (!last || distance({ x, y }, last) >= radius) points.push({ x: Math.round(x), y: Math.round(y) });
      setStroke({ keep, radius, points });
    };
    extend(press);
    stage.setPointerCapture(press.pointerId);
    stage.onpointermove = extend;
    stage.onpointerup = () => add({ keep, radius, points });
    stage.onlostpointercapture = () => {
      stage.onpointermove = stage.onpointerup = null;
      setStroke(undefined);
    };
  }
  return (
    <svg
      id="stroke-pad"
      role="img"
      aria-label={say('the-image')}
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      style={{ '--shape': view.width / view.height }}
      onPointerDown={(press) => begin(press.currentTarget, press)}
    >
      <image href={original} preserveAspectRatio="none" {...whole} />
      {[...hints, ...(stroke ? [stroke] : [])].map((hint) => (
        <path
          class={hint.keep ? 'keep' : 'drop'}
          stroke-width={2 * hint.radius}
          d={`M${hint.points.map(({ x, y }) => `${x} ${y}`).join('L')}h0`}
        />
      ))}
    </svg>
  );
}

/** With the sheets played one after another. */
function playingTime(sheets: number): string {
  const minutes = MINUTES.map((each) => each * sheets);
  const [unit, per] = minutes[1] > LONGEST_IN_MINUTES ? ['hour', 60] : ['minute', 1];
  const format = new Intl.NumberFormat(pageLanguage.value, { style: 'unit', unit, maximumFractionDigits: 0 });
  return `${Math.round(minutes[0] / per)}–${format.format(minutes[1] / per)}`;
}

function Size(props: { side: number; origin: Origin; manner: DrawingSettings; current: Cells }): JSX.Element {
  const { side, origin, current } = props;
  const manner = { ...props.manner, tiles: side > 1 ? `${side}x${side}` : undefined };
  const { reply, busy } = useReply({ origin, manner }, (_, signal) => draw(origin, manner, signal));
  const { columns, rows } = tilesOf(current);
  const isCurrent = columns === side && rows === side;
  return (
    <Button
      class="tile"
      aria-busy={busy}
      aria-pressed={isCurrent}
      onClick={() => isCurrent || carryTo(side > 1 ? MURAL : MY_PICTURE, origin, manner)}
    >
      <Thumbnail cells={isCurrent ? current : reply ? cellsOf(chosenOf(reply.picture)) : ['.']} />
      <span>{say('count.sheets', { count: side * side })}</span>
      <span class="hint">{playingTime(side * side)}</span>
    </Button>
  );
}

/** Nothing, unless what is shown is a photo. `steering` takes it once a stroke has changed it. */
export function PhotoView({
  shown,
  cells,
  steering,
}: {
  shown: Chosen;
  cells: Cells;
  steering: Choosing;
}): JSX.Element | null {
  const { origin, picture } = shown;
  const [keep, setKeep] = useState(true);
  // Strokes show at once, but are the picture's only when it has been drawn with them, which may fail.
  const [asked, setAsked] = useState<Hint[]>();
  const { original, size } = picture;
  const isPhoto = chosenOf(picture).style === 'photo';
  if (origin.kind !== 'upload' || !original || !size || !(isPhoto || origin.hints)) return null;
  const hints = (opening.busy.value && asked) || origin.hints || [];
  const steer = async (wanted: Hint[]): Promise<void> => {
    const steered = { ...origin, hints: wanted.length > 0 ? wanted : undefined };
    setAsked(wanted);
    await opening.run((signal) => draw(steered, steering.manner, signal), steering.use);
  };
  const whole = wholeOf(size);
  return (
    <div id="photo" class="stack">
      <div class="beside">
        <StrokePad
          {...{ original, whole, hints, keep }}
          view={origin.crop ?? whole}
          add={(hint) => steer([...hints, hint])}
        />
        <div class="became" role="img" aria-label={say('what-it-became')} aria-busy={opening.busy.value}>
          <Thumbnail cells={cells} />
        </div>
      </div>
      <div class="between">
        <Segments
          label={say('draw-on-the-photo')}
          bound={{ get: () => keep, set: setKeep }}
          offers={[
            [true, say('keep-this')],
            [false, say('not-this')],
          ]}
        />
        <Button icon="undo" disabled={hints.length === 0} onClick={() => steer(hints.slice(0, -1))} text="undo" />
      </div>
      <fieldset>
        <legend>{say('more-sheets-show-more')}</legend>
        <div class="styles sizes">
          {SIZES.map((side) => (
            <Size side={side} origin={origin} manner={steering.manner} current={cells} />
          ))}
        </div>
      </fieldset>
    </div>
  );
}
