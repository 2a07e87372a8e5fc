// Puts first the pictures that make a game of the usual length, so that a secret pick need not make a sheet of each.
import type { Colours } from '../../core/crayons.js';
import { countSpaces, type Mask } from '../../core/mask.js';
import { type Brief, briefFor } from './numbering/brief.js';
import { FEW_SQUARES, roughTurns } from './numbering/proposals.js';
import type { GameOptions } from './options.js';
import { fewestPatches } from './patches/fewest.js';

/** In turns: the room that a picture needs to be sure of fitting, and how far past the limit it is still tried. */
const ROOM = 0.5;
const DOUBT = 1;
/** Games that differ by less are as good as each other, so the pick among them stays a surprise. */
const BAND = 3;
/** A picture this much shorter or longer than the goal also answers for those with fewer or more paint spaces. */
const PLAINLY = 1.2;

/** With the level's sums, where there is a choice of pictures. One that misses them counts as just too long. */
function turnsFor(brief: Brief, goal: number): number {
  const strictly = goal < brief.limit && brief.largestPatch > 1 ? roughTurns(brief, true) : undefined;
  if (strictly === undefined) return roughTurns(brief);
  return strictly <= goal ? strictly : Math.max(goal, roughTurns(brief));
}

/**
 * Those that fit the aim, in their order, then the others, shortest game first. It looks no further once `wanted` fit.
 * Those that cannot meet the options are left out; if that is all of them, the nearest stays, to be refused.
 */
export function shortlist<Picture extends { mask: Mask; colours?: Colours }>(
  pictures: readonly Picture[],
  options: GameOptions,
  wanted: number,
): Picture[] {
  const played: { spaces: number; turns: number }[] = [];
  const fitting: Picture[] = [];
  const longer: { picture: Picture; spaces: number; turns: number; possible: boolean }[] = [];
  let seen = 0;
  for (; seen < pictures.length && fitting.length < wanted; seen++) {
    const picture = pictures[seen];
    const { mask, colours } = picture;
    const brief = briefFor(mask, { ...options, colours });
    // Where every picture is needed, all that matters is whether it can be made.
    const goal = wanted < pictures.length ? brief.aim : brief.limit;
    const spaces = fewestPatches(colours ?? mask, brief.largestPatch);
    const like = played.find((other) =>
      other.turns > goal
        ? other.spaces <= spaces && other.turns > PLAINLY * goal
        : other.spaces >= spaces && other.turns * PLAINLY < goal,
    );
    const turns = like ? (like.turns * spaces) / like.spaces : turnsFor(brief, goal);
    // Under fixed headers, where the picture lies counts for as much as its size.
    if (!like && !brief.headers && Number.isFinite(turns)) played.push({ spaces, turns });
    // Whoever asks for patches expects to see some.
    const hasNoJoins = brief.inPatches && countSpaces(mask) <= FEW_SQUARES;
    if (turns <= goal - ROOM && !hasNoJoins) fitting.push(picture);
    else longer.push({ picture, spaces, turns, possible: turns <= brief.limit + DOUBT });
  }
  const bandOf = ({ turns }: { turns: number }): number => Math.ceil(turns / BAND);
  const possible = longer.filter((entry) => entry.possible).sort((a, b) => bandOf(a) - bandOf(b));
  const listed = [...fitting, ...pictures.slice(seen), ...possible.map(({ picture }) => picture)];
  if (listed.length > 0) return listed;
  return longer
    .sort((a, b) => a.turns - b.turns || a.spaces - b.spaces)
    .slice(0, 1)
    .map(({ picture }) => picture);
}
