// Draws SVG for the exported page's worker, since browsers do that only in a page.
// In an image, an SVG runs no script and loads no other file.
import type { Drawn } from '../messages.js';
import { SVG_FRAME_SCRIPT } from '../svg-frame-script.js';

/** One of the engine's own, which is quick. */
export async function drawHere(svg: string): Promise<Drawn> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    return await createImageBitmap(image);
  } catch {
    return 'unreadable';
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A user's. Chromium gives a sandboxed frame a process of its own, which ends when the frame is removed. */
export async function drawInFrame(svg: string, milliseconds: number, dropped?: AbortSignal): Promise<Drawn> {
  if (dropped?.aborted) return 'too-slow';
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<script>${SVG_FRAME_SCRIPT}</script>`;
  const { port1, port2 } = new MessageChannel();
  let timer: number | undefined;
  try {
    return await new Promise<Drawn>((resolve) => {
      timer = window.setTimeout(() => resolve('too-slow'), milliseconds);
      dropped?.addEventListener('abort', () => resolve('too-slow'));
      port1.onmessage = ({ data }) => resolve(data);
      frame.onload = () => frame.contentWindow?.postMessage({ svg, milliseconds }, '*', [port2]);
      document.body.append(frame);
    });
  } finally {
    clearTimeout(timer);
    port1.close();
    frame.remove();
  }
}
