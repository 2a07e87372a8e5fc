// What the benchmarks share: a scratch folder, timed processes and the table of results.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectPath } from '../scripts/bundle.mjs';

export const DICEPRESS = projectPath('dist/cli/bin.js');
export const PAGE = ['--paper', 'a4', '--lang', 'en'];

const folder = mkdtempSync(join(tmpdir(), 'dicepress-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
export const scratch = (name) => join(folder, name);

export function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Runs a whole Node process. */
export function node(...args) {
  return execFileSync(process.execPath, args, { cwd: projectPath(''), encoding: 'utf8', stdio: 'pipe' });
}

/** The median time of each job. They take turns, so that a busy moment does not fall on one alone. */
export function medians(rounds, jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) for (const [i, job] of jobs.entries()) times[i].push(secondsOf(job));
  return times.map((list) => list.sort((a, b) => a - b)[Math.floor(rounds / 2)]);
}

export function printHeading() {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
}

/** A figure that misses its bound makes the run fail. */
export function report(name, value, { least = -Infinity, most = Infinity }, detail) {
  const met = value >= least && value <= most;
  const bound = [least > -Infinity && `at least ${least}`, most < Infinity && `at most ${most}`].filter(Boolean);
  const verdict = bound.length ? `${met ? 'ok' : 'MISSED'}, ${bound}` : '';
  console.log(`${name.padEnd(46)}${value.toFixed(2).padStart(8)}  ${verdict.padEnd(22)}${detail}`);
  if (!met) process.exitCode = 1;
}

export const seconds = (...times) => times.map((time) => `${time.toFixed(2)} s`).join(' against ');
