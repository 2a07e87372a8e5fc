// The one way to choose a picture: a file, the gallery or an icon; and then its crop and its style.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countSpaces } from '../../../core/mask.js';
import { engine } from '../../bridge/bridge.js';
import type { DrawingSettings, Listed } from '../../calls.js';
import { startSaved } from '../state/bench.js';
import { cellsOf } from '../state/cell-edits.js';
import { wayElsewhere } from '../state/elsewhere.js';
import { clearMessage, showProblem } from '../state/message.js';
import { addToPack } from '../state/pack.js';
import { type Chosen, draw, type OpenedPuzzles, openFile, opening } from '../state/pictures.js';
import { useReply } from '../state/replies.js';
import { type Drawn, nameOf } from '../state/requests.js';
import { goTo, WORKBENCH } from '../state/screen.js';
import { type Bound, choices } from '../state/work.js';
import { labelOf, say, sayName } from '../words.js';
import { Button, ButtonList } from './controls.js';
import { CropDialog } from './crop.js';
import { Theme } from './settings.js';
import { Thumbnail } from './thumbnail.js';

const SEARCHING_MS = 250;

/** How a screen has its pictures drawn, and what it does with the one that is chosen. */
export interface Choosing {
  manner: DrawingSettings;
  use(chosen: Chosen): void;
}

/** `source` is a gallery name, `icon:NAME` or `text:CHARACTERS`. */
export function chooseBuiltIn(source: string, { manner, use }: Choosing): Promise<void> {
  clearMessage();
  const origin = { kind: 'built-in', source } as const;
  return opening.run(
    (signal) => draw(origin, manner, signal),
    use,
    (told) => showProblem(told, wayElsewhere(told, origin)),
  );
}

function collectOpened({ puzzles, problems }: OpenedPuzzles): void {
  addToPack(puzzles.map((saved) => ({ saved, secret: false, ownAnswer: true })));
  if (problems.length > 0) showProblem(problems[0]);
}

/** One saved puzzle goes on the workbench, and several into the pack. */
export function chooseFile(file: File, { manner, use, intoPack }: Choosing & { intoPack?: boolean }): Promise<void> {
  const take = (opened: Chosen | OpenedPuzzles): void => {
    if ('origin' in opened) use(opened);
    else if (intoPack || opened.puzzles.length > 1) collectOpened(opened);
    else {
      startSaved({ saved: opened.puzzles[0], ownAnswer: true });
      goTo(WORKBENCH);
      if (opened.problems.length > 0) showProblem(opened.problems[0]);
    }
  };
  return opening.run(
    (signal) => openFile(file, manner, signal),
    take,
    (told) => showProblem(told, wayElsewhere(told, file)),
  );
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The engine searches in English, so the gallery's names in the page's language are looked through here. */
function withGallery(word: string, found: Listed[]): Listed[] {
  const named = choices.gallery.filter((picture) => plain(nameOf(picture)).startsWith(plain(word)));
  return [
    ...new Set([...named, ...found.map((each) => choices.gallery.find(({ name }) => name === each.name) ?? each)]),
  ];
}

export function Gallery({
  choosing,
  theme,
  current,
}: {
  choosing: Choosing;
  theme: Bound<string | undefined>;
  current?: string;
}): JSX.Element {
  const [typed, setTyped] = useState('');
  const [word, { colour = false }] = [typed.trim(), choosing.manner];
  const search = useReply(word ? { word, colour } : undefined, engine.search, SEARCHING_MS);
  const pictures = search.reply
    ? withGallery(word, search.reply)
    : choices.gallery.filter(({ themes }) => themes.some((name) => name === (theme.get() ?? name)));
  const setTheme = (name?: string): void => {
    setTyped('');
    theme.set(name);
  };
  const tile = (picture: Listed): JSX.Element => {
    const { name, mask, colours = mask } = picture;
    const title = name.startsWith('icon:') ? `${nameOf(picture)} (${say('icon')})` : nameOf(picture);
    return (
      <Button
        key={name}
        class="tile"
        value={name}
        title={title}
        aria-pressed={name === current}
        onClick={() => chooseBuiltIn(name, choosing)}
      >
        <Thumbnail cells={colour ? colours : mask} />
        <span>{nameOf(picture)}</span>
      </Button>
    );
  };
  return (
    <>
      <div id="finder" onInput={() => document.getElementById('gallery')?.scrollTo(0, 0)}>
        <label>
          {say('search-for-a-picture')}
          <input
            type="search"
            id="search"
            placeholder={say('rocket-dog')}
            maxLength={80}
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Theme theme={{ get: theme.get, set: setTheme }} />
      </div>
      <p class={pictures.length > 0 ? 'unseen' : 'hint'} role="status">
        {pictures.length > 0 ? say('count.pictures', { count: pictures.length }) : say('nothing-found')}
      </p>
      <ButtonList id="gallery" aria-label={say('pictures')} aria-busy={search.busy}>
        {pictures.map(tile)}
      </ButtonList>
    </>
  );
}

export const PlainTile = ({ name, children }: { name: string; children: JSX.Element }): JSX.Element => (
  <div class="tile">
    {children}
    <span>{name}</span>
  </div>
);

/** The source of a drawing. That of an upload opens the dialog that crops it. */
function SourceTile({
  chosen: { origin, picture },
  cropping,
}: {
  chosen: Chosen;
  cropping: Choosing;
}): JSX.Element | null {
  const [croppedId, setCroppedId] = useState<string>();
  const { original, size } = picture;
  if (!original) return null;
  const image = <img src={original} alt="" />;
  if (origin.kind !== 'upload' || !size) return <PlainTile name={say('icon')}>{image}</PlainTile>;
  const close = (): void => {
    opening.cancel();
    setCroppedId(undefined);
  };
  const use = (cropped: Chosen): void => {
    close();
    cropping.use(cropped);
  };
  const { fileId, hints } = origin;
  return (
    <>
      <Button class="tile action" onClick={() => setCroppedId(fileId)}>
        {image}
        <span>{labelOf('crop')}</span>
      </Button>
      {croppedId === fileId && (
        <CropDialog
          size={size}
          original={original}
          crop={origin.crop}
          invert={origin.invert}
          onClose={close}
          onUse={(crop, invert) =>
            opening.run((signal) => draw({ kind: 'upload', fileId, crop, invert, hints }, cropping.manner, signal), use)
          }
        />
      )}
    </>
  );
}

interface StylesProps {
  chosen?: Chosen;
  cropping: Choosing;
  drawings: Drawn[];
  current?: Drawn;
  pick(drawn: Drawn): void;
}

export function Styles({ chosen, cropping, drawings, current, pick }: StylesProps): JSX.Element {
  const nameOfStyle = ({ style, colours }: Drawn): string =>
    style === 'exact' ? say('original') : colours && style !== 'photo' ? labelOf('colour') : sayName(style);
  return (
    <fieldset class="styles" aria-label={say('styles')}>
      {chosen && <SourceTile chosen={chosen} cropping={cropping} />}
      {drawings.map((drawn) => (
        <Button
          class="tile"
          title={say('count.squares', { count: countSpaces(drawn.mask) })}
          aria-pressed={drawn === current}
          onClick={() => pick(drawn)}
        >
          <Thumbnail cells={cellsOf(drawn)} />
          <span>{nameOfStyle(drawn)}</span>
        </Button>
      ))}
    </fieldset>
  );
}
