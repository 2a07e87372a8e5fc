// A template and a language together: all that a page needs to choose its colours, fonts and words.

import { type Blanks, phrase, type Wording } from '../../core/catalogue.js';
import { DicepressError } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { clauses, notice } from '../../core/notice.js';
import { channelsOfHex } from '../../raster/colour.js';
import type { Font, Weight } from './font.js';
import { Fonts } from './fonts.js';
import {
  builtInTemplate,
  type Colour,
  colourOf,
  FRAME_STYLES,
  framed,
  type Palette,
  type Template,
  templatesAtHand,
} from './template.js';
import { loadWording, parseLanguage } from './wording.js';

/** The least that is printed. Pages keep to `type` as they are laid out; the others are met when they are bound. */
export interface Floors {
  /** In points. */
  type: number;
  line: number;
  /** A fill's share of black. */
  tint: number;
}

export const NO_FLOORS: Floors = { type: 0, line: 0, tint: 0 };

export class Look {
  readonly template: Template;
  readonly colours: Palette;
  readonly language: string;
  readonly floors: Floors;
  readonly fonts: Fonts;
  readonly #wording: Wording;

  /** `like` has the same template and language, and spares reading the wording again. */
  constructor(template: Template, language: string, floors = NO_FLOORS, like?: Look) {
    this.template = template;
    this.colours = template.colours;
    this.language = like ? language : parseLanguage(language);
    this.floors = floors;
    this.fonts = like?.fonts ?? new Fonts((weight) => template.font(weight));
    this.#wording = like ? like.#wording : { ...loadWording(this.language), ...template.wording };
  }

  /** The size at which type that is designed at so many points is set. */
  size(points: number): number {
    return Math.max(points, this.floors.type);
  }

  withSmallestType(type: number): Look {
    return type === this.floors.type ? this : new Look(this.template, this.language, { ...this.floors, type }, this);
  }

  /** With the frame of a theme, if it has one and the template names none. */
  withFrame(theme: string): Look {
    if (this.template.frame || !Object.hasOwn(FRAME_STYLES, theme)) return this;
    return new Look(framed(this.template, theme), this.language, this.floors, this);
  }

  say(key: string, blanks?: Blanks): string {
    return phrase(this.#wording, key, blanks);
  }

  /** The font in which `text` starts. It throws if no font has one of its letters. */
  fontFor(text: string, weight: Weight): Font {
    return this.fonts.runs(this.fonts.printable(text, weight), weight)[0].font;
  }

  canPrint(text: string, weight: Weight = 'heavy'): boolean {
    return this.fonts.runs(text, weight).every((run) => run.font.covers(run.text));
  }

  /** A pale version of a colour, as strong as the template's `shade` times `strength`. */
  tint(colour: Colour, strength = 1): Colour {
    const share = Math.min(1, this.template.shade * strength);
    return colourOf(channelsOfHex(colour).map((channel) => 255 - (255 - channel) * share));
  }
}

/** A built-in template by name, or a designer's file. */
export async function loadTemplate(nameOrFile: string): Promise<Template> {
  const name = nameOrFile.toLowerCase().replace('color', 'colour');
  if (templatesAtHand().includes(name)) return builtInTemplate(name);
  if (/^[\w-]*$/.test(nameOrFile) && !files().kindOf(nameOrFile)) {
    const known = clauses([...templatesAtHand(), notice('a-template-file')], 'or');
    throw new DicepressError(notice('no-such-template', { name: nameOrFile, known }), 'usage');
  }
  return (await import('./template-file.js')).readTemplate(nameOrFile);
}
