// Sizes, points and upright boxes, with x to the right and y down.

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Its point is its top left corner. */
export interface Box extends Point, Size {}

export const wholeOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });
export const longerSide = ({ width, height }: Size): number => Math.max(width, height);
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The smallest box that holds them all. */
export function boxAround(boxes: readonly Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** Whole pixels in the same proportions, with `side` on the longer side. */
export function scaledTo(size: Size, side: number): [width: number, height: number] {
  const scale = side / longerSide(size);
  return [Math.max(1, Math.round(size.width * scale)), Math.max(1, Math.round(size.height * scale))];
}

/** Where `box`, counted in a picture of `size` that shows `region`, lies in the picture that the region is from. */
export function placedIn(region: Box, size: Size, box: Box): Box {
  const [across, down] = [region.width / size.width, region.height / size.height];
  return {
    x: region.x + box.x * across,
    y: region.y + box.y * down,
    width: box.width * across,
    height: box.height * down,
  };
}

/** The reverse of `placedIn`: where `box` lies in a picture of `size` that shows `region`. */
export function seenIn(region: Box, size: Size, box: Box): Box {
  return placedIn(wholeOf(size), region, { ...box, x: box.x - region.x, y: box.y - region.y });
}

/** The whole pixels within `margin` of the box, as far as they lie in `limit`. */
export function widened(box: Box, margin: number, limit: Box): Box {
  const [x, y] = [Math.max(limit.x, Math.floor(box.x - margin)), Math.max(limit.y, Math.floor(box.y - margin))];
  const right = Math.min(limit.x + limit.width, Math.ceil(box.x + box.width + margin));
  const bottom = Math.min(limit.y + limit.height, Math.ceil(box.y + box.height + margin));
  return { x, y, width: right - x, height: bottom - y };
}

/** The pixels once round a picture, `inset` from its edge. */
export function ringOf({ width, height }: Size, inset = 0): number[] {
  const [right, bottom] = [width - 1 - inset, height - 1 - inset];
  const ring: number[] = [];
  for (let x = inset; x <= right; x++) ring.push(inset * width + x);
  for (let y = inset + 1; y <= bottom; y++) ring.push(y * width + right);
  for (let x = right - 1; x >= inset && bottom > inset; x--) ring.push(bottom * width + x);
  for (let y = bottom - 1; y > inset && right > inset; y--) ring.push(y * width + inset);
  return ring;
}

/** The pixels of several rings, each inset by a share of the shorter side: a quick sample of a picture's middle. */
export function ringsOf(size: Size, insets: readonly number[]): number[] {
  return insets.flatMap((inset) => ringOf(size, Math.floor(inset * Math.min(size.width, size.height))));
}
