// The whole studio as one HTML file, which holds its engine, fonts and pictures and may load nothing else.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { assetPath, assets } from '../../node/assets.js';
import { HTML_MARK } from '../../render/mark.js';
import { ASSETS_ID, ENGINE_ID, type PackedAssets } from '../exported.js';
import { SVG_FRAME_SCRIPT } from '../svg-frame-script.js';
import { PAGE_FILES } from './assets.js';

const ASSET_FOLDERS = ['fonts', 'icons', 'images', 'templates'];
const NOT_NEEDED = 'images/examples';
const isLicence = (path: string): boolean => /\/LICENSE[^/]*$/.test(path);

const textOf = (path: string): string => readFileSync(assetPath(path), 'utf8');
const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const sourceAllowing = (inline: string): string => `'sha256-${createHash('sha256').update(inline).digest('base64')}'`;

function filesIn(path: string): string[] {
  if (!statSync(assetPath(path)).isDirectory()) return [path];
  return path === NOT_NEEDED ? [] : assets.list(path).flatMap((name) => filesIn(`${path}/${name}`));
}

function dataElement(id: string, value: string | PackedAssets): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

/** Turns each quoted route of a font or an image into the file itself. */
function withFilesInlined(text: string): string {
  return text.replace(/"(\/[\w./-]+)"/g, (quoted, route) => {
    const found = PAGE_FILES[route];
    return found && /^(font|image)\//.test(found.type)
      ? `"data:${found.type};base64,${readFileSync(assetPath(found.path), 'base64')}"`
      : quoted;
  });
}

/** The page must hold `mark` once, or the export would silently lack a part. */
function replacing(page: string, mark: string, content: string): string {
  const [before, after, ...others] = page.split(mark);
  if (after === undefined || others.length > 0) throw new Error(`The studio's page must hold ${mark} once.`);
  return before + content + after;
}

function licences(files: string[]): string {
  const parts = [
    `dicepress\n\n${textOf('LICENSE')}`,
    ...files.filter(isLicence).map((path) => `${path}\n\n${textOf(path)}`),
    textOf('dist/studio/LICENSES.txt'),
  ];
  return escaped(parts.join(`\n${'-'.repeat(80)}\n\n`));
}

export function exportedStudio(): string {
  const files = ASSET_FOLDERS.flatMap(filesIn).sort();
  const packed = files
    .filter((path) => !isLicence(path))
    .map((path) => [path, deflateRawSync(assets.read(path)).toString('base64')]);
  const style = withFilesInlined(textOf(PAGE_FILES['/studio.css'].path));
  // In JavaScript's strings and patterns, \x3c is the same character, and it cannot end the element.
  const script = textOf(PAGE_FILES['/main.js'].path).replace(/<(?=\/script|!--)/gi, '\\x3c');
  const policy = [
    "default-src 'none'",
    `script-src ${sourceAllowing(script)} ${sourceAllowing(SVG_FRAME_SCRIPT)}`,
    `style-src ${sourceAllowing(style)}`,
    'font-src data:',
    'img-src data: blob:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const parts = {
    '<meta charset="utf-8">': `<meta charset="utf-8">${HTML_MARK}<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<link rel="stylesheet" href="/studio.css">': `<style>${style}</style>`,
    '<!-- licences -->': licences(files),
    '</body>': `${dataElement(ENGINE_ID, textOf('dist/studio/worker.js'))}${dataElement(ASSETS_ID, Object.fromEntries(packed))}</body>`,
    '<script type="module" src="/main.js"></script>': `<script type="module">${script}</script>`,
  };
  return Object.entries(parts).reduce(
    (page, [mark, content]) => replacing(page, mark, content),
    withFilesInlined(textOf(PAGE_FILES['/'].path)),
  );
}
