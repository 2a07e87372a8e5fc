// The dialog for cropping an upload: drag over the image, or type the box.
import type { Box } from '../../../raster/box.js';
import type { PictureReply } from '../../protocol.js';
import { Latest } from '../latest.js';
import type { Origin } from '../state/parts.js';
import { byId, onClick, setAttributes } from './dom.js';
import { drawOrigin, type Manner } from './draw.js';
import { showProblem } from './message.js';

type Point = { x: number; y: number };

const SIDES = ['x', 'y', 'width', 'height'] as const;
/** In screen pixels: how near a corner grips it, and how far a press must move to be a drag. */
const [GRIP, DRAG] = [16, 4];

const dialog = byId<HTMLDialogElement>('crop');
const stage = byId<SVGSVGElement>('crop-stage');
const invert = byId<HTMLInputElement>('crop-invert');
const fieldOf = (side: string): HTMLInputElement => byId(`crop-${side}`);
const within = (value: number, least: number, most: number): number =>
  Math.round(Math.min(Math.max(value, least), most));

const drawing = new Latest(dialog);

let whole: Box;
let box: Box;
/** As it was dragged or typed. The box is cut from it, so a slip in one field costs no other its value. */
let wanted: Box;

const isBox = (other: Box): boolean => SIDES.every((side) => box[side] === other[side]);
const isWhole = (): boolean => isBox(whole);
const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

/** The field being typed in is left as it is. */
function setBox(to: Box, typing?: HTMLInputElement): void {
  wanted = to;
  const [x, y] = [within(wanted.x, 0, whole.width - 1), within(wanted.y, 0, whole.height - 1)];
  box = { x, y, width: within(wanted.width, 1, whole.width - x), height: within(wanted.height, 1, whole.height - y) };
  const points = (rectangle: Box): string[] => cornersOf(rectangle).map((corner) => `${corner.x} ${corner.y}`);
  setAttributes(byId('crop-shade'), { d: `M${points(whole)}zM${points(box)}z` });
  setAttributes(byId('crop-box'), { ...box });
  setAttributes(byId('crop-grips'), { d: `M${points(box).join('h0M')}h0` });
  for (const side of SIDES) if (fieldOf(side) !== typing) fieldOf(side).value = `${box[side]}`;
}

/** A corner resizes the box, its inside moves it, and anywhere else starts a new one. */
function drag(press: PointerEvent): void {
  const toImage = (stage.getScreenCTM() as DOMMatrix).inverse();
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toImage);
    return { x: within(x, 0, whole.width), y: within(y, 0, whole.height) };
  };
  const [from, first, corners] = [pointOf(press), box, cornersOf(box)];
  const gripped = corners.findIndex(({ x, y }) => Math.hypot(x - from.x, y - from.y) < GRIP * toImage.a);
  const moves = gripped < 0 && !isWhole() && press.target === byId<Element>('crop-box');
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

type Upload = Extract<Origin, { kind: 'upload' }>;

/** `use` is called only if the framing is changed, can be drawn and is not cancelled. */
export function openCrop(
  from: Upload,
  { size, original }: PictureReply,
  manner: Manner,
  use: (origin: Upload, picture: PictureReply) => void,
): void {
  if (!size || !original) return;
  whole = { x: 0, y: 0, ...size };
  setAttributes(stage, { viewBox: `0 0 ${size.width} ${size.height}` });
  setAttributes(byId('crop-image'), { href: original, ...size });
  setBox(from.crop ?? whole);
  invert.checked = from.invert;
  byId('crop-form').onsubmit = (event) => {
    event.preventDefault();
    if (isBox(from.crop ?? whole) && invert.checked === from.invert) return dialog.close();
    const origin: Upload = {
      kind: 'upload',
      fileId: from.fileId,
      crop: isWhole() ? undefined : box,
      invert: invert.checked,
    };
    const show = (picture: PictureReply): void => {
      // The dialog tells that it has closed only a moment later.
      if (!dialog.open) return;
      dialog.close();
      use(origin, picture);
    };
    return drawing.run((signal) => drawOrigin(origin, manner, signal), show, showProblem);
  };
  dialog.showModal();
}

export function setUpCrop(): void {
  stage.addEventListener('pointerdown', drag);
  for (const side of SIDES) {
    const field = fieldOf(side);
    field.addEventListener('input', () => setBox({ ...wanted, [side]: Number(field.value) }, field));
    field.addEventListener('change', () => setBox(wanted));
  }
  onClick('crop-whole', () => setBox(whole));
  onClick('crop-cancel', () => dialog.close());
  dialog.addEventListener('close', () => drawing.cancel());
}
