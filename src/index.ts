import './node/install.js';

export { DicepressError, type ErrorKind } from './core/errors.js';
export type { Bitmap } from './core/images.js';
export { LIMITS } from './core/limits.js';
export { GRID, isMask, type Mask } from './core/mask.js';
export type { Notice, Settings, Terms } from './core/notice.js';
export { freshSeed } from './core/random.js';
export { GAMES, type GameName } from './games/list.js';
export { LARGEST_SUM, LEVELS, type Level } from './games/paint/levels.js';
export { type GameOptions, NUMBERINGS, type Numbering } from './games/paint/options.js';
export {
  type ByPlayerCount,
  DEFAULT_TITLE,
  DIFFICULTIES,
  type Difficulty,
  MAX_REROLLS,
  MAX_TURNS,
  PLAYER_COUNTS,
  type PlayerCount,
  type Puzzle,
  type Side,
} from './games/paint/puzzle.js';
export type { FinishedGame, GameScore } from './games/paint/score.js';
export { RESERVE_RULES, type ReserveRule, type Scorecard, type Setup } from './games/tens/card.js';
export type { Challenges, Scorecards } from './games/tens/cards.js';
export type { Challenge } from './games/tens/challenge.js';
export type { Score } from './games/tens/score.js';
export type { CardOptions } from './make/cards.js';
export type { PageOptions } from './make/layout.js';
export type { SheetOptions } from './make/make-puzzle.js';
export type { MuralOptions } from './make/mural/options.js';
export type { BookletOptions, PackOptions } from './make/pack/options.js';
export type { Booklet } from './make/pack/pack.js';
export type { PaintOptions } from './make/paint.js';
export type { ListedPicture } from './make/pictures.js';
export type { PuzzlePrintOptions } from './make/printouts.js';
export type { SavedPuzzle } from './make/saved-puzzles.js';
export { discardUnfinishedFiles } from './node/files/output-files.js';
export type { SaveOptions } from './node/files/save.js';
export type { Comparison } from './page/comparison.js';
export { type Layout, PER_PAGE, type PerPage } from './page/imposition.js';
export { PAPERS } from './page/look/paper.js';
export { TEMPLATES } from './page/look/template.js';
export { LANGUAGES } from './page/look/wording.js';
export type { Document, Page, Shape } from './page/page.js';
export { type PictureOptions, STYLE_CHOICES } from './picture/options.js';
export type { SourceOptions, SurpriseOptions } from './picture/source.js';
export { type Crop, STYLES, type Style } from './picture/types.js';
export * from './public/pages.js';
export * from './public/paint.js';
export * from './public/pictures.js';
export * from './public/tens.js';
export { ANSWER_PLACES, type AnswerPlace, type Printout } from './render/printout.js';
export type { SvgOptions } from './render/svg.js';
