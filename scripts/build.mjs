// Builds dist/. Bundled, a command starts much sooner than from hundreds of separate modules.
import { chmodSync, writeFileSync } from 'node:fs';
import { buildAssets } from './assets.mjs';
import { bundle, projectPath } from './bundle.mjs';
import { licencesOf } from './licences.mjs';
import { studioPage } from './studio.mjs';

const WORKERS = ['src/node/sheet-thread.ts', 'src/node/decode-process.ts'];
const { output } = await bundle(['src/index.ts', 'src/cli/bin.ts', ...WORKERS], 'dist');
chmodSync(projectPath('dist/cli/bin.js'), 0o755);
buildAssets(projectPath('dist/assets'));
writeFileSync(projectPath('dist/LICENSES.txt'), licencesOf(output));
writeFileSync(projectPath('dist/dicepress.html'), await studioPage());
