// npm run bench [NAME...]: the benchmarks in speed/, or those named. docs/notes/performance.md explains each figure.
import { readdirSync } from 'node:fs';
import { printHeading } from './measure.mjs';

const known = readdirSync(new URL('speed', import.meta.url)).flatMap((file) => /^(\w.*)\.mjs$/.exec(file)?.[1] ?? []);
const named = process.argv.slice(2);
const stray = named.find((name) => !known.includes(name));
if (stray) {
  console.error(`There is no benchmark "${stray}"; use ${known.join(', ')}.`);
  process.exit(2);
}

printHeading();
for (const name of named.length > 0 ? named : known) await (await import(`./speed/${name}.mjs`)).default();
