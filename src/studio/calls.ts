// All that the page can ask of the engine in its worker, and the replies. Every message among them is a notice.
import type { Colours } from '../core/crayons.js';
import type { Mask } from '../core/mask.js';
import type { Notice } from '../core/notice.js';
import type { Cell, Difficulty, NumberedSquare } from '../games/paint/puzzle.js';
import type { Box } from '../raster/box.js';
import type { GameSettings, PageSettings, PrintRequest, PrintSettings } from './request.js';

/** By name: what a call is given, and what it answers. */
export interface Calls {
  choices(given?: undefined): Choices;
  search(given: { word: string; colour?: boolean }): Listed[];
  /** A gallery picture, an icon or letters. It reads no path. */
  drawBuiltIn(given: { source: string } & DrawingSettings): DrawnPicture;
  /** An image, a text mask, or saved puzzles. Bytes and not a Blob, which WebKit's worker cannot read in a local file. */
  openFile(given: { name: string; bytes: Uint8Array; crop?: Box; invert?: boolean } & DrawingSettings): OpenedFile;
  /** The text of a class list. */
  readList(given: { name: string; bytes: Uint8Array }): string;
  /** One page to look at, counted from 0. */
  preview(given: { request: PrintRequest; part?: Part; page?: number }): Preview;
  /** Of a single sheet. It plays the games behind the chart, so it takes a moment. */
  measure(request: PrintRequest): SheetFacts;
  pagesToPrint(given: { request: PrintRequest; part?: Part }): PrintedPages;
  download(given: { request: PrintRequest; file: FileKind }): Download;
  keep(request: PrintRequest): Kept;
  /** Settings with which a refused request has been made, if any were found. */
  wayOut(request: PrintRequest): PrintSettings | undefined;
}

/** The calls as functions. `signal` calls one off. */
export type Engine = {
  [Name in keyof Calls]: (
    ...given: [...Parameters<Calls[Name]>, signal?: AbortSignal]
  ) => Promise<ReturnType<Calls[Name]>>;
};

/** What is handed out, or its answers where they are separate. */
export type Part = 'pages' | 'answers';
/** A part is a PDF, `puzzles` is the saved puzzles, `mask` a sheet's picture, and `input` what the command line reads. */
export type FileKind = Part | 'puzzles' | 'mask' | 'input';

export interface Listed {
  name: string;
  mask: Mask;
  colours?: Colours;
  tags: string[];
  /** Of a gallery picture, by language. */
  names?: Record<string, string>;
}

export interface Choices {
  levels: { name: Difficulty; winShare: number; rerolls: number }[];
  papers: readonly string[];
  templates: readonly string[];
  languages: readonly string[];
  /** This computer's paper and language. */
  page: PageSettings;
  gallery: Listed[];
}

export interface DrawingSettings {
  colour?: boolean;
  /** For a mural: `auto`, or such as `3x2`. */
  tiles?: string;
}

/** A picture as the editor needs it. */
export interface DrawnPicture {
  name: string;
  credit?: string;
  advice: Notice[];
  drawings: { style: string; mask: Mask; colours?: Colours; chosen: boolean }[];
  /** A small copy of the source, as the address of a PNG. */
  original?: string;
  /** The subject's bounds, as shares of the source's sides. */
  subject?: Box;
  /** Of an image, in the pixels that a crop counts. */
  size?: { width: number; height: number };
}

/** A puzzle as its file holds it, with what the page shows of it. */
export interface Saved {
  text: string;
  id: string;
  mask: Mask;
  colours?: Colours;
  title: string;
  answer: string;
  credit?: string;
  /** The settings from which a new puzzle is made, once this one is changed. */
  game: GameSettings;
}

export type OpenedFile = { picture: DrawnPicture } | { puzzles: Saved[]; problems: Notice[] };

export interface CommandLine {
  line: string;
  /** The name of the file that it reads, which is the download `input`. */
  needs?: string;
}

export interface Preview {
  svg: string;
  /** The page asked for, or the last if there are not so many. */
  page: number;
  pages: number;
  files: FileKind[];
  advice: Notice[];
  command: CommandLine;
}

export interface Odds {
  players: number;
  turns: number;
  /** As printed. An edited puzzle may state none. */
  percent?: number;
  /** The share of games won within 0, 1, 2… turns. */
  curve: number[];
}

export interface SheetFacts {
  id: string;
  spaces: number;
  sums: { least: number; most: number };
  numbering: 'classic' | 'tuned' | 'saved';
  odds: Odds[];
  /** Left out for a surprise. */
  answer?: string;
  /** So are these. `sheet` is the id of the sheet before any number changed hands. */
  owners?: { sheet: string; spaces: (NumberedSquare & { squares: Cell[] })[] };
}

export interface PrintedPages {
  svgs: string[];
  /** In millimetres. */
  paper: { width: number; height: number };
}

export interface Download {
  name: string;
  type: string;
  content: string | Uint8Array;
}

/** What a request made, in a form that lasts. */
export interface Kept {
  /** It prints the same again from saved puzzles, whatever becomes of the generator or the gallery. */
  request: PrintRequest;
  /** The name of its PDF, which holds its code and spoils nothing. */
  name: string;
  /** In the order in which they are printed. */
  sheets: Saved[];
}
