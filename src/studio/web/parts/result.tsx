// The one view of what a request makes: its pages to leaf through, and its advice.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Notice } from '../../../core/notice.js';
import { print, printable } from '../../bridge/output.js';
import { wayElsewhere } from '../state/elsewhere.js';
import type { Origin } from '../state/parts.js';
import { inPageWords, say } from '../words.js';
import { Button } from './controls.js';
import { openDialogs } from './dialog.js';
import type { IconName } from './icon.js';
import { Refusal, type Ways } from './refusal.js';
import { ResultAction } from './result-buttons.js';
import type { OfResult, Result } from './use-result.js';

const IN_SIGHT = 0.9;

const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Offers a request to the browser's own Print command, for as long as its pages are in front. */
function usePrintable({ request, busy }: Result, inDialog = false): void {
  const offered = request && (inDialog || openDialogs.value.length === 0) ? { request, isMade: !busy } : undefined;
  useLayoutEffect(() => {
    if (offered) printable.value = offered;
    return () => {
      if (printable.value === offered) printable.value = undefined;
    };
  }, [JSON.stringify(offered)]);
}

/** In a narrow window, a bar that shows the page whenever its desk is scrolled out of sight. */
function Dock({
  result,
  desk,
  note,
}: OfResult & { desk: { current: HTMLElement | null }; note?: string }): JSX.Element {
  const { preview, obstacle } = result;
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setInSight(entries[entries.length - 1].intersectionRatio >= IN_SIGHT),
      { threshold: IN_SIGHT },
    );
    if (desk.current) observer.observe(desk.current);
    return () => observer.disconnect();
  }, [desk]);
  const show = (): void => {
    desk.current?.scrollIntoView({ block: 'center' });
    desk.current?.focus({ preventScroll: true });
  };
  return (
    <div id="dock" hidden={inSight}>
      <Button id="dock-show" onClick={show}>
        {preview && <img id="dock-page" alt="" src={svgUrl(preview.svg)} />}
        <span>
          <b>{say('see-the-page')}</b>
          <span id="dock-note" class="hint">
            {preview ? (note ?? say('count.pages', { count: preview.pages })) : obstacle?.title}
          </span>
        </span>
      </Button>
      <ResultAction id="dock-print" class="primary" icon="print" text="print" result={result} act={print} />
    </div>
  );
}

interface PagesProps extends OfResult {
  ways: Ways;
  inDialog?: boolean;
  /** In place of the page's number, for those who cannot see it. */
  alt?: string;
  /** In the dock, in place of the count of pages. */
  note?: string;
  /** In place of the page. */
  children?: ComponentChildren;
}

export function Pages({ result, ways, inDialog, alt, note, children }: PagesProps): JSX.Element {
  usePrintable(result, inDialog);
  const { preview, obstacle, busy, turnTo, retry } = result;
  const { page = 0, pages = 1 } = preview ?? {};
  const place = say('page-page-of-pages', { page: page + 1, pages });
  const turner = (icon: IconName, label: string, to: number): JSX.Element => (
    <Button icon={icon} label={label} aria-disabled={to === page} onClick={() => turnTo(to)} />
  );
  const desk = useRef<HTMLDivElement>(null);
  return (
    <div class="pages" aria-busy={busy}>
      <div id={inDialog ? undefined : 'desk'} class="desk" tabIndex={-1} ref={desk}>
        {preview &&
          (children || <img id={inDialog ? undefined : 'preview'} src={svgUrl(preview.svg)} alt={alt ?? place} />)}
        {/* Its button goes once it has been pressed, and the focus must not go with it. */}
        {obstacle && (
          <Refusal
            obstacle={obstacle}
            outdated={busy}
            ways={ways}
            retry={retry}
            onTake={() => desk.current?.focus({ preventScroll: true })}
          />
        )}
      </div>
      {pages > 1 && (
        <div class="pager">
          {turner('left', say('previous-page'), Math.max(page - 1, 0))}
          <span role="status">{place}</span>
          {turner('right', say('next-page'), Math.min(page + 1, pages - 1))}
        </div>
      )}
      {!inDialog && <Dock result={result} desk={desk} note={note} />}
    </div>
  );
}

/** With the picture that it is about, advice to go to another screen comes with a button. */
export function Advice({ id, advice = [], origin }: { id?: string; advice?: Notice[]; origin?: Origin }): JSX.Element {
  const way = origin && advice.map((told) => wayElsewhere(told, origin)).find(Boolean);
  return (
    <div id={id} class="notice" role="status">
      {advice.length > 0 && <p>{[...new Set(advice.map(inPageWords))].join(' ')}</p>}
      {way && (
        <Button class="small" onClick={way.take}>
          {way.label}
        </Button>
      )}
    </div>
  );
}
