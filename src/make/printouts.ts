// Loose pages: sheets, cards, rules, the catalogue and a designer's comparison.

import type { Colours } from '../core/crayons.js';
import { asInputProblem, DicepressError, refuse } from '../core/errors.js';
import { checkCount } from '../core/limits.js';
import { countSpaces, type Mask } from '../core/mask.js';
import { clauses, notice } from '../core/notice.js';
import { checkOptions, type OptionsOf, settled } from '../core/options.js';
import { shortCode } from '../core/random.js';
import { describeValue } from '../core/text.js';
import { GAMES, type GameName, PRINTED_GAMES } from '../games/list.js';
import { wholeMuralsIn } from '../games/paint/mural.js';
import { answerSection, assemblySection, muralAnswerSection, sheetSection } from '../games/paint/pages/sections.js';
import type { Sheet } from '../games/paint/pages/sheet.js';
import { muralTitle, sheetTitle } from '../games/paint/pages/sheet-heading.js';
import { idOfAll, type Puzzle, sharedFrame } from '../games/paint/puzzle.js';
import type { Challenges, Scorecards } from '../games/tens/cards.js';
import { challengeId } from '../games/tens/cards.js';
import { challengeSection, scorecardSection } from '../games/tens/pages/card.js';
import { type Comparison, comparisonPage } from '../page/comparison.js';
import { bind, bookmarked, type Section, section } from '../page/document.js';
import type { Layout } from '../page/imposition.js';
import type { Look } from '../page/look/look.js';
import { thumbnail } from '../page/painted-mask.js';
import { rulesSection } from '../page/rules.js';
import { type Tile, tilePanels } from '../page/tiles.js';
import type { OpenPicture } from '../picture/source.js';
import { STYLES } from '../picture/types.js';
import type { AnswerPlace, Printout } from '../render/printout.js';
import { makeScorecards } from './cards.js';
import { ONLY_OPTIONS, picked } from './only.js';
import { ANSWER_OPTIONS, PUZZLE_PRINT_OPTIONS } from './print-options.js';
import { withPrintableNames } from './printable.js';

export const PRINTOUT_OPTIONS = { ...PUZZLE_PRINT_OPTIONS, ...ONLY_OPTIONS };
/** The set-up of added scorecards, if rolled, comes from the first puzzle's seed. */
export interface PuzzlePrintOptions extends OptionsOf<typeof PRINTOUT_OPTIONS> {}

interface Loose {
  name: string;
  title: string;
  id: string;
  parts: Section[];
}

function withAnswers(
  layout: Layout,
  { name, title, id, parts }: Loose,
  answers: () => Section[],
  asked?: AnswerPlace,
): Printout {
  checkOptions(ANSWER_OPTIONS, { answers: asked });
  const place = settled(ANSWER_OPTIONS, { answers: asked }).answers;
  const main = { document: bind(layout, title, id, place === 'end' ? [...parts, ...answers()] : parts) };
  if (place !== 'separate') return { name, documents: [main] };
  const document = bind(layout, `${title} · ${layout.look.say('answers.title')}`, id, answers());
  return { name, documents: [main, { suffix: 'answers', document }] };
}

function alone(layout: Layout, { name, title, id, parts }: Loose): Printout {
  return { name, documents: [{ document: bind(layout, title, id, parts) }] };
}

/** A sheet of a class or a saved pack has its number, and so has one that is picked from a set, unless the set is just a mural. */
function sheetsToPrint(set: readonly (Puzzle | undefined)[], look: Look, only?: string): Sheet[] {
  const all = set.flatMap((puzzle, i) => (puzzle ? { puzzle, number: puzzle.number ?? i + 1 } : []));
  const isFromPack = only !== undefined && set.length > 1 && all.some(({ puzzle }) => !puzzle.tile);
  return (only === undefined ? all : picked(all, only)).map(({ puzzle, number }) => ({
    puzzle: withPrintableNames(look, puzzle),
    number: isFromPack || puzzle.names || puzzle.number ? number : undefined,
  }));
}

/**
 * Mystery Picture sheets, and their answers. A whole mural among them gets its assembly page and its own answer. A gap
 * in the set stands for a sheet that could not be read, so that the others keep their numbers.
 */
export function puzzlePrintout(
  set: readonly (Puzzle | undefined)[],
  plain: Layout,
  options: PuzzlePrintOptions = {},
): Printout {
  if (!set.some(Boolean)) throw new DicepressError(notice('no-puzzles'));
  checkCount('run', set.length);
  checkOptions(PRINTOUT_OPTIONS, options);
  const sheets = sheetsToPrint(set, plain.look, options.only);
  const puzzles = sheets.map(({ puzzle }) => puzzle);
  const look = plain.look.withFrame(sharedFrame(puzzles));
  const layout = { ...plain, look };
  const id = idOfAll(puzzles);
  const murals = wholeMuralsIn(puzzles);
  const isMural = murals[0]?.sheets.length === puzzles.length;
  const several = isMural ? muralTitle(look, puzzles[0]) : look.say('pack.pictures');
  const title = puzzles.length === 1 ? sheetTitle(look, puzzles[0], sheets[0].number) : several;
  const parts = [sheetSection(layout, sheets), assemblySection(layout, murals)];
  if (options.tens)
    parts.push(
      scorecardSection(layout, makeScorecards(options.tens, puzzles[0].seed, { ...options, title: undefined })),
    );
  return withAnswers(
    layout,
    { name: `${isMural ? 'mural' : 'mystery'}-${id}`, title, id, parts },
    () => [muralAnswerSection(layout, murals), answerSection(layout, sheets)],
    options.answers,
  );
}

export function scorecardPrintout(cards: Scorecards, layout: Layout): Printout {
  const id = shortCode(JSON.stringify([cards.style, cards.count]), 5).toUpperCase();
  const parts = [scorecardSection(layout, cards)];
  return alone(layout, { name: 'scorecards', title: cards.style.title ?? layout.look.say('tens.name'), id, parts });
}

export function challengePrintout(cards: Challenges, layout: Layout, answers?: AnswerPlace): Printout {
  const id = challengeId(cards.challenges[0]);
  const title = cards.style.title ?? layout.look.say('challenge.title');
  const parts = [challengeSection(layout, cards)];
  return withAnswers(
    layout,
    { name: `challenge-${id}`, title, id, parts },
    () => [challengeSection(layout, cards, true)],
    answers,
  );
}

/** The rules of one game, or of all. */
export function rulesPrintout(layout: Layout, game?: GameName): Printout {
  if (game !== undefined && !GAMES.includes(game))
    refuse(notice('no-such-game', { games: clauses(GAMES, 'or'), game: describeValue(game) }));
  const { look, perPage } = layout;
  const games = PRINTED_GAMES.filter(({ name }) => !game || name === game);
  const parts = games.map(({ rules, title }) => bookmarked(rulesSection(layout, rules(look), perPage), title(look)));
  const title = [look.say('rules.title'), ...games.map((each) => each.title(look))].join(' · ');
  return alone(layout, { name: game ? `rules-${game}` : 'rules', title, id: game ?? GAMES.join(), parts });
}

export function cataloguePrintout(
  pictures: readonly { name: string; mask: Mask; colours?: Colours }[],
  layout: Layout,
): Printout {
  const { look } = layout;
  const tiles = pictures.map(({ name, mask, colours }): Tile => {
    const notes = [look.say('contents.spaces', { count: countSpaces(mask) })];
    return { draw: (side) => thumbnail(look, colours ?? mask, 0, 0, side), alt: name, name, notes };
  });
  const heading = { above: look.say('catalogue.warning'), title: look.say('catalogue.title') };
  const parts = [section(layout, layout.perPage ?? 1, true, (area) => tilePanels(look, area, heading, tiles, 18))];
  return alone(layout, { name: 'catalogue', title: heading.title, id: `${pictures.length}`, parts });
}

/** A picture's source, and its mask in each style that can be drawn. */
export async function compareStyles(picture: OpenPicture): Promise<Comparison> {
  const chosen = await picture.draw();
  const drawings = [];
  for (const style of picture.exact ? [] : STYLES) {
    // Letters have no detail, and may not fit the spaces in every style.
    const drawing = style === chosen.style ? chosen : await picture.draw(style).catch(asInputProblem);
    if ('mask' in drawing && drawing.style === style)
      drawings.push({ style, mask: drawing.mask, colours: drawing.colours, chosen: drawing === chosen });
  }
  const only = { style: chosen.style, mask: chosen.mask, colours: chosen.colours, chosen: true };
  return { source: await picture.original(), drawings: drawings.length ? drawings : [only] };
}

export function comparisonPrintout(comparisons: readonly Comparison[], { look }: Layout): Printout {
  const pages = comparisons.map((comparison) => comparisonPage(look, comparison));
  const title = look.say('comparison.title');
  const document = { title, id: '', language: look.language, pageCount: pages.length, pages: () => pages };
  return { name: 'preview', documents: [{ document }] };
}
