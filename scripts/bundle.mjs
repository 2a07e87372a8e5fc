// Bundles the project's own code for Node. Dependencies stay where npm put them.
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

export const projectPath = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Each of `sources` becomes the same path in `folder`, without its first part. */
export function bundle(sources, folder) {
  return build({
    input: Object.fromEntries(sources.map((source) => [entryName(source), projectPath(source)])),
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    // Code finds the package's files two folders up, as it does in src/.
    output: { dir: projectPath(folder), chunkFileNames: 'chunks/[name]-[hash].js', cleanDir: true },
  });
}

const entryName = (source) => source.replace(/^\w+\/|\.ts$/g, '');

/** The exports of TypeScript files that the public API leaves out, for scripts and benchmarks. */
export async function importSource(...wanted) {
  const sources = ['src/node/install.ts', ...wanted];
  const folder = '.cache';
  await bundle(sources, folder);
  const modules = sources.map((source) => import(new URL(`../${folder}/${entryName(source)}.js`, import.meta.url)));
  return Object.assign({}, ...(await Promise.all(modules)));
}
