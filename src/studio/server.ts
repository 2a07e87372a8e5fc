// Serves the studio's one file on the loopback address.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DicepressError } from '../core/errors.js';
import { notice } from '../core/notice.js';
import { assetPath } from '../node/assets.js';

/** A browser keeps the page's work by address, so the same port each time finds it again. */
const DEFAULT_PORT = 5612;
const LOOPBACK = '127.0.0.1';
/** The page's own policy is in its head, where a browser would not heed this part. */
const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cache-Control': 'no-cache',
};

export interface Studio {
  url: string;
  close(): void;
}

export const studioPage = (): Promise<Buffer> => readFile(assetPath('dist/dicepress.html'));

function cannotListen(port: number, { code }: NodeJS.ErrnoException): DicepressError {
  const values = { port: `${port}`, cause: `${code}` };
  if (code === 'EADDRINUSE') return new DicepressError(notice('cannot-listen.taken', values));
  return new DicepressError(
    code === 'EACCES' ? notice('cannot-listen.forbidden', values) : notice('cannot-listen', values),
  );
}

export async function startStudio(port: number = DEFAULT_PORT): Promise<Studio> {
  const page = await studioPage();
  const addressAt = (name: string): URL => new URL(`http://${name}:${(server.address() as AddressInfo).port}`);
  const server = createServer(({ url = '', headers }, response) => {
    // A site can point a name of its own at the loopback address, which shows in Host.
    const isOwn = [LOOPBACK, 'localhost'].some((name) => addressAt(name).host === headers.host?.toLowerCase());
    if (!isOwn) response.writeHead(403).end(addressAt(LOOPBACK).href);
    else if (url.split('?')[0] !== '/') response.writeHead(404).end();
    else response.writeHead(200, HEADERS).end(page);
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(cannotListen(port, error))).listen(port, LOOPBACK, resolve);
  });
  return { url: addressAt(LOOPBACK).href, close: () => server.close().closeAllConnections() };
}
