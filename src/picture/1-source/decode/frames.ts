// Chooses among the frames of an animation, or the pages of a TIFF: the first that shows its subject.
import type { ImageSource } from '../../../core/images.js';
import type { Raster } from '../../../raster/raster.js';

const GLANCE_SIDE = 96;
/** So few pixels are specks. */
const STRAY_SHARE = 0.002;
/** Of 255. A first frame with this much is taken without a look at the others. */
const PLAIN_CONTRAST = 128;
// Shares of the best frame's contrast: the first frame is given up only for a far better one.
const [ENOUGH_FOR_THE_FIRST, ENOUGH_FOR_A_LATER] = [0.5, 0.8];
// A frame is decoded by way of all before it, so ever more are skipped.
const STRIDE = 1.4;

/** The widest spread of any channel, alpha too. What is see-through has no colour. */
function contrastOf({ data }: Raster): number {
  const count = data.length / 4;
  const stray = Math.floor(count * STRAY_SHARE);
  const spreads = [0, 1, 2, 3].map((c) => {
    const level = (i: number): number => (c === 3 ? data[4 * i + 3] : (data[4 * i + c] * data[4 * i + 3]) / 255);
    const levels = Uint8Array.from({ length: count }, (_, i) => level(i)).sort();
    return levels[count - 1 - stray] - levels[stray];
  });
  return Math.max(...spreads);
}

async function glanceAt(source: ImageSource): Promise<{ source: ImageSource; contrast: number }> {
  const whole = { x: 0, y: 0, width: source.width, height: source.height };
  return { source, contrast: contrastOf(await source.render(whole, GLANCE_SIDE)) };
}

export async function showingFrame(first: ImageSource): Promise<ImageSource> {
  const { frames } = first;
  if (!frames) return first;
  const seen = [await glanceAt(first)];
  if (seen[0].contrast >= PLAIN_CONTRAST) return first;
  for (let index = 0; index < frames.count - 1; ) {
    index = Math.min(frames.count - 1, Math.max(index + 1, Math.round(index * STRIDE)));
    try {
      seen.push(await glanceAt(await frames.open(index)));
    } catch (error) {
      // Trouble further on matters only if there is nothing to show without it.
      if (seen.every(({ contrast }) => contrast === 0)) throw error;
      break;
    }
  }
  const best = Math.max(...seen.map(({ contrast }) => contrast));
  const enough = (i: number): number => best * (i === 0 ? ENOUGH_FOR_THE_FIRST : ENOUGH_FOR_A_LATER);
  return seen.find(({ contrast }, i) => contrast >= enough(i))?.source ?? first;
}
