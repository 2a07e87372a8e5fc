// The dialog for cropping an upload: drag over the image, or type the box.
import { byId, onClick, setAttributes } from './dom.js';
import { showProblem } from './message.js';
import { reframe } from './sources.js';
import { heldFile } from './uploaded-files.js';
import { type Rectangle, work } from './work.js';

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

let whole: Rectangle;
let box: Rectangle;

const isWhole = (): boolean => SIDES.every((side) => box[side] === whole[side]);
const cornersOf = ({ x, y, width, height }: Rectangle): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

/** The field being typed in is left as it is. */
function setBox(wanted: Rectangle, typing?: HTMLInputElement): void {
  const [x, y] = [within(wanted.x, 0, whole.width - 1), within(wanted.y, 0, whole.height - 1)];
  box = { x, y, width: within(wanted.width, 1, whole.width - x), height: within(wanted.height, 1, whole.height - y) };
  const points = (rectangle: Rectangle): string[] => cornersOf(rectangle).map((corner) => `${corner.x} ${corner.y}`);
  setAttributes(byId('crop-shade'), { d: `M${points(whole)}zM${points(box)}z` });
  setAttributes(byId('crop-box'), box);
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

export function openCrop(): void {
  const { source } = work;
  if (source.kind !== 'upload') return;
  const { size, original } = source.picture;
  const file = heldFile(source.fileId);
  if (!file || !size || !original) {
    showProblem('This browser no longer holds the image; pick it again to crop it.');
    return;
  }
  whole = { x: 0, y: 0, ...size };
  setAttributes(stage, { viewBox: `0 0 ${size.width} ${size.height}` });
  setAttributes(byId('crop-image'), { href: original, ...size });
  setBox(source.crop ?? whole);
  invert.checked = source.invert;
  byId('crop-form').onsubmit = async (event) => {
    event.preventDefault();
    dialog.ariaBusy = 'true';
    await reframe(source.fileId, file, { crop: isWhole() ? undefined : box, invert: invert.checked }, () => {
      dialog.close();
      byId('open-crop').focus();
    });
    dialog.ariaBusy = 'false';
  };
  dialog.showModal();
}

export function setUpCrop(): void {
  stage.addEventListener('pointerdown', drag);
  for (const side of SIDES) {
    const field = fieldOf(side);
    field.addEventListener('input', () => setBox({ ...box, [side]: Number(field.value) }, field));
    field.addEventListener('change', () => setBox(box));
  }
  onClick('crop-whole', () => setBox(whole));
  onClick('crop-cancel', () => dialog.close());
}
