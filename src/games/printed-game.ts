// What a game gives to a booklet. A booklet knows no more of any game than this.

import type { Section } from '../page/document.js';
import type { Layout } from '../page/imposition.js';
import type { Look } from '../page/look/look.js';
import type { Shape } from '../page/page.js';
import type { Rules } from '../page/rules.js';
import type { Tile } from '../page/tiles.js';
import type { Size } from '../raster/box.js';

/** A sheet that stands by itself: it has a line in the contents, a bookmark, and its own file in a split pack. */
export interface Entry {
  title: string;
  /** For the two columns of the contents: how hard it is, and how large. */
  level: string;
  size: string;
  /** How many stars can be won. */
  stars: number;
}

/** Pages of one kind to play on, such as sheets or scorecards. Indexes count its panels from 0. */
export interface PlayPages {
  /** The end of its file's name in a split pack, unless it has entries. */
  name: string;
  title: string;
  /** How the cover counts them, such as "6 Mystery Pictures". Left out where they only go with others. */
  holds?: string;
  section: Section;
  /** Left out where the panels are listed, and filed, only as a whole. */
  entries?: { at(index: number): Entry; id(index: number): string };
  /** Left out where there is nothing to solve. The booklet puts the page number before the tile's first note. */
  answer?(index: number): Tile;
}

/** `Content` is what a pack holds of the game. */
export interface PrintedGame<Content, Name extends string = string> {
  /** As it is typed. */
  name: Name;
  title(look: Look): string;
  rules(look: Look, content?: Content): Rules;
  /** A sentence for the credits page, which says whose game it is. */
  credit(look: Look): string;
  /** What of the game in this content is ours and not its makers', as keys of the wording. */
  additions(content: Content): string[];
  /** In the order in which they are bound. None is empty, so a pack without the game gets none. */
  playPages(content: Content, layout: Layout): PlayPages[];
  /** What tells this content from another's, where the pack's seed does not. */
  id?(content: Content): string;
  /** It must give no answer away. The booklet lays dice over the middle of its foot. */
  coverPicture(look: Look, area: Size, seed: string, content: Content): Shape[];
}
