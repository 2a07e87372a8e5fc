// The licences of the libraries that a bundle holds. A library without a notice fails the build.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from './bundle.mjs';

export const RULE = `\n${'-'.repeat(80)}\n\n`;
const PACKAGE_FOLDER = /^[^\0]*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;

const installed = (path) => readFileSync(projectPath(`node_modules/${path}`), 'utf8');
const mitBy = (holder) =>
  readFileSync(projectPath('LICENSE'), 'utf8').replace(/^Copyright.*$/m, `Copyright (c) ${holder}`);

/** The whole notice of each package whose own is missing, or does not cover all of its code. */
const MENDED = {
  dfa: () => [mitBy('Devon Govett')],
  brotli: () => [
    mitBy('Devon Govett'),
    `Its decoder is Google's:\n\n${/^\/\*(.*?)\*\//s.exec(installed('brotli/dec/decode.js'))[1]}`,
    installed('sharp/LICENSE'),
  ],
  seedrandom: (own) => [own, `Its generator Alea:\n\n${mitBy('2010 Johannes Baagøe')}`],
  'libheif-js': () => [
    `This page uses libheif and libde265, Copyright (c) struktur AG and Dirk Farin, under the GNU LGPL, version 3.
Their source is at https://github.com/strukturag/libheif and https://github.com/strukturag/libde265, and that of
this build at https://github.com/catdad-experiments/libheif-js. The element "dicepress-heic" begins with that
package's libheif-bundle.js, unchanged. You may put another build in its place.`,
    installed('libheif-js/libheif-wasm/LICENSE'),
  ],
};

function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const textsOf = (pattern) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), 'utf8'))
      .join('\n');
  // Some packages give their licence at the foot of their README.
  const own =
    textsOf(/^(licen[cs]e|copying|notice)/i) ||
    /Copyright.*\s+Permission is hereby[\s\S]*/.exec(textsOf(/^readme/i))?.[0];
  const text = MENDED[name]?.(own).join('\n\n') ?? own;
  if (!text?.trim()) throw new Error(`${name} comes without a licence notice; add one in scripts/licences.mjs.`);
  const by = author ? `, by ${author.name ?? author}` : '';
  return `${name} ${version}${by}${license ? ` (${license})` : ''}\n\n${text.trim()}\n`;
}

/** `output` is what rolldown gives. */
export function licencesOf(output) {
  const modules = output.flatMap((chunk) => chunk.moduleIds ?? []);
  const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
  return [...folders].sort().map(licenceOf).join(RULE);
}
