// The choice that spreads a name or a picture over several sheets.
import { MOST_TILES, tileAt, tilesOf } from '../../../core/mask.js';
import { placeCode, placesOf } from '../../../games/paint/mural.js';
import { type Choice, dropdown, fieldOf, line, pair, segments, textBox, watchSettings } from '../parts/controls.js';
import { html } from '../parts/dom.js';
import { drawOrigin, type Manner } from '../parts/draw.js';
import { thumbnail } from '../parts/thumbnail.js';
import { type Cells, cellsOf } from '../state/cell-edits.js';
import type { Origin } from '../state/parts.js';
import { chosenOf, drawingFrom } from '../state/recipe.js';
import { CONTROLS } from '../words/advice.js';
import { say, sayCount } from '../words/say.js';
import { ART } from './art.js';
import type { QuickChoice } from './choice.js';
import { colourAndJunior, levelAndPlayers, wordControl } from './controls.js';
import { type Chosen, PictureChooser } from './picture-chooser.js';

const SIDES = Array.from({ length: MOST_TILES }, (_, i) => i + 1);
const GRIDS = SIDES.flatMap((columns) => SIDES.map((rows) => ({ columns, rows })))
  .slice(1)
  .sort((a, b) => a.columns * a.rows - b.columns * b.rows || b.columns - a.columns);

function gridsOffered(): [Choice, string][] {
  const offer = ({ columns, rows }: (typeof GRIDS)[number]): [Choice, string] => [
    `${columns}x${rows}`,
    `${columns * rows} (${columns} × ${rows})`,
  ];
  return [[undefined, say('Automatic')], ...GRIDS.map(offer)];
}

/** The whole picture, with each sheet's place code. A long banner goes on in the next line. */
function tilesShown(cells: Cells): Element[] {
  const tiles = tilesOf(cells);
  const sheets = placesOf(tiles).map((place) =>
    html('div', {}, thumbnail(tileAt(cells, place.row - 1, place.column - 1)), html('b', {}, placeCode(place))),
  );
  const [wall, columns] = [html('div', { class: 'wall' }, ...sheets), Math.min(tiles.columns, MOST_TILES)];
  wall.style.setProperty('--columns', `${columns}`);
  wall.style.setProperty('--rows', `${Math.ceil(sheets.length / columns)}`);
  const caption = sayCount(sheets.length, '{count} sheet', '{count} sheets, each a whole game');
  return [wall, html('figcaption', { class: 'hint' }, caption)];
}

export const MURAL: QuickChoice = {
  name: 'mural',
  title: 'A name banner or mural',
  blurb: 'Several sheets that join into a name or one big picture.',
  art: ART.mural,
  fresh: () => ({ colour: true, banner: true, name: 'MAYA' }),
  another: 'New numbers',
  form(quick, choices) {
    const manner = (): Manner => {
      const { colour, banner, tiles } = quick.get();
      return { colour, tiles: (!banner && tiles) || 'auto' };
    };
    const chooser = new PictureChooser(quick, choices, manner);
    const nameBox = line(MOST_TILES * MOST_TILES);
    const name = textBox('Name', fieldOf(quick, 'name'), nameBox);
    const ofPicture = pair(
      dropdown(CONTROLS.tiles, fieldOf(quick, 'tiles'), gridsOffered),
      wordControl('answer', quick, choices),
    );
    const tiles = html('figure', { class: 'tiles' });
    nameBox.addEventListener('focus', () => nameBox.select());
    watchSettings(() => {
      name.hidden = !quick.get().banner;
      for (const part of [chooser.element, ofPicture]) part.hidden = !name.hidden;
    });
    const drawName = async (signal: AbortSignal): Promise<Chosen | undefined> => {
      const typed = quick.get().name?.trim();
      if (!typed) return undefined;
      const origin: Origin = { kind: 'built-in', source: `text:${typed}` };
      const picture = await drawOrigin(origin, manner(), signal);
      return { origin, picture, drawn: chosenOf(picture) };
    };
    const kinds = (): [Choice, string][] => [
      [true, say('A name')],
      [false, say('A picture')],
    ];
    // An answer that was typed is the picture's.
    const banner = {
      get: () => quick.get().banner,
      set: (is: Choice) => quick.set({ ...quick.get(), banner: is === true, words: {} }),
    };
    return {
      lead: [segments('Made from', banner, kinds), name, chooser.element, tiles],
      controls: [ofPicture, colourAndJunior(quick), ...levelAndPlayers(quick, choices)],
      async thing(signal) {
        const { banner } = quick.get();
        const chosen = await (banner ? drawName(signal) : chooser.draw(signal)).catch((error) => {
          if (!signal.aborted) tiles.replaceChildren();
          throw error;
        });
        if (!signal.aborted) tiles.replaceChildren(...(chosen ? tilesShown(cellsOf(chosen.drawn)) : []));
        if (!chosen && banner)
          return { title: 'Your name goes here', text: 'Type a name, and each letter gets a sheet.' };
        if (!chosen) return { title: 'Your picture goes here', text: 'Pick an image, and its sheets appear.' };
        const { kind, ...picture } = drawingFrom(
          chosen.origin,
          chosen.picture,
          chosen.drawn.mask,
          chosen.drawn.colours,
        );
        return { kind: 'mural', picture, tiles: manner().tiles };
      },
      openFile: (file) => chooser.openFile(file),
    };
  },
};
