// The files that ship with dicepress, wherever it is installed.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Assets } from '../core/host.js';

// The build takes these from their packages: see scripts/assets.mjs.
const BUILT = /^(fonts|icons)\b/;

export function assetPath(path: string): string {
  return fileURLToPath(new URL('../../', import.meta.url)) + (BUILT.test(path) ? `dist/assets/${path}` : path);
}

export const assets: Assets = {
  read: (path) => readFileSync(assetPath(path)),
  list: (folder) => (statSync(assetPath(folder)).isDirectory() ? readdirSync(assetPath(folder)) : []),
};
