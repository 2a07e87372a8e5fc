// Decides which regions of colour to leave white, so that one colour of paint shows their borders.
import { type Bitmap, CELL, PIXELS } from './bitmap.js';
import { eachBorder, type Region, type Regions } from './regions.js';

interface Taste {
  /** The cost of each pixel of a white region's border with the background, where a rim must be drawn. */
  coast: number;
  /** What a border is worth when its darker side is the white one, as a share of the other way round. */
  darkAsWhite: number;
  /** The largest region that may be white, in pixels. */
  largest: number;
}

/** Borders of less contrast than this are better hidden than shown. */
const WORTH_SHOWING = 0.3;
const SMALLEST_PARTED = 2 * CELL * CELL;

/** Small enclosed regions of any colour: windows, spots, a mouth. */
export function windowsOf(regions: Regions): Bitmap {
  return leftWhite(regions, { coast: 1.2, darkAsWhite: 0.7, largest: 16 * CELL * CELL });
}

/** The regions that are lighter than their neighbours, however large: a belly, a wall, a face. */
export function lightParts(regions: Regions): Bitmap {
  return leftWhite(regions, { coast: 0.15, darkAsWhite: -0.3, largest: PIXELS });
}

/** A border shows when one side is white and the other painted. This maximum cut is found greedily, a region at a time. */
function leftWhite({ regions, regionAt }: Regions, taste: Taste): Bitmap {
  const white = regions.map(() => false);
  for (let round = 0; round < 2 * regions.length; round++) {
    const gains = regions.map((region, k) => (white[k] ? -1 : 1) * worthAsWhite(region, regions, white, taste));
    const best = gains.indexOf(Math.max(...gains));
    if (gains[best] <= 0) break;
    white[best] = !white[best];
  }
  const bitmap = new Uint8Array(PIXELS);
  for (let i = 0; i < PIXELS; i++) if (regionAt[i] && white[regionAt[i] - 1]) bitmap[i] = 1;
  return bitmap;
}

function worthAsWhite(region: Region, regions: Region[], white: boolean[], taste: Taste): number {
  if (region.size > taste.largest) return -1;
  return region.borders.reduce(
    (sum, length, k) => {
      const shown = region.contrasts[k] - WORTH_SHOWING;
      if (white[k]) return sum - length * shown;
      return sum + length * shown * (shown < 0 || region.lightness > regions[k].lightness ? 1 : taste.darkAsWhite);
    },
    -taste.coast * region.coast - CELL,
  );
}

/** The borders between large regions that differ by more than this contrast. */
export function seamsOf({ regions, regionAt }: Regions, contrast: number): Bitmap {
  const seams = new Uint8Array(PIXELS);
  eachBorder(regionAt, (one, other) => {
    if (!regionAt[one] || !regionAt[other]) return;
    const [a, b] = [regions[regionAt[one] - 1], regions[regionAt[other] - 1]];
    if (Math.min(a.size, b.size) < SMALLEST_PARTED || a.contrasts[regionAt[other] - 1] <= contrast) return;
    seams[one] = 1;
    seams[other] = 1;
  });
  return seams;
}
