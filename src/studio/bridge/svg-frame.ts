// The script of the frame in which the page draws a user's SVG. It answers with pixels, or with why there are none.
import type { Decoded } from '../worker-contract.js';

/**
 * Where the frame shares the page's thread, nothing can stop a drawing. So one with filters is drawn ever larger, and
 * given up once the time that one doubling added shows that the next is too slow.
 */
async function draw(svg: string, milliseconds: number): Promise<Decoded> {
  const end = performance.now() + milliseconds;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  let pixels: Decoded = 'unreadable';
  let before = Infinity;
  for (const part of svg.includes('filter') ? [32, 16, 8, 4, 2, 1] : [1]) {
    const [width, height, start] = [Math.ceil(image.width / part), Math.ceil(image.height / part), performance.now()];
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!pen) break;
    pen.drawImage(image, 0, 0, width, height);
    pixels = { width, height, data: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
    const took = performance.now() - start;
    if (part > 1 && performance.now() + took + 4 * (took - before) > end) return 'too-slow';
    before = took;
  }
  return pixels;
}

self.onmessage = async ({ data: { svg, milliseconds }, ports: [port] }) =>
  port.postMessage(await draw(svg, milliseconds).catch(() => 'unreadable'));
