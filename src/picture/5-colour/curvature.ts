// How the lightness of a photo curves at each pixel: upwards both ways in a dark spot, and one way in a crease.
import { blurredWithin } from '../../raster/blur.js';
import { pixelsOf } from '../../raster/stencil.js';
import { inland, type Tones } from './1-tones.js';

/** The principal curvatures of the logarithm of lightness, which is the same in light and in shade. */
export interface Curvature {
  most: Float32Array;
  least: Float32Array;
  /** The step to the neighbour in the direction of `most`. */
  across: Int32Array;
}

/** Added to lightness before its logarithm is taken, or the noise in near-black would be deep. */
const HAZE = 18;

/** At the scale of `sigma` pixels, and in its units. */
export function curvatureOf({ body, tones }: Tones, sigma: number): Curvature {
  const { width } = body;
  const logs = Float32Array.from(body.bits, (_, pixel) => Math.log(tones[3 * pixel] + HAZE));
  const light = blurredWithin(logs, body, sigma);
  const [most, least] = [0, 1].map(() => new Float32Array(light.length));
  const across = new Int32Array(light.length);
  for (const i of pixelsOf(inland(body, 1.5))) {
    const xx = light[i - 1] + light[i + 1] - 2 * light[i];
    const yy = light[i - width] + light[i + width] - 2 * light[i];
    const xy = (light[i - width - 1] + light[i + width + 1] - light[i - width + 1] - light[i + width - 1]) / 4;
    const spread = Math.sqrt(((xx - yy) / 2) ** 2 + xy ** 2);
    most[i] = sigma ** 2 * ((xx + yy) / 2 + spread);
    least[i] = sigma ** 2 * ((xx + yy) / 2 - spread);
    const eighths = Math.round(Math.atan2(2 * xy, xx - yy) / (Math.PI / 2));
    across[i] = Math.abs(eighths) === 2 ? width : 1 + eighths * width;
  }
  return { most, least, across };
}
