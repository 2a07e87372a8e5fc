// The paper and language that this computer's locale suggests.
import { languageOf, localeParts, paperOf } from '../page/look/locale.js';

/** Spelt out, so that the public types need no package of Node's types. */
type Environment = Readonly<Record<string, string | undefined>>;

/** As set in System Settings: `en_GB`, or `en_US@rg=dezzzz` where the region is not the language's. */
function appleLocale(): string {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  return (
    spawnSync('/usr/bin/defaults', ['read', '-g', 'AppleLocale'], { encoding: 'utf8', timeout: 2000 }).stdout ?? ''
  );
}

let known: string | undefined;

/** Outside Windows, Intl answers en-US when no variable is set, which would put Letter paper in every bare container. */
function systemLocale(): string {
  if (process.platform === 'win32') known ??= Intl.DateTimeFormat().resolvedOptions().locale;
  if (process.platform === 'darwin') known ??= appleLocale().trim();
  return known ?? '';
}

/** The language, and then the rest, the region among it. */
export function localeOf(category: string, env: Environment, system = systemLocale): string[] {
  const set = env.LC_ALL || env[category] || env.LANG;
  // macOS's terminals set one of these where they have no locale for the language and region.
  const locale = !set || (!env.LC_ALL && /^(C\.)?UTF-8$/i.test(set)) ? system() : set;
  const parts = localeParts(locale);
  const region = /@.*\brg=([a-z]{2})/i.exec(locale)?.[1];
  return region ? [parts[0], region.toUpperCase()] : parts;
}

export function localPaper(env: Environment = process.env): 'a4' | 'letter' {
  return paperOf(localeOf('LC_PAPER', env));
}

export function localLanguage(env: Environment = process.env): string {
  return languageOf([localeOf('LC_MESSAGES', env)]);
}
