// The public API. docs/api.md is its guide; the command line and the studio use nothing else.
import './node/install.js';

export { asInputProblem, DicepressError, type ErrorKind, naming } from './core/errors.js';
export { checkCount, LIMITS } from './core/limits.js';
export { countSpaces, formatMask, GRID, isMask, type Mask } from './core/mask.js';
export { createRandom, freshSeed, type Random } from './core/random.js';
export { listOf, nearestNames } from './core/suggest.js';
export { counted } from './core/text.js';
export { GAMES, type GameName } from './games/list.js';
export { brokenRules, departures } from './games/paint/check.js';
export { canPaint, diceFor, sumsOf } from './games/paint/dice.js';
export { Game } from './games/paint/game.js';
export type { GeneratedPuzzle } from './games/paint/generate.js';
export { LEVELS, type Level } from './games/paint/levels.js';
export { measurePuzzle, winCurves, withFreshBudgets } from './games/paint/measure.js';
export { type GameOptions, LARGEST_SUM, NUMBERINGS, type Numbering } from './games/paint/options.js';
export { oddsPercent } from './games/paint/pages/answer.js';
export {
  type ByPlayerCount,
  DEFAULT_TITLE,
  DIFFICULTIES,
  type Difficulty,
  MAX_REROLLS,
  MAX_TURNS,
  maskOf,
  PLAYER_COUNTS,
  type PlayerCount,
  type Puzzle,
  paintNumbers,
  playerCountsOf,
  puzzleId,
  type Side,
} from './games/paint/puzzle.js';
export { type FinishedGame, type GameScore, scoreGame } from './games/paint/score.js';
export { formatPuzzles } from './games/paint/serialise.js';
export { RESERVE_RULES, type ReserveRule, type Scorecard, type Setup } from './games/tens/card.js';
export type { Challenges, Scorecards } from './games/tens/cards.js';
export type { Challenge } from './games/tens/challenge.js';
export { challengeId } from './games/tens/challenge-id.js';
export { explainScore } from './games/tens/explain.js';
export { type Score, scoreCard } from './games/tens/score.js';
export { type CardOptions, makeChallenges, makeScorecards } from './make/cards.js';
export { loadLayout, type PageOptions } from './make/layout.js';
export { makePuzzle, type SheetOptions } from './make/make-puzzle.js';
export type { BookletOptions, PackOptions } from './make/pack/options.js';
export { type Booklet, makeBooklet, makePack, type Pack } from './make/pack/pack.js';
export { type PaintOptions, type PaintResult, paintPictures } from './make/paint.js';
export { type ListedPicture, listPictures } from './make/pictures.js';
export { checkPrintable } from './make/printable.js';
export {
  cataloguePrintout,
  challengePrintout,
  compareStyles,
  comparisonPrintout,
  type PuzzlePrintOptions,
  puzzlePrintout,
  rulesPrintout,
  scorecardPrintout,
} from './make/printouts.js';
export { parsePuzzles, readPuzzles, type SavedPuzzle } from './make/saved-puzzles.js';
export { parseScorecard, readScorecard } from './make/scorecards.js';
export { makeSurprise } from './make/sheet.js';
export { discardUnfinishedFiles } from './node/files/output-files.js';
export { checkSaveOptions, type SaveOptions, savePrintout } from './node/files/save.js';
export { expandWildcards } from './node/files/wildcards.js';
export { localLanguage, localPaper } from './node/locale.js';
export type { Comparison } from './page/comparison.js';
export { type Layout, PER_PAGE, type PerPage } from './page/imposition.js';
export { PAPERS } from './page/look/paper.js';
export { type Bitmap, TEMPLATES } from './page/look/template.js';
export { LANGUAGES } from './page/look/wording.js';
export type { Document, Page, Shape } from './page/page.js';
export { parseTextMask } from './picture/1-source/text-mask.js';
export { parseCrop, STYLE_CHOICES } from './picture/options.js';
export {
  loadPicture,
  type OpenPicture,
  openBuiltInPicture,
  openPicture,
  openPictureBytes,
  type SourceOptions,
  type SurpriseOptions,
} from './picture/source.js';
export { type Crop, type Picture, type PictureOptions, STYLES, type Style } from './picture/types.js';
export { printableName } from './public/deprecated.js';
export { renderPng } from './render/png.js';
export {
  ANSWER_PLACES,
  type AnswerPlace,
  type Printout,
  pagesOf,
} from './render/printout.js';
export { renderPdf } from './render/render.js';
export { renderSvg, type SvgOptions } from './render/svg.js';
