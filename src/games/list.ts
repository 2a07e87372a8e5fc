// The games, in the order in which they are printed.
import { type PaintContent, paint } from './paint/printed.js';
import type { PrintedGame } from './printed-game.js';
import { type TensContent, tens } from './tens/printed.js';

const LIST = [paint, tens] as const;

/** What a pack holds to play. Each game reads its own keys. */
export type GameContent = PaintContent & TensContent;

type NamesOf<Games extends readonly { name: string }[]> = { readonly [Index in keyof Games]: Games[Index]['name'] };

/** The games' names, as they are typed. */
export const GAMES = LIST.map(({ name }) => name) as unknown as NamesOf<typeof LIST>;
export type GameName = (typeof GAMES)[number];

export const PRINTED_GAMES: readonly PrintedGame<GameContent, GameName>[] = LIST;
