// The licences of the libraries that a bundle holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0]*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;

/** Some packages state their licence only in package.json, or at the foot of their README. */
function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const textOf = (pattern) => {
    const file = readdirSync(folder).find((entry) => pattern.test(entry));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  const text = textOf(/^licen[cs]e/i) ?? /Copyright.*\s+Permission is hereby[\s\S]*/.exec(textOf(/^readme/i))?.[0];
  if (!text && !license) throw new Error(`${name} states no licence.`);
  const by = author ? `, by ${author.name ?? author}` : '';
  return `${name} ${version}${by}${license ? ` (${license})` : ''}\n\n${text?.trim() ?? ''}\n`;
}

/** `output` is what rolldown gives. */
export function licencesOf(output) {
  const modules = output.flatMap((chunk) => chunk.moduleIds ?? []);
  const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
  return [...folders]
    .sort()
    .map(licenceOf)
    .join(`\n${'-'.repeat(80)}\n\n`);
}
