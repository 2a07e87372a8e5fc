// The export that spreads a picture over several sheets.
import type { Mural } from '../make/mural/mural.js';
import { MURAL_OPTIONS, type MuralOptions } from '../make/mural/options.js';
import type { Layout } from '../page/imposition.js';
import { callback, optional, options, path, type WithAnySeed } from './arguments.js';
import { checkedAsync } from './checked.js';
import { layout } from './values.js';

async function loadedOnUse(source: string | undefined, page: Layout, asked?: MuralOptions): Promise<Mural> {
  return (await import('../make/mural/mural.js')).makeMural(source, page, asked);
}

/** What `dicepress mural` does before it prints. Without a source, the picture is a secret one from the gallery. */
export const makeMural = checkedAsync('makeMural', loadedOnUse, {
  source: optional(path),
  layout,
  options: options(MURAL_OPTIONS, { onProgress: callback }),
}) as (source: string | undefined, layout: Layout, options?: WithAnySeed<MuralOptions>) => Promise<Mural>;
