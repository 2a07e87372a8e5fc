// Builds dist/. Bundled, a command starts much sooner than from hundreds of separate modules.
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { buildAssets } from './assets.mjs';
import { bundle, projectPath } from './bundle.mjs';
import { licencesOf } from './licences.mjs';

const WORKERS = ['src/node/sheet-thread.ts', 'src/node/decode-process.ts'];
const { output } = await bundle(['src/index.ts', 'src/cli/bin.ts', ...WORKERS], 'dist');
chmodSync(projectPath('dist/cli/bin.js'), 0o755);
buildAssets(projectPath('dist/assets'));
writeFileSync(projectPath('dist/LICENSES.txt'), licencesOf(output));

const source = (name) => projectPath(`src/studio/web/${name}`);
const built = (name) => projectPath(`dist/studio/web/${name}`);
const text = (name) => readFileSync(source(name), 'utf8');

const forBrowser = (input, output) =>
  build({
    input,
    platform: 'browser',
    transform: {
      jsx: { runtime: 'automatic', importSource: 'preact' },
      // pdfkit names its colour profile by this, though it reads nothing.
      define: { 'import.meta.url': '"file:///dicepress"' },
    },
    output: { minify: true, codeSplitting: false, comments: false, ...output },
  });
const inBrowser = await Promise.all([
  forBrowser(source('main.ts'), { file: built('main.js') }),
  // A page that is opened from a file cannot start a worker that is a module.
  forBrowser(projectPath('src/studio/worker/main.ts'), { file: projectPath('dist/studio/worker.js'), format: 'iife' }),
]);
writeFileSync(projectPath('dist/studio/LICENSES.txt'), licencesOf(inBrowser.flatMap((bundled) => bundled.output)));
writeFileSync(
  built('studio.css'),
  text('studio.css').replace(/@import "(.+)";/g, (_, name) => text(name)),
);
for (const name of ['index.html', 'icon.svg']) copyFileSync(source(name), built(name));
