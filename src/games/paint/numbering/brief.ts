// What a sheet is asked to be, with every default filled in.
import type { Colours } from '../../../core/crayons.js';
import { countSpaces, type Mask } from '../../../core/mask.js';
import { given } from '../../../core/options.js';
import { type Level, levelFor } from '../levels.js';
import { AIMED_TURNS, type GameOptions, hasOwnHeaders, LARGEST_SUM, type Numbering, settledGame } from '../options.js';
import { LARGEST_MURAL_PATCH, LARGEST_PATCH, type Zones, zonesOf } from '../patches/cut.js';
import { MAX_TURNS, PLAYER_COUNTS, type PlayerCount, type Tile } from '../puzzle.js';
import { classicHeaders, type Headers } from './plan.js';

/** From here up, a number takes at least two dice. */
export const ADDED_SUM = 7;
/** A sheet in patches takes at least these turns, if its picture has so many squares. */
const FULL_GAME = { turns: 16, squares: 30 };
/** The most by which a mural's sheet falls short of the turns that it aims at. */
const MURAL_SPREAD = 3;

export interface MuralSheet {
  tile: Tile;
  /** The budget to aim at for the most players, before extra turns. It is the usual one if left out. */
  turns?: number;
}

export interface BriefOptions extends GameOptions {
  /** A crayon's letter for each `#` of the mask. */
  colours?: Colours;
  /** Makes one sheet of a mural, which is always in patches, and has larger ones. */
  mural?: MuralSheet;
}

export interface SumRules {
  least: number;
  most: number;
  /** Whether a third of the paint spaces must be `ADDED_SUM` or more. */
  adding: boolean;
}

export interface WantedOdds {
  share: number;
  /** How near to it every player count should measure, and how near the search aims so that they do. */
  promised: number;
  reach: number;
  /** The trial games that may be spent on it. */
  games: number;
}

/** `hard` wins at least 40%, and should not win much more. */
const HARD_ODDS: WantedOdds = { share: 0.54, promised: 0.14, reach: 0.13, games: 200_000 };
const FOR_ONE_COUNT = { promised: 0.03, reach: 0.015, games: 400_000 };
const FOR_ALL_COUNTS = { promised: 0.08, reach: 0.07, games: 1_000_000 };

function wantedBy({ odds, difficulty, players }: GameOptions): WantedOdds | undefined {
  if (odds !== undefined) return { share: odds / 100, ...(players ? FOR_ONE_COUNT : FOR_ALL_COUNTS) };
  return difficulty === 'hard' ? HARD_ODDS : undefined;
}

export interface Brief {
  mask: Mask;
  zones: Zones;
  /** 1 on a sheet without patches. */
  largestPatch: number;
  /** Whether it is in patches even if the picture makes a good game as published. */
  inPatches: boolean;
  numbering: Numbering;
  /** Where there is no choice of them. */
  headers?: Headers;
  level: Level;
  wanted?: WantedOdds;
  /** Most players first, since they tend to need the most turns. */
  playerCounts: PlayerCount[];
  sums: SumRules;
  /** The sum rules that may be fallen back on. They differ where an option outranks the share of added sums. */
  loosestSums: SumRules;
  /** The shortest budget that is wanted, the one to aim at and the longest allowed, all before extra turns. */
  floor: number;
  aim: number;
  limit: number;
}

export function briefFor(mask: Mask, asked: BriefOptions): Brief {
  const options = settledGame(asked);
  const { difficulty, turns, extraTurns, numbering, mural, minNumber: least, maxNumber: most } = options;
  const sums = { least, most, adding: difficulty !== 'easy' && most >= ADDED_SUM };
  const mayLoosen = turns !== undefined || most < LARGEST_SUM || mural !== undefined;
  const limit = (turns ?? MAX_TURNS) - extraTurns;
  const aim = Math.min(mural?.turns ?? (turns === undefined ? AIMED_TURNS : limit), limit);
  const fullGame = options.patches !== false && countSpaces(mask) >= FULL_GAME.squares ? FULL_GAME.turns : 0;
  const { rowHeaders, columnHeaders } = { ...classicHeaders(), ...given(options) };
  return {
    mask,
    zones: zonesOf(options.colours ?? mask),
    largestPatch: mural ? LARGEST_MURAL_PATCH : options.patches === false ? 1 : LARGEST_PATCH,
    inPatches: mural !== undefined || options.patches === true,
    numbering,
    ...((numbering === 'classic' || hasOwnHeaders(options)) && { headers: { rowHeaders, columnHeaders } }),
    level: levelFor(difficulty, options.rerolls, options.odds),
    wanted: wantedBy(options),
    playerCounts: options.players ? [options.players] : PLAYER_COUNTS.toReversed(),
    sums,
    loosestSums: sums.adding && mayLoosen ? { ...sums, adding: false } : sums,
    floor: Math.min(mural ? aim : fullGame, aim - MURAL_SPREAD),
    aim,
    limit,
  };
}

/** How many of so many paint spaces must be `ADDED_SUM` or more. */
export function addedAmong(spaces: number, { adding }: SumRules): number {
  return adding ? Math.ceil(spaces / 3) : 0;
}

export function withinBounds(sums: readonly number[], { least, most }: SumRules): boolean {
  return sums.every((sum) => sum >= least && sum <= most);
}

export function meets(sums: readonly number[], rules: SumRules): boolean {
  return withinBounds(sums, rules) && sums.filter((sum) => sum >= ADDED_SUM).length >= addedAmong(sums.length, rules);
}
