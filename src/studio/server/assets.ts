// The page's files. Each has its own route, so no path ever comes from a request.
import { readFile } from 'node:fs/promises';
import type { Hono } from 'hono';
import { assetPath } from '../../node/assets.js';

const built = (name: string, type: string) => ({ path: `dist/studio/web/${name}`, type });
const nunito = (weight: string) => ({ path: `fonts/Nunito_${weight}.ttf`, type: 'font/ttf' });

export const PAGE_FILES: Readonly<Record<string, { path: string; type: string }>> = {
  '/': built('index.html', 'text/html; charset=utf-8'),
  '/main.js': built('main.js', 'text/javascript; charset=utf-8'),
  '/studio.css': built('studio.css', 'text/css; charset=utf-8'),
  '/icon.svg': built('icon.svg', 'image/svg+xml'),
  '/fonts/regular.ttf': nunito('500Medium'),
  '/fonts/bold.ttf': nunito('700Bold'),
  '/fonts/heavy.ttf': nunito('900Black'),
};

export function serveAssets(app: Hono): void {
  for (const [route, { path, type }] of Object.entries(PAGE_FILES)) {
    const headers = { 'Content-Type': type, 'Cache-Control': 'no-cache' };
    app.get(route, async (context) => context.body(new Uint8Array(await readFile(assetPath(path))), 200, headers));
  }
}
