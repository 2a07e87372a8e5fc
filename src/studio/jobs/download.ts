// The files that the page hands out. No name tells what a picture shows.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { utf8 } from '../../core/bytes.js';
import type { Colours } from '../../core/crayons.js';
import { formatMask, type Mask } from '../../core/mask.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { type Printout, renderPdf } from '../../render/printout.js';
import type { Download } from '../calls.js';

/** Named by its content, so that a command line cannot pick up an earlier download by mistake. */
export function textDownload(kind: string, extension: string, content: string): Download {
  const code = bytesToHex(sha256(utf8(content))).slice(0, 6);
  return { name: `${kind}-${code}.${extension}`, type: 'application/octet-stream', content };
}

export function maskDownload({ mask, colours }: { mask: Mask; colours?: Colours }): Download {
  return textDownload('mask', 'txt', formatMask(colours ?? mask));
}

export function puzzlesDownload(puzzles: readonly Puzzle[]): Download {
  const content = formatPuzzles(puzzles);
  return puzzles.length === 1 ? textDownload('puzzle', 'json', content) : textDownload('puzzles', 'jsonl', content);
}

export async function pdfDownload({ name, documents }: Printout, index = 0): Promise<Download> {
  const { suffix, document } = documents[index];
  return {
    name: `${name}${suffix ? `-${suffix}` : ''}.pdf`,
    type: 'application/pdf',
    content: await renderPdf(document),
  };
}
