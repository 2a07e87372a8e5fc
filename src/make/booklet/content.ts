// What a booklet is made of.
import type { Bitmap } from '../../core/images.js';
import type { GameContent } from '../../games/list.js';
import type { AnswerPlace } from '../../render/printout.js';

export interface ChapterWords {
  title: string;
  introduction?: string;
}

export interface PackContent extends GameContent {
  title: string;
  subtitle: string;
  author?: string;
  introduction?: string;
  /** The lines of the copyright page. */
  copyright?: string;
  coverImage?: Bitmap;
  coverStyle: 'inset' | 'full';
  seed: string;
  chapters: { words?: ChapterWords; sheets: number }[];
  pictures: {
    /** Whether any is from the gallery, and whether any is the user's own and names no maker. */
    gallery: boolean;
    uncredited: boolean;
    /** The makers that pictures and icons name. */
    makers: string[];
  };
}

export interface PackParts {
  cover: boolean;
  contents: boolean;
  rules: boolean;
  wall: boolean;
  credits: boolean;
  answers: AnswerPlace;
}
