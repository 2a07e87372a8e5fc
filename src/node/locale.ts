// The paper and language that this computer's locale suggests.
import { languagesAtHand } from '../page/look/wording.js';

const LETTER_COUNTRIES = new Set('US CA MX PH CL CO VE CR GT PA PR DO SV NI BZ'.split(' '));

/** Spelt out, so that the public types need no package of Node's types. */
type Environment = Readonly<Record<string, string | undefined>>;

function localeOf(category: string, env: Environment): string[] {
  // Elsewhere Intl answers en-US when no locale is set, which would put Letter paper in every bare container.
  const system = process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
  return (env.LC_ALL || env[category] || env.LANG || system).split(/[.@]/)[0].split(/[-_]/);
}

export function localPaper(env: Environment = process.env): 'a4' | 'letter' {
  const [, ...region] = localeOf('LC_PAPER', env);
  return region.some((part) => LETTER_COUNTRIES.has(part)) ? 'letter' : 'a4';
}

export function localLanguage(env: Environment = process.env): string {
  const [language] = localeOf('LC_MESSAGES', env);
  return languagesAtHand().includes(language) ? language : 'en';
}
