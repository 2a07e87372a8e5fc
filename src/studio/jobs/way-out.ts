// Finds settings with which a refused request works, by making it, so that the page's button leads to no second refusal.
import { DicepressError } from '../../core/errors.js';
import { host } from '../../core/host.js';
import type { Notice } from '../../core/notice.js';
import { GAME_OPTIONS } from '../../games/paint/options.js';
import { DEFAULT_TEMPLATE } from '../../page/look/template.js';
import type { GameSettings, PrintRequest, PrintSettings } from '../request.js';
import { preview } from './pages.js';

const MOST_TRIES = 10;
/** The engine's advice is followed this often; after that, its refusals are met by giving up settings. */
const MOST_ADVICE = 3;

async function refusalOf(request: PrintRequest, signal: AbortSignal): Promise<Notice | undefined> {
  try {
    await preview({ request }, signal);
    return undefined;
  } catch (error) {
    if (error instanceof DicepressError) return error.notice;
    throw error;
  }
}

function withoutCharacter({ game, words, page }: PrintSettings, missing: string): PrintSettings {
  const [title, answer, seed] = [words.title, words.answer, game.seed].map(
    (text) => text?.replaceAll(missing, '').trim() || undefined,
  );
  return { game: { ...game, seed: seed ?? '1' }, words: { title, answer }, page };
}

/** From the smallest sacrifice to the largest. */
function retreats({ game, words, page }: PrintSettings, { code }: Notice): PrintSettings[] {
  const { difficulty, players, seats, upright, patches, seed } = game;
  const games: GameSettings[] = [
    { ...game, extraTurns: undefined },
    { ...game, patches: true },
    { difficulty, players, seats, upright, patches, seed },
    { difficulty: 'normal', players, upright, patches: true, seed },
  ];
  const pages = [
    { ...page, template: DEFAULT_TEMPLATE },
    { ...page, template: DEFAULT_TEMPLATE, paper: host().locale.paper() },
  ];
  if (code === 'missing-character') return [{ game, words: {}, page }];
  if (code === 'paper-too-small') return pages.map((other) => ({ game, words, page: other }));
  return games.map((other) => ({ game: other, words, page }));
}

function advised(settings: PrintSettings, { code, values, settings: advice }: Notice): PrintSettings[] {
  if (code === 'missing-character') return [withoutCharacter(settings, `${values.missing}`)];
  const isGame = advice && Object.keys(advice).every((name) => name in GAME_OPTIONS);
  return isGame ? [{ ...settings, game: { ...settings.game, ...advice } }] : [];
}

export async function wayOut(
  { content, ...asked }: PrintRequest,
  signal: AbortSignal,
): Promise<PrintSettings | undefined> {
  const tried = new Set<string>();
  let next: PrintSettings | undefined = asked;
  while (next && tried.size < MOST_TRIES && !signal.aborted) {
    const settings: PrintSettings = next;
    const refusal = await refusalOf({ content, ...settings }, signal);
    if (!refusal) return settings;
    tried.add(JSON.stringify(settings));
    const candidates = [
      ...(tried.size <= MOST_ADVICE ? advised(settings, refusal) : []),
      ...retreats(settings, refusal),
    ];
    next = candidates.find((candidate) => !tried.has(JSON.stringify(candidate)));
    await host().pause();
  }
  return undefined;
}
