// Which of the Material Design Icons a word stands for.
import { assetText } from '../../core/host.js';
import { nearestNames } from '../../core/suggest.js';
import { compareText, plainWords, singularsOf, wordKey } from './words.js';

/** An entry of icons/names.json. */
interface Entry {
  name: string;
  aliases: string[];
  tags: string[];
}

export interface Icon extends Entry {
  /** What it shows: its name without the words that only file it, so `apple` for `food-apple-outline`. */
  thing: string;
}

interface IconSet {
  /** The plainest first. */
  icons: Icon[];
  /** By `wordKey`. */
  byWord: Map<string, Icon>;
  brands: Set<string>;
}

const FILING_WORDS = /^(food|fruit|weather)-(?!(off|variant|outline)\b)|-(variant|outline)\b/g;

/** Everyday words that the set lacks, or has as an alias of something odd: its `arrow` is the sign for redo. */
export const EVERYDAY_WORDS: Record<string, string> = {
  arrow: 'arrow-right-bold',
  ball: 'soccer',
  bath: 'bathtub',
  bear: 'teddy-bear',
  boat: 'sail-boat',
  boy: 'face-man',
  burger: 'hamburger',
  cherry: 'fruit-cherries',
  christmas: 'pine-tree',
  'christmas-tree': 'pine-tree',
  dice: 'dice-5',
  die: 'dice-5',
  foot: 'foot-print',
  fork: 'silverware-fork',
  girl: 'face-woman',
  globe: 'earth',
  guitar: 'guitar-acoustic',
  hand: 'hand-back-right',
  hat: 'hat-fedora',
  lemon: 'fruit-citrus',
  lightning: 'lightning-bolt',
  love: 'heart',
  'magnifying-glass': 'magnify',
  moon: 'moon-waning-crescent',
  mug: 'coffee',
  padlock: 'lock',
  'paw-print': 'paw',
  rain: 'weather-pouring',
  raindrop: 'water',
  shoe: 'shoe-sneaker',
  smile: 'emoticon-happy',
  smiley: 'emoticon-happy',
  snow: 'snowflake',
  spoon: 'silverware-spoon',
  sun: 'weather-sunny',
  sweet: 'candy',
  't-shirt': 'tshirt-crew',
  teapot: 'kettle',
  tulip: 'flower-tulip',
  van: 'van-utility',
  window: 'window-closed-variant',
  'witch-hat': 'wizard-hat',
};

/** Icon names are often copied with the set's prefix, as `mdi-rocket` or `mdi:rocket`. */
export function iconWord(typed: string): string {
  return plainWords(typed).replace(/^mdi[-:]/, '');
}

/** Solid before outlined, which is too thin for 12×12; then the fewest words, as each adds a badge or a slash. */
function plainestFirst(a: Icon, b: Icon): number {
  const outlined = ({ name }: Icon): number => Number(name.includes('-outline'));
  const words = ({ thing }: Icon): number => thing.split('-').length;
  return (
    outlined(a) - outlined(b) || words(a) - words(b) || a.name.length - b.name.length || compareText(a.name, b.name)
  );
}

async function readIconSet(): Promise<IconSet> {
  const { icons: entries, brands }: { icons: Entry[]; brands: string[] } = JSON.parse(assetText('icons/names.json'));
  const icons = entries.map((entry) => ({ ...entry, thing: entry.name.replace(FILING_WORDS, '') })).sort(plainestFirst);
  const byWord = new Map<string, Icon>();
  const claim = (word: string, icon: Icon): void => {
    if (!byWord.has(word)) byWord.set(word, icon);
  };
  for (const icon of icons) claim(icon.name, icon);
  for (const icon of icons) claim(wordKey(icon.name), icon);
  for (const [word, name] of Object.entries(EVERYDAY_WORDS)) {
    const icon = byWord.get(name);
    if (icon) claim(wordKey(word), icon);
  }
  for (const icon of icons) claim(wordKey(icon.thing), icon);
  for (const icon of icons) for (const alias of icon.aliases) claim(wordKey(alias), icon);
  return { icons, byWord, brands: new Set(brands.map(wordKey)) };
}

let iconSet: Promise<IconSet> | undefined;

function loadIconSet(): Promise<IconSet> {
  iconSet ??= readIconSet();
  return iconSet;
}

/** The icon with that name, else the plainest that shows that thing or has that alias; then the same for its singular. */
export async function findIcon(word: string): Promise<Icon | undefined> {
  const { byWord } = await loadIconSet();
  const typed = iconWord(word);
  const key = wordKey(typed);
  return [typed, key, ...singularsOf(key)].map((known) => byWord.get(known)).find(Boolean);
}

export async function isBrandName(word: string): Promise<boolean> {
  return (await loadIconSet()).brands.has(wordKey(word));
}

/** Names of icons: the one that `word` finds, then those with it in their name, an alias or a category. */
export async function searchIcons(word: string, most = 12): Promise<string[]> {
  const typed = iconWord(word);
  if (!typed) return [];
  const { icons } = await loadIconSet();
  const forms = [typed, ...singularsOf(typed)];
  const holds = (text: string): boolean => forms.some((form) => `-${text}-`.includes(`-${form}-`));
  const strongestFirst: ((icon: Icon) => boolean)[] = [
    ({ thing, aliases }) => forms.some((form) => thing === form || aliases.includes(form)),
    ({ name }) => holds(name),
    ({ aliases }) => aliases.some(holds),
    ({ tags }) => tags.some((tag) => holds(tag.toLowerCase().replace(/\W+/g, '-'))),
  ];
  const whole = strongestFirst.flatMap((matches) => icons.filter(matches));
  // A word's beginning counts only while it may be unfinished, or `cat` would find every category.
  const begun = whole.length > 0 ? [] : icons.filter(({ name }) => `-${name}`.includes(`-${typed}`));
  const found = [await findIcon(word), ...whole, ...begun];
  const names = new Set(found.flatMap((icon) => icon?.name ?? []));
  const hasSolidTwin = (name: string): boolean =>
    name !== typed && name.endsWith('-outline') && names.has(name.replace(/-outline$/, ''));
  return [...names].filter((name) => !hasSolidTwin(name)).slice(0, Math.max(0, most));
}

/** What to offer for a word that finds no icon: icons that mention it, then words spelt nearly like it. */
export async function nearIconNames(word: string, most: number): Promise<string[]> {
  const { icons } = await loadIconSet();
  const known = new Set([
    ...Object.keys(EVERYDAY_WORDS),
    ...icons.map(({ thing }) => thing),
    ...icons.flatMap(({ aliases }) => aliases),
  ]);
  return [...new Set([...(await searchIcons(word, most)), ...nearestNames(iconWord(word), known, most)])].slice(
    0,
    most,
  );
}
