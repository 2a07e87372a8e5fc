// Starts the studio on the loopback address.
import '../../node/install.js';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { DicepressError } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import { createApp } from './app.js';

/** A browser keeps the page's work by address, so the same port each time finds it again. */
const DEFAULT_PORT = 5612;
const LOOPBACK = '127.0.0.1';

export interface Studio {
  url: string;
  close(): Promise<void>;
}

function cannotListen(port: number, { code }: NodeJS.ErrnoException): DicepressError {
  const causes: Record<string, string> = {
    EADDRINUSE: 'is taken, perhaps by a studio that is still running',
    EACCES: 'needs rights that this user does not have',
  };
  const cause = causes[code ?? ''] ?? `cannot be listened on (${code})`;
  return new DicepressError(notice('cannot-listen', { port: `${port}`, cause }));
}

export async function startStudio(port: number = DEFAULT_PORT): Promise<Studio> {
  const boundPort = (): number => (server.address() as AddressInfo).port;
  const server = createAdaptorServer({ fetch: createApp(boundPort).fetch }) as Server;
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(cannotListen(port, error)));
    server.listen(port, LOOPBACK, resolve);
  });
  return {
    url: `http://${LOOPBACK}:${boundPort()}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
