// The page: its header, and the screen that the address names.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Workbench } from './bench/workbench.js';
import { PackDialog } from './pack/dialog.js';
import { Button, Dropdown, type Offers } from './parts/controls.js';
import { Message } from './parts/dialog.js';
import { Icon, type IconName } from './parts/icon.js';
import { UnaskedList } from './printed/kept.js';
import { PrintedScreen } from './printed/screen.js';
import { Home, OFFERS } from './start/home.js';
import { QuickScreen } from './start/quick-screen.js';
import { HOME, PRINTED, screen, WORKBENCH } from './state/screen.js';
import { choices, fieldOf, partOf, work } from './state/work.js';
import { languageName, say } from './words.js';

const LOGO = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;

function Header({ current }: { current: string }): JSX.Element {
  const [showsPack, showPack] = useState(false);
  const languages = useMemo((): Offers<string> => choices.languages.map((code) => [code, languageName(code)]), []);
  const link = (name: string, icon: IconName, label: string): JSX.Element => (
    <a href={`#${name}`} aria-current={name === current ? 'page' : undefined}>
      <Icon name={icon} />
      {label}
    </a>
  );
  return (
    <>
      <header>
        <h1 translate={false}>
          <a href={`#${HOME}`}>
            <img src={LOGO} alt="" width="28" height="28" />
            dicepress <span>studio</span>
          </a>
        </h1>
        <nav>
          {link(HOME, 'home', say('start'))}
          {link(PRINTED, 'print', say('printed'))}
          {link(WORKBENCH, 'pen', say('workbench'))}
          <Button id="open-pack" icon="book" aria-haspopup="dialog" onClick={() => showPack(true)}>
            {say('pack')}{' '}
            <b id="pack-count" class="badge">
              {work.pack.length}
            </b>
          </Button>
        </nav>
        <div id="language">
          <Dropdown label={say('language')} bound={fieldOf(partOf('page'), 'lang')} offers={languages} />
        </div>
      </header>
      {showsPack && <PackDialog onClose={() => showPack(false)} />}
    </>
  );
}

export function App(): JSX.Element {
  const offer = OFFERS.find(({ name }) => name === screen.value);
  const current = offer?.name ?? [WORKBENCH, PRINTED].find((name) => name === screen.value) ?? HOME;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const hasMoved = document.body.dataset.screen !== undefined;
    document.body.dataset.screen = current;
    if (!hasMoved) return;
    scrollTo(0, 0);
    main.current?.querySelector('h2')?.focus({ preventScroll: true });
  }, [current]);
  return (
    <>
      <Header current={current} />
      <UnaskedList />
      <main ref={main}>
        {current === HOME && <Home />}
        {current === PRINTED && <PrintedScreen />}
        {current === WORKBENCH && <Workbench />}
        {offer && <QuickScreen key={current} offer={offer} />}
      </main>
      <Message />
    </>
  );
}
