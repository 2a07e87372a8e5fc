// Gallery pictures' names in the sheet's language, also for puzzles that were made in another.
import type { Listed, Saved } from '../../protocol.js';
import { cellsOf, sameCells } from './cell-edits.js';

export function nameIn(lang: string, { name, names }: Listed): string {
  return names?.[lang] ?? name.replace('icon:', '').replaceAll('-', ' ');
}

/** An answer that is not the gallery's own name for the picture was typed, and stays. */
export function answerIn(lang: string, gallery: Listed[], saved: Saved, source?: string): string {
  const isSame = ({ name, mask, colours = mask }: Listed): boolean =>
    name === source || sameCells(saved.colours ? colours : mask, cellsOf(saved));
  const picture = gallery.find((each) => isSame(each) && Object.values(each.names ?? {}).includes(saved.answer));
  return picture ? nameIn(lang, picture) : saved.answer;
}
