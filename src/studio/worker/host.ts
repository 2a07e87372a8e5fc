// The engine's host in a browser: no files and no threads.
import { Gunzip, zlibSync } from 'fflate';
import { joinBytes } from '../../core/bytes.js';
import type { Host } from '../../core/host.js';
import { languageOf, localeParts, paperOf } from '../../page/look/locale.js';
import type { PageDecoders, Setup } from '../worker-contract.js';
import { unpackedAssets } from './assets.js';
import { browserImages } from './images.js';

function gunzipStart(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  new Gunzip((chunk) => chunks.push(chunk)).push(bytes);
  return joinBytes(chunks);
}

/** A timer would wait some milliseconds each time, and longer in a tab that is out of sight. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

export function browserHost({ assets, languages, isWindows }: Setup, decoders: PageDecoders): Host {
  const locales = languages.map(localeParts);
  const images = browserImages(decoders);
  return {
    assets: unpackedAssets(JSON.parse(assets)),
    compression: { deflate: (bytes) => zlibSync(bytes, { level: 2 }), gunzipStart },
    images: async () => images,
    locale: { paper: () => paperOf(locales[0] ?? []), language: () => languageOf(locales) },
    pause,
    isWindows,
  };
}
