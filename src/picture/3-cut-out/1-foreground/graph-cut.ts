// The cheapest way to part a grid of pixels in two, by Boykov and Kolmogorov's maximum flow.

/** The eight neighbours as [dx, dy]. Direction `d ^ 1` is the opposite of `d`. */
export const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
] as const;

const [FREE, SUBJECT, BACKGROUND] = [0, 1, 2];
const [ROOT, ORPHAN] = [8, 9];

/**
 * Returns 1 for each pixel of the subject. A pixel pays its `leaning` when it is put on the other side (positive
 * leans to the subject), and `ties[8 * pixel + d]` when it is parted from that neighbour; ties that would leave the
 * grid must be 0. Two trees grow from the leaning pixels. Where they meet, flow is pushed along the path, and pixels
 * cut off by a full link look for a new parent. When neither tree can grow, the full links are the cheapest cut.
 */
export function cheapestCut(width: number, leaning: Int32Array, ties: Int32Array): Uint8Array {
  const count = leaning.length;
  const [spare, room] = [new Int32Array(leaning), new Int32Array(ties)];
  const steps = Int32Array.from(NEIGHBOURS, ([dx, dy]) => dy * width + dx);
  const [tree, parent, waiting] = [0, 1, 2].map(() => new Uint8Array(count));
  // The push after which a pixel was last seen to have a root, and how far from it.
  const [rootedAt, depth] = [new Int32Array(count), new Int32Array(count)];
  const active: number[] = [];
  const orphans: number[] = [];
  let pushes = 0;

  const activate = (pixel: number): void => {
    if (!waiting[pixel]) active.push(pixel);
    waiting[pixel] = 1;
  };
  const orphan = (pixel: number): void => {
    parent[pixel] = ORPHAN;
    orphans.push(pixel);
  };
  /** The link that flow takes between a pixel and its parent in direction `d`. */
  const linkUp = (side: number, pixel: number, d: number): number =>
    side === SUBJECT ? 8 * (pixel + steps[d]) + (d ^ 1) : 8 * pixel + d;
  const send = (link: number, flow: number): void => {
    room[link] -= flow;
    room[8 * ((link >> 3) + steps[link & 7]) + ((link & 7) ^ 1)] += flow;
  };
  const narrowest = (end: number): number => {
    let least = 2 ** 30;
    let pixel = end;
    for (; parent[pixel] !== ROOT; pixel += steps[parent[pixel]]) {
      least = Math.min(least, room[linkUp(tree[end], pixel, parent[pixel])]);
    }
    return Math.min(least, Math.abs(spare[pixel]));
  };
  const drain = (end: number, flow: number): void => {
    let pixel = end;
    while (parent[pixel] !== ROOT) {
      const link = linkUp(tree[end], pixel, parent[pixel]);
      const above = pixel + steps[parent[pixel]];
      send(link, flow);
      if (room[link] === 0) orphan(pixel);
      pixel = above;
    }
    spare[pixel] -= tree[end] === SUBJECT ? flow : -flow;
    if (spare[pixel] === 0) orphan(pixel);
  };
  /** Steps to its root, or -1 where the way there is broken. */
  const depthOf = (start: number): number => {
    let length = 0;
    let pixel = start;
    for (; rootedAt[pixel] !== pushes && parent[pixel] !== ROOT; pixel += steps[parent[pixel]], length++) {
      if (parent[pixel] === ORPHAN) return -1;
    }
    if (parent[pixel] !== ROOT) length += depth[pixel];
    for (let on = start, left = length; on !== pixel; on += steps[parent[on]], left--) {
      rootedAt[on] = pushes;
      depth[on] = left;
    }
    return length;
  };
  const adopt = (pixel: number): void => {
    const side = tree[pixel];
    let nearest = count;
    let way = ORPHAN;
    for (let d = 0; d < 8; d++) {
      if (!ties[8 * pixel + d] || tree[pixel + steps[d]] !== side || !room[linkUp(side, pixel, d)]) continue;
      const length = depthOf(pixel + steps[d]);
      if (length < 0 || length >= nearest) continue;
      nearest = length;
      way = d;
    }
    parent[pixel] = way;
    if (way !== ORPHAN) return;
    tree[pixel] = FREE;
    for (let d = 0; d < 8; d++) {
      const other = pixel + steps[d];
      if (!ties[8 * pixel + d] || tree[other] !== side) continue;
      if (room[linkUp(side, pixel, d)]) activate(other);
      if (parent[other] === (d ^ 1)) orphan(other);
    }
  };

  for (let pixel = 0; pixel < count; pixel++) {
    if (spare[pixel] === 0) continue;
    tree[pixel] = spare[pixel] > 0 ? SUBJECT : BACKGROUND;
    parent[pixel] = ROOT;
    activate(pixel);
  }
  for (let next = 0; next < active.length; next++) {
    const pixel = active[next];
    waiting[pixel] = 0;
    for (let d = 0; d < 8 && tree[pixel] !== FREE; d++) {
      const other = pixel + steps[d];
      if (!ties[8 * pixel + d] || tree[other] === tree[pixel]) continue;
      const link = linkUp(tree[pixel], other, d ^ 1);
      if (room[link] === 0) continue;
      if (tree[other] === FREE) {
        tree[other] = tree[pixel];
        parent[other] = d ^ 1;
        activate(other);
        continue;
      }
      const flow = Math.min(room[link], narrowest(pixel), narrowest(other));
      pushes++;
      send(link, flow);
      drain(pixel, flow);
      drain(other, flow);
      for (let i = 0; i < orphans.length; i++) adopt(orphans[i]);
      orphans.length = 0;
      // The same link may have room left.
      d--;
    }
  }
  return tree.map((side) => Number(side === SUBJECT));
}
