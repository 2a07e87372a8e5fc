// A template and a language together: all that a page needs to choose its colours, fonts and words.

import { DicepressError } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { notice } from '../../core/notice.js';
import { listOf } from '../../core/suggest.js';
import { builtInFont, type Font, type Weight } from './font.js';
import { builtInTemplate, type Colour, type Colours, type Template, templatesAtHand } from './template.js';
import { type Blanks, loadWording, parseLanguage, phrase, type Wording } from './wording.js';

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
  readonly colours: Colours;
  readonly language: string;
  readonly floors: Floors;
  readonly #wording: Wording;
  readonly #fonts: Partial<Record<Weight, Font>> = {};

  /** `like` has the same template and language, and spares reading the wording again. */
  constructor(template: Template, language: string, floors = NO_FLOORS, like?: Look) {
    this.template = template;
    this.colours = template.colours;
    this.language = like ? language : parseLanguage(language);
    this.floors = floors;
    this.#wording = like ? like.#wording : { ...loadWording(this.language), ...template.wording };
  }

  /** The size at which type that is designed at so many points is set. */
  size(points: number): number {
    return Math.max(points, this.floors.type);
  }

  withSmallestType(type: number): Look {
    return type === this.floors.type ? this : new Look(this.template, this.language, { ...this.floors, type }, this);
  }

  say(key: string, blanks?: Blanks): string {
    return phrase(this.#wording, key, blanks);
  }

  /** The template's font, or else Noto Sans, which has all of Latin, Greek and Cyrillic. */
  fontFor(text: string, weight: Weight): Font {
    this.#fonts[weight] ??= this.template.font(weight);
    const own = this.#fonts[weight];
    if (own.covers(text)) return own;
    const fallback = builtInFont('noto-sans', weight);
    const missing = [...text].find((character) => !this.canPrint(character, weight)) ?? fallback.missing(text);
    if (missing === undefined) return fallback;
    const code = missing.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    throw new DicepressError(
      notice(
        'missing-character',
        'the font has no "{missing}" (U+{code}) for "{text}"; leave it out, or supply a font that has it: ' +
          'save {example} as my-look.json and add {=template}.',
        { missing, code: `${code}`, text, example: '{"font": "YourFont.ttf"}', template: 'my-look.json' },
        { option: 'template' },
      ),
    );
  }

  canPrint(text: string, weight: Weight = 'heavy'): boolean {
    return this.template.font(weight).covers(text) || builtInFont('noto-sans', weight).covers(text);
  }

  /** A pale version of a colour, as strong as the template's `shade` times `strength`. */
  tint(colour: Colour, strength = 1): Colour {
    const share = Math.min(1, this.template.shade * strength);
    const channels = [1, 3, 5].map((at) => 255 - (255 - Number.parseInt(colour.slice(at, at + 2), 16)) * share);
    return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
  }
}

/** A built-in template by name, or a designer's file. */
export async function loadTemplate(nameOrFile: string): Promise<Template> {
  const name = nameOrFile.toLowerCase().replace('color', 'colour');
  if (templatesAtHand().includes(name)) return builtInTemplate(name);
  if (/^[\w-]*$/.test(nameOrFile) && !files().kindOf(nameOrFile)) {
    const known = listOf([...templatesAtHand(), 'the path of a template file']);
    throw new DicepressError(`The template "${nameOrFile}" is not known; use ${known}.`, 'usage');
  }
  return (await import('./template-file.js')).readTemplate(nameOrFile);
}
