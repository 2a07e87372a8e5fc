// The fonts, icons, gallery and templates that the page carries. Each is unpacked when it is read.
import { inflateSync } from 'fflate';
import type { Assets } from '../../core/host.js';

export function unpackedAssets(packed: Record<string, string>): Assets {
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
