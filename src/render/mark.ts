// The mark on the PNG and SVG files that dicepress writes. It stands at the very start, where an editor that saves the
// file again does not leave it, so a picture that somebody has worked on counts as theirs.
import { joinBytes, latin1 } from '../core/bytes.js';

/** The signature and the IHDR chunk. */
const PNG_HEADER_BYTES = 33;
/** A whole chunk: its length, type, keyword, text and checksum. */
const PNG_MARK = '\0\0\0\x12tEXtSoftware\0dicepress\xb0\x8f\xbb\x0f';

export const SVG_MARK = '<metadata>dicepress</metadata>';
// Version 0.1.0 wrote no <metadata>, but opened every page in just this way.
const SVG_OPENING =
  /^<svg xmlns="[^"]+" xmlns:xlink="[^"]+" width="([\d.]+)mm" height="([\d.]+)mm" viewBox="0 0 \1 \2" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif">\r?\n<(metadata>dicepress<|title>|defs>)/;

/** In the head of an exported studio. */
export const HTML_MARK = '<meta name="generator" content="dicepress">';

/** Enough of a file to hold the mark. */
export const MARK_BYTES = 512;

export function markedPng(png: Uint8Array): Uint8Array {
  const mark = Uint8Array.from(PNG_MARK, (character) => character.charCodeAt(0));
  return joinBytes([png.subarray(0, PNG_HEADER_BYTES), mark, png.subarray(PNG_HEADER_BYTES)]);
}

export function isMarkedImage(opening: Uint8Array): boolean {
  const text = latin1(opening.subarray(0, MARK_BYTES));
  return (text.startsWith('\x89PNG') && text.startsWith(PNG_MARK, PNG_HEADER_BYTES)) || SVG_OPENING.test(text);
}
