// The dialog for cropping an upload: drag over the image, or type the box.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../core/arithmetic.js';
import { type Box, distance, type Point, type Size, wholeOf } from '../../../raster/box.js';
import { opening } from '../state/pictures.js';
import { say } from '../words.js';
import { Button, CheckBox, NumberBox } from './controls.js';
import { Dialog } from './dialog.js';

const SIDES = ['x', 'y', 'width', 'height'] as const;
/** In screen pixels: how near a corner grips it, and how far a press must move to be a drag. */
const [GRIP, DRAG] = [16, 4];

const within = (value: number, least: number, most: number): number => Math.round(clamp(value, least, most));
const isSame = (one: Box, other: Box): boolean => SIDES.every((side) => one[side] === other[side]);
const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];
const pointsOf = (box: Box): string[] => cornersOf(box).map(({ x, y }) => `${x} ${y}`);

function cutTo(whole: Box, wanted: Box): Box {
  const [x, y] = [within(wanted.x, 0, whole.width - 1), within(wanted.y, 0, whole.height - 1)];
  return { x, y, width: within(wanted.width, 1, whole.width - x), height: within(wanted.height, 1, whole.height - y) };
}

/** A corner resizes the box, its inside moves it, and anywhere else starts a new one. */
function drag(stage: SVGSVGElement, press: PointerEvent, whole: Box, first: Box, setBox: (box: Box) => void): void {
  const toImage = (stage.getScreenCTM() as DOMMatrix).inverse();
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toImage);
    return { x: within(x, 0, whole.width), y: within(y, 0, whole.height) };
  };
  const [from, corners] = [pointOf(press), cornersOf(first)];
  const gripped = corners.findIndex((corner) => distance(corner, from) < GRIP * toImage.a);
  const moves = gripped < 0 && !isSame(first, whole) && press.target instanceof SVGRectElement;
  const anchor = gripped < 0 ? from : corners[(gripped + 2) % corners.length];
  stage.setPointerCapture(press.pointerId);
  stage.onpointermove = (event) => {
    if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG) return;
    const to = pointOf(event);
    if (moves) {
      const x = within(first.x + to.x - from.x, 0, whole.width - first.width);
      setBox({ ...first, x, y: within(first.y + to.y - from.y, 0, whole.height - first.height) });
    } else {
      const [width, height] = [Math.abs(to.x - anchor.x), Math.abs(to.y - anchor.y)];
      setBox({ x: Math.min(to.x, anchor.x), y: Math.min(to.y, anchor.y), width, height });
    }
  };
  stage.onlostpointercapture = () => {
    stage.onpointermove = null;
  };
}

interface CropProps {
  size: Size;
  original: string;
  crop?: Box;
  invert: boolean;
  /** Called only if the framing has changed. */
  onUse(crop: Box | undefined, invert: boolean): void;
  onClose(): void;
}

export function CropDialog({ size, original, crop, invert, onUse, onClose }: CropProps): JSX.Element {
  const whole = wholeOf(size);
  /** As it was dragged or typed. The box is cut from it, so a slip in one field costs no other its value. */
  const [wanted, setBox] = useState(crop ?? whole);
  const [swapped, setSwapped] = useState(invert);
  const box = cutTo(whole, wanted);
  const labels = { x: say('left'), y: say('top'), width: say('width'), height: say('height') };

  function submit(event: Event): void {
    event.preventDefault();
    if (isSame(box, crop ?? whole) && swapped === invert) onClose();
    else onUse(isSame(box, whole) ? undefined : box, swapped);
  }

  return (
    <Dialog id="crop" title={say('crop-the-image')} busy={opening.busy.value} onClose={onClose}>
      <form id="crop-form" noValidate onSubmit={submit}>
        <p class="hint">{say('drag-a-box-round-the')}</p>
        <svg
          id="crop-stage"
          role="img"
          aria-label={say('the-image')}
          viewBox={`0 0 ${size.width} ${size.height}`}
          onPointerDown={(press) => drag(press.currentTarget, press, whole, box, setBox)}
        >
          <image id="crop-image" href={original} preserveAspectRatio="none" {...size} />
          <path id="crop-shade" d={`M${pointsOf(whole)}zM${pointsOf(box)}z`} />
          <rect id="crop-box" {...box} />
          <path id="crop-grips" d={`M${pointsOf(box).join('h0M')}h0`} />
        </svg>
        <div class="quartet">
          {SIDES.map((side) => (
            <NumberBox
              id={`crop-${side}`}
              label={labels[side]}
              bound={{ get: () => box[side], set: (value) => setBox({ ...wanted, [side]: value }) }}
            />
          ))}
        </div>
        <CheckBox label={say('swap-the-subject-and-the')} bound={{ get: () => swapped, set: setSwapped }} />
        <div class="between">
          <Button onClick={() => setBox(whole)} text="whole-image" />
          <div class="cluster">
            <Button id="crop-cancel" onClick={onClose} text="cancel" />
            <Button type="submit" class="primary" text="use-this-part" />
          </div>
        </div>
      </form>
    </Dialog>
  );
}
