// The choices that take the user's picture or name: one sheet, and a mural.
import type { JSX } from 'preact';
import { MOST_TILES, tileAt, tilesOf } from '../../../core/mask.js';
import type { Notice } from '../../../core/notice.js';
import { placeCode, placesOf } from '../../../games/paint/mural.js';
import type { DrawingSettings } from '../../calls.js';
import { type Choosing, chooseFile, Gallery, Styles } from '../parts/chooser.js';
import { Button, Dropdown, type Offers, Segments, TextBox } from '../parts/controls.js';
import { DropZone, useFiles } from '../parts/files.js';
import { WhoIsPlaying } from '../parts/players.js';
import type { Obstacle } from '../parts/refusal.js';
import { Advice } from '../parts/result.js';
import { CollectButton } from '../parts/result-buttons.js';
import { Colour, Word } from '../parts/settings.js';
import { Thumbnail } from '../parts/thumbnail.js';
import { startChosen, unedited } from '../state/bench.js';
import { type Cells, cellsOf } from '../state/cell-edits.js';
import type { Origin, Quick } from '../state/parts.js';
import { type Chosen, draw } from '../state/pictures.js';
import { mannerOf, setPicture } from '../state/quick.js';
import { TYPING_MS, useReply } from '../state/replies.js';
import { chosenOf, type Drawn, drawingFrom } from '../state/requests.js';
import { goTo, MURAL, MY_PICTURE, WORKBENCH } from '../state/screen.js';
import { type Bound, fieldOf, update } from '../state/work.js';
import { labelOf, say } from '../words.js';
import { ART } from './art.js';
import { PhotoView } from './photo-view.js';
import type { Offer } from './quick-screen.js';

const SIDES = Array.from({ length: MOST_TILES }, (_, i) => i + 1);
const GRIDS: Offers<string> = SIDES.flatMap((columns) => SIDES.map((rows) => ({ columns, rows })))
  .slice(1)
  .sort((a, b) => a.columns * a.rows - b.columns * b.rows || b.columns - a.columns)
  .map(({ columns, rows }) => [`${columns}x${rows}`, `${columns * rows} (${columns} × ${rows})`]);

/** A choice's picture, drawn as its settings stand. */
interface QuickPicture {
  choosing: Choosing;
  shown?: Chosen & { drawn: Drawn };
  refusal?: Notice;
  busy: boolean;
}

function usePicture(quick: Bound<Quick>, origin: Origin | undefined, manner: DrawingSettings): QuickPicture {
  const choosing = { manner, use: (chosen: Chosen) => setPicture(quick, chosen.origin) };
  useFiles((file) => chooseFile(file, choosing));
  const { reply, refusal, busy } = useReply(
    origin && { origin, manner },
    (asked, signal) => draw(asked.origin, manner, signal),
    TYPING_MS,
  );
  const styled = reply?.picture.drawings.find(({ style }) => style === quick.get().style);
  return { choosing, shown: reply && { ...reply, drawn: styled ?? chosenOf(reply.picture) }, refusal, busy };
}

function obstacleOf({ refusal }: QuickPicture, title: string, prompt: string): Obstacle {
  return refusal ? { title: say('no-pages-yet'), reason: refusal } : { title, reason: prompt };
}

function Chooser({ quick, picture: { choosing, shown } }: { quick: Bound<Quick>; picture: QuickPicture }): JSX.Element {
  const { origin } = quick.get();
  const cropping: Choosing = { ...choosing, use: (cropped) => update(quick, { origin: cropped.origin }) };
  const styles = choosing.manner.tiles ? [] : (shown?.picture.drawings ?? []);
  return (
    <>
      <DropZone label={say('pick-drop')} hint={say('a-bold')} />
      <details>
        <summary>{say('or-one-from-the-gallery')}</summary>
        <Gallery
          choosing={choosing}
          theme={fieldOf(quick, 'theme')}
          current={origin?.kind === 'built-in' ? origin.source : undefined}
        />
      </details>
      {shown && <PhotoView shown={shown} cells={cellsOf(shown.drawn)} steering={cropping} />}
      <Styles
        chosen={shown}
        cropping={cropping}
        drawings={styles}
        current={shown?.drawn}
        pick={({ style }) => update(quick, { style })}
      />
      <Advice advice={shown?.picture.advice} origin={origin} />
    </>
  );
}

export const MY_PICTURE_OFFER: Offer = {
  name: MY_PICTURE,
  title: 'a-sheet-from-my-picture',
  blurb: 'hide-a-drawing',
  art: ART.picture,
  form(quick) {
    const { origin, game, words } = quick.get();
    const picture = usePicture(quick, origin, mannerOf(MY_PICTURE, quick.get()));
    const { shown, busy } = picture;
    const edit = (): void => {
      if (shown) startChosen(shown, { ...unedited(shown.drawn), game, words });
      goTo(WORKBENCH);
    };
    const content = shown
      ? ({ kind: 'sheet', picture: drawingFrom(shown.origin, shown.picture, shown.drawn) } as const)
      : obstacleOf(picture, say('your-picture-goes-here'), say('pick-an-image'));
    return {
      content,
      waiting: busy,
      another: 'new-numbers',
      lead: <Chooser quick={quick} picture={picture} />,
      actions: (result) => (
        <>
          <CollectButton result={result} />
          <Button icon="pen" disabled={!shown || busy} onClick={edit} text="edit-squares" />
        </>
      ),
      controls: (
        <>
          <Colour quick={quick} />
          <WhoIsPlaying who={fieldOf(quick, 'game')} />
          <div class="pair">
            <Word name="title" words={fieldOf(quick, 'words')} />
            <Word name="answer" words={fieldOf(quick, 'words')} />
          </div>
          <Word name="clue" words={fieldOf(quick, 'words')} />
        </>
      ),
    };
  },
};

/** The whole picture, with each sheet's place code. A long banner goes on in the next line. */
function Wall({ cells }: { cells: Cells }): JSX.Element {
  const tiles = tilesOf(cells);
  const [places, columns] = [placesOf(tiles), Math.min(tiles.columns, MOST_TILES)];
  return (
    <figure class="tiles">
      <div class="wall" style={{ '--columns': columns, '--rows': Math.ceil(places.length / columns) }}>
        {places.map((place) => (
          <div>
            <Thumbnail cells={tileAt(cells, place.row - 1, place.column - 1)} />
            <b>{placeCode(place)}</b>
          </div>
        ))}
      </div>
      <figcaption class="hint">{say('count.whole-games', { count: places.length })}</figcaption>
    </figure>
  );
}

export const MURAL_OFFER: Offer = {
  name: MURAL,
  title: 'a-name-banner-or-mural',
  blurb: 'several-sheets-that-join-into',
  art: ART.mural,
  form(quick) {
    const { origin, banner, name = '', words } = quick.get();
    const manner = mannerOf(MURAL, quick.get());
    const letters = name.trim() ? ({ kind: 'built-in', source: `text:${name.trim()}` } as const) : undefined;
    const picture = usePicture(quick, banner ? letters : origin, manner);
    const { shown, busy } = picture;
    const missing = banner
      ? obstacleOf(picture, say('your-name-goes-here'), say('type-a-name'))
      : obstacleOf(picture, say('your-picture-goes-here'), say('pick-an-image-and'));
    const content = shown
      ? ({
          kind: 'mural',
          picture: drawingFrom(shown.origin, shown.picture, shown.drawn),
          tiles: manner.tiles,
        } as const)
      : missing;
    const lead = (
      <>
        <Segments
          label={say('made-from')}
          bound={fieldOf(quick, 'banner')}
          offers={[
            [true, say('a-name')],
            [false, say('a-picture')],
          ]}
        />
        {banner ? (
          <TextBox
            label={say('name')}
            bound={fieldOf(quick, 'name')}
            maxLength={MOST_TILES ** 2}
            onFocus={(event) => event.currentTarget.select()}
          />
        ) : (
          <Chooser quick={quick} picture={picture} />
        )}
        {shown && shown.drawn.style !== 'photo' && <Wall cells={cellsOf(shown.drawn)} />}
      </>
    );
    // The words that were typed are the picture's, and wait for it while a name is on show.
    return {
      content,
      waiting: busy,
      words: banner ? {} : words,
      another: 'new-numbers',
      lead,
      controls: (
        <>
          {!banner && (
            <div class="pair">
              <Dropdown
                label={labelOf('tiles')}
                bound={fieldOf(quick, 'tiles')}
                offers={[[undefined, say('automatic')], ...GRIDS]}
              />
              <Word name="answer" words={fieldOf(quick, 'words')} />
              <Word name="title" words={fieldOf(quick, 'words')} />
              <Word name="clue" words={fieldOf(quick, 'words')} />
            </div>
          )}
          <Colour quick={quick} />
          <WhoIsPlaying who={fieldOf(quick, 'game')} />
        </>
      ),
    };
  },
};
