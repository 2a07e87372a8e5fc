// The engine's host in a browser: no files and no threads.
import { Gunzip, inflateSync, zlibSync } from 'fflate';
import { joinBytes } from '../../core/bytes.js';
import type { Assets, Host } from '../../core/host.js';
import { languageOf, localeParts, paperOf } from '../../page/look/locale.js';
import type { PageDecoders, Setup } from '../worker-contract.js';
import { browserImages } from './images.js';

/** The fonts, icons, gallery and templates that the page carries. Each is unpacked when it is read. */
function unpackedAssets(packed: Record<string, string>): Assets {
  const paths = Object.keys(packed);
  return {
    read(path) {
      const text = atob(packed[path]);
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      return inflateSync(bytes);
    },
    list(folder) {
      const inside = paths.filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(inside.map((path) => path.slice(folder.length + 1).split('/')[0]))];
    },
  };
}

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
