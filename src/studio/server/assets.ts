// The page's files. Each has its own route, so no path ever comes from a request.

import { readFile } from 'node:fs/promises';
import type { Hono } from 'hono';
import { assetPath } from '../../node/assets.js';

const built = (name: string): string => assetPath(`dist/studio/web/${name}`);
const nunito = (weight: string): string => assetPath(`fonts/Nunito_${weight}.ttf`);

const ASSETS: [route: string, file: string, type: string][] = [
  ['/', built('index.html'), 'text/html; charset=utf-8'],
  ['/main.js', built('main.js'), 'text/javascript; charset=utf-8'],
  ['/studio.css', built('studio.css'), 'text/css; charset=utf-8'],
  ['/icon.svg', built('icon.svg'), 'image/svg+xml'],
  ['/fonts/regular.ttf', nunito('500Medium'), 'font/ttf'],
  ['/fonts/bold.ttf', nunito('700Bold'), 'font/ttf'],
  ['/fonts/heavy.ttf', nunito('900Black'), 'font/ttf'],
];

export function serveAssets(app: Hono): void {
  for (const [route, file, type] of ASSETS) {
    app.get(route, async (context) =>
      context.body(new Uint8Array(await readFile(file)), 200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }),
    );
  }
}
