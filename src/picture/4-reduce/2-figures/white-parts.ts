// Decides which zones of colour to leave white, so that one colour of paint shows their borders.
import { emptyLike, type Stencil } from '../../../raster/stencil.js';
import { CANVAS, CELL, PIXELS } from '../1-canvas/size.js';
import { eachBorder, type Zone, type Zones } from './zones.js';

interface Taste {
  /** The cost of each pixel of a white zone's border with the background, where a rim must be drawn. */
  coast: number;
  /** What a border is worth when its darker side is the white one, as a share of the other way round. */
  darkAsWhite: number;
  /** The largest zone that may be white, in pixels. */
  largest: number;
}

const FOR_WINDOWS: Taste = { coast: 1.2, darkAsWhite: 0.7, largest: 16 * CELL * CELL };
const FOR_LIGHT_PARTS: Taste = { coast: 0.15, darkAsWhite: -0.3, largest: PIXELS };
/** Borders of less contrast than this are better hidden than shown. */
const WORTH_SHOWING = 0.3;
const SMALLEST_PARTED = 2 * CELL * CELL;

/** Small enclosed zones of any colour: windows, spots, a mouth. */
export function windowsOf(zones: Zones): Stencil {
  return leftWhite(zones, FOR_WINDOWS);
}

/** The zones that are lighter than their neighbours, however large: a belly, a wall, a face. */
export function lightParts(zones: Zones): Stencil {
  return leftWhite(zones, FOR_LIGHT_PARTS);
}

/** A border shows when one side is white and the other painted. This maximum cut is found greedily, a zone at a time. */
function leftWhite({ zones, zoneAt }: Zones, taste: Taste): Stencil {
  const white = zones.map(() => false);
  for (let round = 0; round < 2 * zones.length; round++) {
    const gains = zones.map((zone, k) => (white[k] ? -1 : 1) * worthAsWhite(zone, zones, white, taste));
    const best = gains.indexOf(Math.max(...gains));
    if (gains[best] <= 0) break;
    white[best] = !white[best];
  }
  const stencil = emptyLike(CANVAS);
  for (let i = 0; i < PIXELS; i++) if (zoneAt[i] && white[zoneAt[i] - 1]) stencil.bits[i] = 1;
  return stencil;
}

function worthAsWhite(zone: Zone, zones: Zone[], white: boolean[], taste: Taste): number {
  if (zone.size > taste.largest) return -1;
  return zone.borders.reduce(
    (sum, length, k) => {
      const shown = zone.contrasts[k] - WORTH_SHOWING;
      if (white[k]) return sum - length * shown;
      return sum + length * shown * (shown < 0 || zone.lightness > zones[k].lightness ? 1 : taste.darkAsWhite);
    },
    -taste.coast * zone.coast - CELL,
  );
}

/** The borders between large zones that differ by more than this contrast. */
export function seamsOf({ zones, zoneAt }: Zones, contrast: number): Stencil {
  const seams = emptyLike(CANVAS);
  eachBorder(zoneAt, (one, other) => {
    if (!zoneAt[one] || !zoneAt[other]) return;
    const [a, b] = [zones[zoneAt[one] - 1], zones[zoneAt[other] - 1]];
    if (Math.min(a.size, b.size) < SMALLEST_PARTED || a.contrasts[zoneAt[other] - 1] <= contrast) return;
    seams.bits[one] = 1;
    seams.bits[other] = 1;
  });
  return seams;
}
