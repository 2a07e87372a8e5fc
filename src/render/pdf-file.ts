// The objects of a tagged PDF. pdfkit's drawing calls are too slow for thousands of sheets, so this file, and only
// this one, reaches past them to its internals. That is why package.json pins pdfkit's version.

import PDFDocument from 'pdfkit';
import { joinBytes } from '../core/bytes.js';
import { host } from '../core/host.js';
import type { Bitmap } from '../core/images.js';
import { singleLine } from '../core/text.js';
import type { Font, Glyph } from '../page/look/font.js';
import type { Bookmark, Document, Tag } from '../page/page.js';
import { remembered } from '../page/shapes.js';

interface Reference {
  id: number;
  compress: boolean;
  // biome-ignore lint/suspicious/noExplicitAny: a PDF dictionary holds anything.
  data: Record<string, any>;
  end(stream?: Uint8Array): void;
}

interface EmbeddedFont {
  id: string;
  subset: { glyphs: number[]; includeGlyph(id: number): number };
  widths: number[];
  unicode: number[][];
  ref(): Reference;
}

interface Outline {
  addItem(title: string, options: { pageNumber: number; fit: boolean }): Outline;
}

interface Internals {
  _root: Reference;
  _font: EmbeddedFont;
  outline: Outline;
  ref(data: object): Reference;
  font(face: unknown): void;
  openImage(png: Uint8Array): { label: string; obj: Reference; embed(document: Internals): void };
  getStructTreeRoot(): Reference;
  appendXML(xml: string): void;
  end(): void;
}

/** A marked part of a page's content, in the order of its marks. */
export interface TaggedPart {
  tag: Tag;
  alt?: string;
}

/** PDF syntax that pdfkit writes as it is. */
class Raw {
  readonly [Symbol.toStringTag] = 'Raw';
  readonly #syntax: string;

  constructor(syntax: string) {
    this.#syntax = syntax;
  }

  toString(): string {
    return this.#syntax;
  }
}

// With a fixed date, the same document has the same bytes.
const CREATION_DATE = new Date(Date.UTC(2000, 0, 1));
const UA_IDENTIFIER =
  '<rdf:Description rdf:about="" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">' +
  '<pdfuaid:part>1</pdfuaid:part></rdf:Description>';
// Far larger than any page, in the units of pdf-operators.ts.
const FORM_BOUNDS = '-32000 -32000 200000 200000';

export function hexString(text: string): string {
  return `<feff${text.replace(/./gs, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))}>`;
}

function textString(text: string): string {
  if (/^[ -~]*$/.test(text)) return `(${text.replace(/[\\()]/g, '\\$&')})`;
  return hexString(singleLine(text));
}

export class PdfFile {
  readonly #document: Internals;
  readonly #codes = new Map<string, number>();
  /** Forms hold no other forms, and so have resources of their own, which keeps the file free of cycles. */
  readonly #resources: Record<'page' | 'form', Reference>;
  readonly #structure: Reference;
  readonly #parts: string[] = [];
  readonly #partsByPage: string[] = [];
  readonly #alt = remembered((text: string) => `/Alt${textString(text)}`);
  #chapter: Outline | undefined;
  #formCount = 0;
  readonly #written: Uint8Array[] = [];
  #writtenBytes = 0;
  readonly #ended: Promise<void>;

  constructor({ title, id, language }: Document) {
    const info = { Title: singleLine(title), Keywords: id, Creator: 'dicepress', CreationDate: CREATION_DATE };
    const options = { font: null, autoFirstPage: false, pdfVersion: '1.7', objectStreams: true, tagged: true };
    let end: () => void;
    this.#ended = new Promise((resolve) => {
      end = resolve;
    });
    const keep = (chunk: Uint8Array): void => {
      this.#written.push(chunk);
      this.#writtenBytes += chunk.length;
    };
    // pdfkit is one kind of stream in Node and another in a browser. Both hand their bytes to `push`.
    class Collected extends PDFDocument {
      push(chunk: Uint8Array | null): void {
        if (chunk) keep(chunk);
        else end();
      }

      // pdfkit would pack the objects that describe each page at zlib's slow default level.
      override ref(data: Reference['data'] = {}): Reference {
        if (data.Type !== 'ObjStm') return super.ref(data) as Reference;
        const stream = super.ref({ ...data, Filter: 'FlateDecode' }) as Reference;
        const endPacked = stream.end.bind(stream);
        return Object.assign(stream, { end: (bytes: Uint8Array) => endPacked(host().compression.deflate(bytes)) });
      }
    }
    this.#document = new Collected({ ...options, lang: language, displayTitle: true, info }) as unknown as Internals;
    // Cells are sized for a pen, and margins for the printer, so a viewer should not fit the page to the paper.
    this.#document._root.data.ViewerPreferences.data.PrintScaling = 'None';
    this.#document.appendXML(UA_IDENTIFIER);
    const fonts = {};
    const [page, form] = [0, 1].map(() => this.#document.ref({ Font: fonts, XObject: {} }));
    this.#resources = { page, form };
    this.#structure = this.#document.ref({ Type: 'StructElem', S: 'Document', P: this.#document.getStructTreeRoot() });
  }

  fontName(font: Font): string {
    return this.#embedded(font).id;
  }

  /** The code under which a glyph is shown in this file's subset of its font, and copied out as `text`. */
  glyphCode(font: Font, glyph: Glyph, text: string): number {
    const { id, subset, widths, unicode } = this.#embedded(font);
    const key = `${id} ${glyph.id} ${text}`;
    let code = this.#codes.get(key);
    if (code === undefined) {
      code = subset.includeGlyph(glyph.id);
      // A code stands for one text, so a glyph that stands for another too is embedded again.
      if (unicode[code]) code = subset.glyphs.push(glyph.id) - 1;
      widths[code] = glyph.width * 1000;
      unicode[code] = [...(text || '\u200B')].map((character) => character.codePointAt(0) ?? 0);
      this.#codes.set(key, code);
    }
    return code;
  }

  readonly imageName = remembered((bitmap: Bitmap): string => {
    const image = this.#document.openImage(bitmap.png);
    image.embed(this.#document);
    for (const resources of Object.values(this.#resources)) resources.data.XObject[image.label] = image.obj;
    return image.label;
  });

  /** Stores content that many pages draw, and returns its name. */
  addForm(content: Uint8Array): string {
    const name = `X${++this.#formCount}`;
    const dictionary = `/Type/XObject/Subtype/Form/BBox[${FORM_BOUNDS}]/Resources ${this.#resources.form}`;
    this.#resources.page.data.XObject[name] = this.#addStream(dictionary, content);
    return name;
  }

  /** `size` is in points. */
  addPage(size: number[], content: Uint8Array, parts: TaggedPart[], bookmarks: Bookmark[]): void {
    const pages = this.#document._root.data.Pages;
    const pageNumber = pages.data.Count++;
    const box = [0, 0, Math.round(size[0] * 100) / 100, Math.round(size[1] * 100) / 100];
    const page = this.#addObject(
      `<</Type/Page/Parent ${pages}/MediaBox[0 0 ${box[2]} ${box[3]}]/Resources ${this.#resources.page}` +
        `/Contents ${this.#addStream('', content)}/StructParents ${pageNumber}/Tabs/S>>`,
    );
    // Only the reference is kept, and the size, which bookmarks ask for.
    pages.data.Kids.push(Object.assign(new Raw(page), { data: { MediaBox: box } }));
    const elements = parts.map(({ tag, alt }, mark) =>
      this.#addObject(`<</S/${tag}/P ${this.#structure}/Pg ${page}/K ${mark}${alt ? this.#alt(alt) : ''}>>`),
    );
    const listed = elements.join(' ');
    this.#parts.push(listed);
    this.#partsByPage.push(`${pageNumber}[${listed}]`);
    for (const { title, nested } of bookmarks) {
      const parent = (nested && this.#chapter) || this.#document.outline;
      const item = parent.addItem(singleLine(title), { pageNumber, fit: true });
      if (!nested) this.#chapter = item;
    }
  }

  /** The bytes written since the last call, once there are at least `least`. */
  take(least: number): Uint8Array[] {
    if (this.#writtenBytes < least) return [];
    this.#writtenBytes = 0;
    return [joinBytes(this.#written.splice(0))];
  }

  /** Ends the file and gives the rest of its bytes. */
  async finish(): Promise<Uint8Array> {
    for (const resources of Object.values(this.#resources)) resources.end();
    this.#structure.data.K = new Raw(`[${this.#parts.join('\n')}]`);
    this.#structure.end();
    Object.assign(this.#document.getStructTreeRoot().data, {
      K: this.#structure,
      ParentTree: new Raw(this.#addObject(`<</Nums[${this.#partsByPage.join('\n')}]>>`)),
      ParentTreeNextKey: this.#partsByPage.length,
    });
    this.#document.end();
    await this.#ended;
    return this.take(0)[0];
  }

  readonly #embedded = remembered((font: Font): EmbeddedFont => {
    this.#document.font(font.face);
    const embedded = this.#document._font;
    this.#resources.page.data.Font[embedded.id] = embedded.ref();
    return embedded;
  });

  #addObject(syntax: string): string {
    const reference = this.#document.ref(new Raw(syntax));
    reference.end();
    return `${reference.id} 0 R`;
  }

  #addStream(entries: string, content: Uint8Array): Reference {
    const packed = host().compression.deflate(content);
    const reference = this.#document.ref(new Raw(`<<${entries}/Length ${packed.length}/Filter/FlateDecode>>`));
    reference.compress = false;
    reference.end(packed);
    return reference;
  }
}
