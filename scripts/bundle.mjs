// Bundles the project's code for Node, with every library that package.json does not have npm install.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

export const projectPath = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { dependencies, optionalDependencies } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
// fontkit is installed for its types, which the public ones name. Its code loads sooner bundled.
const INSTALLED = Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => name !== 'fontkit');

/** The API loads zod at once, and the decoder's process sharp. That is no reason for a command or a thread to. */
function startChunkOf(id, graph) {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  const entries = [...importers].filter((each) => graph.getModuleInfo(each)?.isEntry);
  return entries.every((entry) => /src.(index|node.decode-process)\.ts$/.test(entry)) ? null : 'start';
}

/** Each of `sources` becomes the same path in `folder`, without its first part. */
export function bundle(sources, folder) {
  return build({
    input: Object.fromEntries(sources.map((source) => [entryName(source), projectPath(source)])),
    platform: 'node',
    // The Node build of this table of fontkit's would be read from beside the bundle.
    resolve: { alias: { '#binary-trie': projectPath('node_modules/unicode-properties/binaryTrie.browser.js') } },
    external: (id) => INSTALLED.some((name) => id === name || id.startsWith(`${name}/`)),
    // Code finds the package's files two folders up, as it does in src/.
    output: {
      dir: projectPath(folder),
      chunkFileNames: 'chunks/[name]-[hash].js',
      cleanDir: true,
      // Each file takes time to load, so what every run needs is one chunk.
      codeSplitting: { groups: [{ name: startChunkOf, debugName: 'start', tags: ['$initial'], minShareCount: 2 }] },
      comments: false,
    },
  });
}

const entryName = (source) => source.replace(/^\w+\/|\.ts$/g, '');

/** The exports of TypeScript files that the public API leaves out, for scripts and benchmarks. */
export async function importSource(...wanted) {
  const sources = ['src/node/install.ts', ...wanted];
  const folder = '.cache';
  await bundle(sources, folder);
  const exported = {};
  // One at a time, so that the host is installed first.
  for (const source of sources)
    Object.assign(exported, await import(new URL(`../${folder}/${entryName(source)}.js`, import.meta.url)));
  return exported;
}
