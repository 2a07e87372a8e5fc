// The first screen.
import type { JSX } from 'preact';
import { Icon } from '../parts/icon.js';
import { WhoIsPlaying } from '../parts/players.js';
import { Thumbnail } from '../parts/thumbnail.js';
import { LearnButton } from '../play/play.js';
import { cellsOf } from '../state/cell-edits.js';
import { reseed, settingsOf, whoIsPlaying } from '../state/quick.js';
import { PRINTED, WORKBENCH } from '../state/screen.js';
import { work } from '../state/work.js';
import { say } from '../words.js';
import { SheetInPlay } from './art.js';
import { CLASS_SET } from './class.js';
import { BOOKLET_OFFER, CARDS, RULES, SURPRISE_OFFER, YOUNG_CHILD_OFFER } from './from-gallery.js';
import { MURAL_OFFER, MY_PICTURE_OFFER } from './from-picture.js';
import type { Offer } from './quick-screen.js';

export const OFFERS = [
  SURPRISE_OFFER,
  YOUNG_CHILD_OFFER,
  MY_PICTURE_OFFER,
  MURAL_OFFER,
  CARDS,
  RULES,
  BOOKLET_OFFER,
  CLASS_SET,
];
const GROUNDS = ['#ece2fa', '#fff1c2', '#d9f1dc', '#d8eafb', '#ffe1dc', '#d9f1dc', '#d8eafb', '#fff1c2'];

/** Whoever comes back for more does not want the pages that they have printed already. */
function renew(offer: Offer): void {
  const quick = settingsOf(offer.name);
  if (quick.get().taken === quick.get().game.seed) reseed(quick);
}

export function Home(): JSX.Element {
  return (
    <div id="home">
      <div class="hero">
        <div>
          <h2 tabIndex={-1}>{say('roll-the-dice')}</h2>
          <p>{say('puzzles-to-print-and-play')}</p>
          <LearnButton />
          <section id="who" aria-labelledby="who-heading">
            <h3 id="who-heading">{say('who-is-playing')}</h3>
            <WhoIsPlaying who={whoIsPlaying} />
          </section>
        </div>
        <SheetInPlay />
      </div>
      <ul id="choices">
        {OFFERS.map((offer, i) => (
          <li key={offer.name} style={{ '--ground': GROUNDS[i] }}>
            <a class="card" href={`#${offer.name}`} onClick={() => renew(offer)}>
              <svg class="art" viewBox="0 0 160 100" aria-hidden="true">
                {offer.art()}
              </svg>
              <b>{say(offer.title)}</b>
              <span>{say(offer.blurb)}</span>
            </a>
          </li>
        ))}
      </ul>
      <a href={`#${WORKBENCH}`} id="bench-card" class="card">
        <Thumbnail cells={cellsOf(work)} />
        <span>
          <b>{say('the-workbench')}</b>
          {say('for-designers')}
        </span>
        <Icon name="right" />
      </a>
      <p class="hint">
        {say('your-pictures-and-names-never')}{' '}
        <a class="aside" href={`#${PRINTED}`}>
          {say('kept.title')}
        </a>
      </p>
    </div>
  );
}
