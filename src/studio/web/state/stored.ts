// Reads the work from where a browser keeps it.

import { maskOfColours } from '../../../core/crayons.js';
import type { Fields } from '../../../core/fields.js';
import type { OptionSet } from '../../../core/options.js';
import { freshSeed } from '../../../core/random.js';
import { GAME_OPTIONS } from '../../../games/paint/options.js';
import { type Choices, type Game, PACK_LIMIT, type PageSettings } from '../../protocol.js';
import { BLANK, boundsOf, sameCells } from './cell-edits.js';
import { BENCH_PARTS, PARTS, type SHARED_PARTS, type Work } from './parts.js';

/** What is stored under a key. */
export type Reader = (key: string) => string | null | undefined;

export const keyOf = (part: keyof Work): string => `dicepress.${part}`;

export function stored<Part extends keyof Work>(read: Reader, part: Part): Work[Part] | undefined {
  try {
    return PARTS[part].safeParse(JSON.parse(read(keyOf(part)) ?? '')).data as Work[Part] | undefined;
  } catch {
    return undefined;
  }
}

/** A newcomer's game is in patches. One that was stored stays as it is. */
export const freshGame = (): Game => ({ difficulty: 'normal', patches: true, seed: freshSeed() });

function allowedGame(game: Game): Game {
  const isAllowed = ([name, value]: [string, unknown]): boolean =>
    (GAME_OPTIONS as OptionSet)[name]?.kind.accepts(value) ?? true;
  return { difficulty: 'normal', ...Object.fromEntries(Object.entries(game).filter(isAllowed)) } as Game;
}

function offeredPage(page: PageSettings | undefined, choices: Choices): PageSettings {
  const offered: Record<string, readonly string[]> = {
    paper: choices.papers,
    template: choices.templates,
    lang: choices.languages,
  };
  const kept: Fields = Object.fromEntries(
    Object.entries(page ?? {}).filter(([name, is]) => offered[name].includes(is)),
  );
  return { ...choices.page, ...kept };
}

export const hasBench = (read: Reader): boolean => stored(read, 'mask') !== undefined;
export const BENCH = Object.keys(BENCH_PARTS) as (keyof typeof BENCH_PARTS)[];

/** What is missing, damaged or no longer offered starts afresh. */
export function storedBench(read: Reader): Pick<Work, keyof typeof BENCH_PARTS> {
  const mask = stored(read, 'mask') ?? BLANK;
  const [colours, game] = [stored(read, 'colours'), stored(read, 'game')];
  const source = stored(read, 'source') ?? { kind: 'blank' };
  const aids = stored(read, 'aids') ?? { mirror: false, trace: true };
  return {
    source,
    mask,
    colours: colours && sameCells(maskOfColours(colours), mask) ? colours : null,
    cleared: stored(read, 'cleared') ?? false,
    placement: stored(read, 'placement') ?? boundsOf(mask),
    game: game ? allowedGame(game) : freshGame(),
    words: stored(read, 'words') ?? {},
    owners: stored(read, 'owners') ?? null,
    aids: source.kind === 'surprise' ? { ...aids, theme: source.theme } : aids,
  };
}

export function storedShared(read: Reader, choices: Choices): Pick<Work, keyof typeof SHARED_PARTS> {
  const booklet = { title: '', seed: freshSeed(), tens: 2, challenges: 0, rules: true, answers: true };
  return {
    page: offeredPage(stored(read, 'page'), choices),
    pack: stored(read, 'pack')?.slice(0, PACK_LIMIT) ?? [],
    booklet: stored(read, 'booklet') ?? booklet,
    quick: stored(read, 'quick') ?? {},
    drawings: stored(read, 'drawings') ?? [],
  };
}
