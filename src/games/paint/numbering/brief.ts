// What a sheet is asked to be, with every default filled in.
import type { Colours } from '../../../core/crayons.js';
import { countSpaces, type Mask } from '../../../core/mask.js';
import { given } from '../../../core/options.js';
import {
  type Bounds,
  type Contest,
  contestOf,
  diceOfLevels,
  JUNIOR_NUMBERS,
  LARGE_SUM,
  LEVELS,
  largestSumFor,
  type SumRules,
} from '../levels.js';
import { aimedTurns, type GameOptions, hasOwnHeaders, type Numbering, settledGame } from '../options.js';
import { membersOf, type Zones, zonesOf } from '../patches/cut.js';
import { coarsestCut } from '../patches/fewest.js';
import {
  type Difficulty,
  isForJuniors,
  largestPatchOf,
  MAX_TURNS,
  PLAYER_COUNTS,
  type PlayerCount,
  type Tile,
} from '../puzzle.js';
import { classicHeaders, type Headers } from './plan.js';

/** A sheet in patches takes at least these turns, if its picture has so many squares. */
const FULL_GAME = { turns: 16, squares: 30 };
/** The most by which a mural's sheet falls short of the turns that it aims at. */
const MURAL_SPREAD = 3;
/** Sums need this much room on either side of their mean, to be varied. */
const ROOM = 4;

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

export interface Seat {
  difficulty: Difficulty;
  sums: SumRules;
}

export interface Brief {
  zones: Zones;
  /** 1 on a sheet without patches. */
  largestPatch: number;
  /** Whether it is in patches even if the picture makes a good game as published. */
  inPatches: boolean;
  numbering: Numbering;
  /** Where there is no choice of them. */
  headers?: Headers;
  difficulty: Difficulty;
  contest: Contest;
  wanted?: WantedOdds;
  /** Most players first, since they tend to need the most turns. */
  playerCounts: PlayerCount[];
  /** No sum is ever outside these. */
  bounds: Bounds;
  /** The level's, or the range of all the seats'. They give way, like the next two, where no plan keeps them in time. */
  sums: SumRules;
  seats?: Seat[];
  /** For juniors: the most numbers on the sheet, and the most paint spaces that leave enough of them for decoys. */
  few?: { numbers: number; spaces: number };
  /** The shortest budget that is wanted, the one to aim at and the longest allowed, all before extra turns. */
  floor: number;
  aim: number;
  limit: number;
}

/** The user's bounds take the place of a level's own, but only narrow those of a seat, unless nothing would be left. */
function sumsFor(difficulty: Difficulty, { minNumber, maxNumber, seats }: GameOptions): SumRules {
  const { sums, leastAtSeat, dice } = LEVELS[difficulty];
  const top = seats ? Math.min(maxNumber ?? sums.most, sums.most) : (maxNumber ?? sums.most);
  const raised = minNumber !== undefined && minNumber > top ? (maxNumber ?? minNumber + ROOM) : top;
  const most = Math.min(raised, largestSumFor(dice));
  const usualLeast = seats ? Math.min(leastAtSeat, Math.max(sums.least, most - ROOM)) : sums.least;
  const least = Math.min(seats ? Math.max(minNumber ?? 1, usualLeast) : (minNumber ?? usualLeast), most);
  const { mean } = sums;
  const keepsMean = mean && !seats && mean.least <= Math.max(least, most - ROOM) && mean.most >= least + ROOM;
  return { least, most, mean: keepsMean ? mean : undefined, large: most > LARGE_SUM ? sums.large : undefined };
}

function fewNumbers(zones: Zones, largestPatch: number): Brief['few'] {
  const background = zones.map((zone) => Number(zone === 0));
  return { numbers: JUNIOR_NUMBERS, spaces: JUNIOR_NUMBERS - membersOf(coarsestCut(background, largestPatch)).size };
}

export function briefFor(mask: Mask, asked: BriefOptions): Brief {
  const options = settledGame(asked);
  const { difficulty, turns, extraTurns, numbering, mural, patches, minNumber, maxNumber } = options;
  const levels = options.seats ?? [difficulty];
  const { player, rerolls } = LEVELS[difficulty];
  const zones = zonesOf(options.colours ?? mask);
  const isFew = isForJuniors(options) && patches !== false;
  const largestPatch = patches === false && !mural ? 1 : largestPatchOf({ ...options, tile: mural?.tile });
  const { rowHeaders, columnHeaders } = { ...classicHeaders(), ...given(options) };
  const headers = numbering === 'classic' || hasOwnHeaders(options) ? { rowHeaders, columnHeaders } : undefined;

  const seats = levels.map((level) => ({ difficulty: level, sums: sumsFor(level, options) }));
  const least = Math.min(...seats.map(({ sums }) => sums.least));
  const most = Math.max(...seats.map(({ sums }) => sums.most));
  // Headers that are given may need more than the level's sums.
  const makeable = Math.max(...levels.map((level) => largestSumFor(LEVELS[level].dice)));
  const bounds = { least: minNumber ?? 1, most: headers ? Math.min(maxNumber ?? makeable, makeable) : most };

  const limit = (turns ?? MAX_TURNS) - extraTurns;
  const aim = Math.min(mural?.turns ?? (turns === undefined ? aimedTurns(options) : limit), limit);
  const isFull = largestPatch > 1 && !isFew && countSpaces(mask) >= FULL_GAME.squares;
  return {
    zones,
    largestPatch,
    inPatches: mural !== undefined || patches === true || isFew,
    numbering,
    headers,
    difficulty,
    contest: contestOf({
      difficulty,
      player,
      dice: diceOfLevels(levels),
      rerolls: options.rerolls ?? rerolls,
      aimedOdds: options.odds,
    }),
    wanted: wantedBy(options),
    playerCounts: options.players ? [options.players] : PLAYER_COUNTS.toReversed(),
    bounds,
    ...(options.seats ? { sums: { least, most }, seats } : { sums: seats[0].sums }),
    few: isFew ? fewNumbers(zones, largestPatch) : undefined,
    floor: Math.min(mural ? aim : isFull ? FULL_GAME.turns : 0, aim - MURAL_SPREAD),
    aim,
    limit,
  };
}
