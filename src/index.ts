// The public API. docs/api.md is its guide; the command line and the studio use nothing else.
export { makeSurprise, type PaintOptions, type PaintResult, paintPictures } from './api/paint.js';
export { type ListedPicture, listPictures } from './api/pictures.js';
export {
  cataloguePrintout,
  challengePrintout,
  compareStyles,
  comparisonPrintout,
  type PuzzlePrintOptions,
  puzzlePrintout,
  rulesPrintout,
  scorecardPrintout,
} from './api/printouts.js';
export { parseScorecard, readScorecard } from './api/scorecards.js';
export { asInputProblem, DicepressError, type ErrorKind, naming } from './core/errors.js';
export { checkCount, LIMITS } from './core/limits.js';
export { countSpaces, formatMask, GRID, isMask, type Mask } from './core/mask.js';
export { createRandom, freshSeed, type Random } from './core/random.js';
export { listOf, nearestNames } from './core/suggest.js';
export { counted } from './core/text.js';
export { discardUnfinishedFiles } from './files/output-files.js';
export { expandWildcards } from './files/wildcards.js';
export {
  ANSWER_PLACES,
  type AnswerPlace,
  checkSaveOptions,
  type Printout,
  pagesOf,
  type SaveOptions,
  savePrintout,
} from './output/printout.js';
export { renderPdf, renderPng } from './output/render.js';
export { renderSvg, type SvgOptions } from './output/svg.js';
export { type CardOptions, type Challenges, makeChallenges, makeScorecards, type Scorecards } from './pack/cards.js';
export { loadLayout, type PageOptions } from './pack/layout.js';
export { makePuzzle, type SheetOptions } from './pack/make-puzzle.js';
export type { BookletOptions, PackOptions } from './pack/options.js';
export { type Booklet, makeBooklet, makePack, type Pack } from './pack/pack.js';
export { checkPrintable, printableName } from './pack/printable.js';
export { parsePuzzles, readPuzzles, type SavedPuzzle } from './pack/saved-puzzles.js';
export type { Comparison } from './page/comparison.js';
export { type Layout, PER_PAGE, type PerPage } from './page/imposition.js';
export type { Document, Page, Shape } from './page/page.js';
export { oddsPercent } from './page/paint/answer.js';
export { GAMES, type GameName } from './page/rules/rules.js';
export { brokenRules, departures } from './paint/check.js';
export { canPaint, diceFor, sumsOf } from './paint/dice.js';
export { Game } from './paint/game.js';
export type { GeneratedPuzzle } from './paint/generate.js';
export { LEVELS, type Level } from './paint/levels.js';
export { measurePuzzle, winCurves, withFreshBudgets } from './paint/measure.js';
export { type GameOptions, LARGEST_SUM, NUMBERINGS, type Numbering } from './paint/options.js';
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
} from './paint/puzzle.js';
export { type FinishedGame, type GameScore, scoreGame } from './paint/score.js';
export { formatPuzzles } from './paint/serialise.js';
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
export { parseTextMask } from './picture/text-mask.js';
export { type Crop, type Picture, type PictureOptions, STYLES, type Style } from './picture/types.js';
export { localLanguage, localPaper } from './style/locale.js';
export { PAPERS } from './style/paper.js';
export { type Bitmap, TEMPLATES } from './style/template.js';
export { LANGUAGES } from './style/wording.js';
export { RESERVE_RULES, type ReserveRule, type Scorecard, type Setup } from './tens/card.js';
export type { Challenge } from './tens/challenge.js';
export { challengeId } from './tens/challenge-id.js';
export { explainScore } from './tens/explain.js';
export { type Score, scoreCard } from './tens/score.js';
