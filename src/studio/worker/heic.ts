// A worker that decodes one HEIC photo. The build puts libheif before it, as that library is published.
import type { Decoded } from '../worker-contract.js';

interface HeifImage {
  handle: { $$: { ptr: number } };
  get_width(): number;
  get_height(): number;
  display(into: ImageData, done: (shown: ImageData | null) => void): void;
}

declare function libheif(): {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
  _heif_image_handle_is_primary_image(pointer: number): number;
};

async function decode(bytes: Uint8Array): Promise<Decoded> {
  const library = libheif();
  const images = new library.HeifDecoder().decode(bytes);
  const image = images.find(({ handle }) => library._heif_image_handle_is_primary_image(handle.$$.ptr)) ?? images[0];
  const blank = new ImageData(image.get_width(), image.get_height());
  const shown = await new Promise<ImageData | null>((done) => image.display(blank, done));
  return shown ? { width: shown.width, height: shown.height, data: new Uint8Array(shown.data.buffer) } : 'unreadable';
}

self.onmessage = async ({ data }: MessageEvent<Uint8Array>) =>
  postMessage(await decode(data).catch(() => 'unreadable'));
