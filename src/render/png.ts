// A page as PNG.
import { host } from '../core/host.js';
import type { Page } from '../page/page.js';
import { markedPng } from './mark.js';
import { renderSvg } from './svg.js';

const MM_PER_INCH = 25.4;
// A poster at full resolution would take gigabytes.
const MOST_PIXELS = 40_000_000;

export async function renderPng(page: Page, dotsPerInch = 300): Promise<Uint8Array> {
  const squareInches = (page.width * page.height) / MM_PER_INCH ** 2;
  const density = Math.min(dotsPerInch, Math.floor(Math.sqrt(MOST_PIXELS / squareInches)));
  const [width, height] = [page.width, page.height].map((side) => Math.round((side / MM_PER_INCH) * density));
  // In pixels, the size does not depend on how the rasteriser converts millimetres.
  const svg = renderSvg(page, { outlinesOnly: true }).replace(
    /width="[^"]*" height="[^"]*"/,
    `width="${width}" height="${height}" preserveAspectRatio="none"`,
  );
  return markedPng((await (await host().images()).pngOfSvg(svg, '#ffffff', density)).png);
}
