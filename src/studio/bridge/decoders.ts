// Decodes for the worker what it cannot decode itself. In an image, an SVG runs no script and loads no other file.
import { transfer } from 'comlink';
import type { Decoded, PageDecoders } from '../worker-contract.js';
import { embedded, startWorker } from './embedded.js';

/** One of the engine's own, which is quick. */
async function drawHere(svg: string): Promise<Decoded> {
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

/** The first message from `source`, if it comes in time. */
function replyFrom(source: MessagePort | Worker, milliseconds: number): Promise<Decoded> {
  return new Promise((resolve) => {
    setTimeout(() => resolve('too-slow'), milliseconds);
    source.onmessage = ({ data }: MessageEvent<Decoded>) => resolve(data);
  });
}

let lastFrame: HTMLIFrameElement | undefined;

/** A user's. Chromium gives a sandboxed frame a process of its own, which ends when the frame is removed. */
function drawInFrame(svg: string, milliseconds: number): Promise<Decoded> {
  // Frames share that process, so a slow drawing that nobody waits for any more would hold this one up.
  lastFrame?.remove();
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  const { port1, port2 } = new MessageChannel();
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<script>${JSON.parse(embedded('svg-frame'))}</script>`;
  frame.onload = () => frame.contentWindow?.postMessage({ svg, milliseconds }, '*', [port2]);
  lastFrame = document.body.appendChild(frame);
  return replyFrom(port1, milliseconds).finally(() => frame.remove());
}

export const pageDecoders: PageDecoders = {
  async image(parts) {
    const bitmap = await createImageBitmap(new Blob(parts as BlobPart[]));
    return transfer(bitmap, [bitmap]);
  },
  bytesOf: (blob) => blob.arrayBuffer(),
  svg: (svg, milliseconds) => (milliseconds === undefined ? drawHere(svg) : drawInFrame(svg, milliseconds)),
  // The decoder never gives back the memory that it took, so each photo has a worker of its own.
  heic(bytes, milliseconds) {
    const worker = startWorker('heic');
    worker.postMessage(bytes);
    return replyFrom(worker, milliseconds).finally(() => worker.terminate());
  },
};
