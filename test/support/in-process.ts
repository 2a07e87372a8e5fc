// Runs a command line in the test's own process, which spares the start-up of another.
import { vi } from 'vitest';
import { main } from '../../src/cli/main.js';
import { PLAIN_ENV } from './cli.js';

export async function runHere(args, folder = process.cwd(), env = {}) {
  const text = { stdout: '', stderr: '' };
  const keep = (stream) => (chunk) => {
    text[stream] += chunk;
    return true;
  };
  const home = process.cwd();
  for (const name of ['LC_ALL', 'LC_PAPER', 'LC_MESSAGES', 'LANG']) vi.stubEnv(name, env[name] ?? PLAIN_ENV[name]);
  vi.spyOn(process.stderr, 'write').mockImplementation(keep('stderr'));
  vi.spyOn(process.stdout, 'write').mockImplementation(keep('stdout'));
  vi.spyOn(console, 'log').mockImplementation(keep('stdout'));
  process.chdir(folder);
  try {
    return { code: await main(args), ...text };
  } finally {
    process.chdir(home);
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  }
}
