// Builds the whole studio as one HTML file, which holds its engine, fonts and pictures and may load nothing else.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { bundle as bundleCss } from 'lightningcss';
import { build } from 'rolldown';
import { projectPath } from './bundle.mjs';
import { licencesOf, RULE } from './licences.mjs';

/** The oldest browsers, as major and minor versions. check-browser.ts and the words `studio.too-old` follow them. */
const BROWSERS = { chrome: [110, 0], firefox: [121, 0], safari: [16, 4] };
const MOST_BYTES = 12_000_000;
/** Where each of the host's folders of assets is. */
const ASSETS = { fonts: 'dist/assets/fonts', icons: 'dist/assets/icons', images: 'images', templates: 'templates' };
const NOT_NEEDED = 'images/examples';
/** It goes in whole and unchanged, so that anyone can put another build of this LGPL library in its place. */
const LIBHEIF = 'node_modules/libheif-js/libheif-wasm/libheif-bundle.js';
/** What the page and its styles may name, and have inlined. */
const NAMED_FILES = {
  '/icon.svg': ['image/svg+xml', 'src/studio/web/icon.svg'],
  '/fonts/regular.ttf': ['font/ttf', 'dist/assets/fonts/Nunito_500Medium.ttf'],
  '/fonts/bold.ttf': ['font/ttf', 'dist/assets/fonts/Nunito_700Bold.ttf'],
  '/fonts/heavy.ttf': ['font/ttf', 'dist/assets/fonts/Nunito_900Black.ttf'],
};

const read = (path, encoding = 'utf8') => readFileSync(projectPath(path), encoding);
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const allowing = (inline) => `'sha256-${createHash('sha256').update(inline).digest('base64')}'`;

/** Never as a module, which a page that is opened from a file cannot start as a worker. */
async function bundled(source, target = Object.entries(BROWSERS).map(([name, version]) => name + version.join('.'))) {
  const { output } = await build({
    input: projectPath(`src/studio/${source}`),
    platform: 'browser',
    write: false,
    // pdfkit names its colour profile by this, though it reads nothing.
    transform: { target, define: { 'import.meta.url': '"file:///dicepress"' } },
    output: { format: 'iife', minify: true, codeSplitting: false, comments: false },
  });
  // In JavaScript's strings and patterns, an escape is the same character. It cannot end the element, and HTML keeps it.
  const code = output[0].code.replace(/<(?=\/script|!--)/gi, '\\x3c').replaceAll('\0', '\\x00');
  return { code, moduleIds: output[0].moduleIds };
}

/** Each as its name in the host, and its path in the project. */
function assetFiles(name, path) {
  if (!statSync(projectPath(path)).isDirectory()) return [[name, path]];
  const entries = name === NOT_NEEDED ? [] : readdirSync(projectPath(path)).sort();
  return entries.flatMap((entry) => assetFiles(`${name}/${entry}`, `${path}/${entry}`));
}

function withFilesInlined(text) {
  return text.replace(/"(\/[\w./-]+)"/g, (quoted, name) => {
    const [type, path] = NAMED_FILES[name] ?? [];
    return path ? `"data:${type};base64,${read(path, 'base64')}"` : quoted;
  });
}

/** With nested rules laid flat, and the prefixes that those browsers need. */
function styles() {
  const targets = Object.entries(BROWSERS).map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]);
  const filename = projectPath('src/studio/web/studio.css');
  return withFilesInlined(`${bundleCss({ filename, targets: Object.fromEntries(targets) }).code}`);
}

/** Without scripts, the page cannot know the reader's. */
function inEveryLanguage(key) {
  const said = (lang) => JSON.parse(read(`templates/wording/${lang}.json`))[key];
  return ['en', 'de', 'fr', 'es'].map((lang) => `<p lang="${lang}">${escaped(said(lang))}</p>`).join('');
}

/** Each `<!-- name -->` of the page becomes that part. */
function filled(page, parts) {
  const missing = Object.keys(parts).find((name) => !page.includes(`<!-- ${name} -->`));
  if (missing) throw new Error(`The studio's page has no place for its ${missing}.`);
  return page.replace(/<!-- ([\w.-]+) -->/g, (_, name) => parts[name]);
}

export async function studioPage() {
  const bundles = await Promise.all(
    ['web/main.tsx', 'worker/main.ts', 'worker/heic.ts', 'bridge/svg-frame.ts'].map((source) => bundled(source)),
  );
  const [main, engine, heic, frame] = bundles.map(({ code }) => code);
  const script = `if(document.documentElement.className==='runs'){${main}}`;
  const files = Object.entries(ASSETS).flatMap(([name, path]) => assetFiles(name, path));
  const isLicence = ([name]) => /\/LICENSE[^/]*$/.test(name);
  const packed = files
    .filter((file) => !isLicence(file))
    .map(([name, path]) => [name, deflateRawSync(read(path, null)).toString('base64')]);
  // The ids are those of src/studio/bridge/embedded.ts.
  const embedded = Object.entries({
    'dicepress-engine': engine,
    'dicepress-svg-frame': frame,
    'dicepress-heic': `${read(LIBHEIF)};${heic}`,
    'dicepress-assets': Object.fromEntries(packed),
  }).map(
    ([id, value]) =>
      `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`,
  );
  const check = (await bundled('bridge/check-browser.ts', 'es2015')).code;
  const style = styles();
  const policy = [
    "default-src 'none'",
    `script-src ${[check, script, frame].map(allowing).join(' ')} 'wasm-unsafe-eval'`,
    `style-src ${allowing(style)}`,
    'font-src data:',
    'img-src data: blob:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const licences = [
    `dicepress\n\n${read('LICENSE')}`,
    ...files.filter(isLicence).map(([name, path]) => `${name}\n\n${read(path)}`),
    licencesOf([...bundles, { moduleIds: [projectPath(LIBHEIF)] }]),
  ];
  const page = filled(withFilesInlined(read('src/studio/web/index.html')), {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    style: `<style>${style}</style>`,
    check: `<script>${check}</script>`,
    'studio.no-scripts': inEveryLanguage('studio.no-scripts'),
    'studio.too-old': inEveryLanguage('studio.too-old'),
    licences: escaped(licences.join(RULE)),
    scripts: `${embedded.join('\n')}\n<script>${script}</script>`,
  });
  const bytes = Buffer.byteLength(page);
  if (bytes > MOST_BYTES) throw new Error(`The studio has ${bytes} bytes, and may have ${MOST_BYTES}.`);
  return page;
}
