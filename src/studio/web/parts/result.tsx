// The one view of what a request makes: its pages to leaf through, its buttons, its advice and its command line.
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Notice } from '../../../core/notice.js';
import { engine } from '../../bridge/bridge.js';
import { download, print, printable } from '../../bridge/output.js';
import type { FileKind, Part, Preview } from '../../calls.js';
import { isSurprise, type PrintRequest } from '../../request.js';
import { wayElsewhere } from '../state/elsewhere.js';
import { showNews, showProblem } from '../state/message.js';
import { addToPack } from '../state/pack.js';
import type { Collected, Origin } from '../state/parts.js';
import { TYPING_MS, useReply } from '../state/replies.js';
import { inPageWords, say } from '../words.js';
import { Action, Button } from './controls.js';
import { openDialogs } from './dialog.js';
import type { IconName } from './icon.js';
import { type Obstacle, Refusal, type Ways } from './refusal.js';

const IN_SIGHT = 0.9;
/** A flag with a short value, which is kept on one line. */
const OPTION = /(--[a-z-]{1,16}(?: \w[\w-]{0,15})?)/;

export interface Result {
  /** As the work stands now. Left out while there is nothing to print. */
  request?: PrintRequest;
  /** While `busy`, it and the obstacle are those of the request before. */
  preview?: Preview;
  obstacle?: Obstacle;
  busy: boolean;
  turnTo(page: number): void;
  retry(): void;
}

/** `waiting` says that the request is about to change, as its picture is being drawn. */
export function useResult(
  wanted: PrintRequest | Obstacle,
  { waiting = false, part }: { waiting?: boolean; part?: Part } = {},
): Result {
  const [page, turnTo] = useState(0);
  const [tries, setTries] = useState(0);
  const request = 'content' in wanted ? wanted : undefined;
  const { reply, refusal, busy } = useReply(request && { request, part, page, tries }, engine.preview, TYPING_MS);
  return {
    request: waiting || (refusal && !busy) ? undefined : request,
    preview: reply,
    obstacle: 'content' in wanted ? refusal && { title: say('no-pages-yet'), reason: refusal, request } : wanted,
    busy: busy || waiting,
    turnTo,
    retry: () => setTries(tries + 1),
  };
}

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

type OfResult = { result: Result };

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

type ActionProps = OfResult & Omit<ComponentProps<typeof Action>, 'act'>;
type SaveProps = ActionProps & { file: FileKind; always?: boolean };
type Act = (request: PrintRequest) => Promise<unknown>;

/** A button that is enabled while there are pages. */
function ResultAction({ result: { request }, act, ...rest }: ActionProps & { act: Act }): JSX.Element {
  return <Action disabled={!request} act={async () => request && act(request)} {...rest} />;
}

export function PrintAndDownload({ id, result }: OfResult & { id?: string }): JSX.Element[] {
  return [
    <ResultAction class="primary print" icon="print" text="print" result={result} act={print} />,
    <SaveButton id={id} text="download-pdf" result={result} file="pages" />,
  ];
}

/** Unless it is `always` there, it is left out if the pages come with no such file. */
export function SaveButton({ file, always = file === 'pages', ...props }: SaveProps): JSX.Element | null {
  if (!always && !props.result.preview?.files.includes(file)) return null;
  return <ResultAction icon="save" act={(request) => download(request, file)} {...props} />;
}

/** `named` tells of the gallery picture that names a saved puzzle, and whether its answer is its own. */
export function CollectButton({ named, ...props }: ActionProps & { named?: Omit<Collected, 'saved'> }): JSX.Element {
  const collect = async (request: PrintRequest): Promise<void> => {
    const { content, words } = request;
    const picture = content.kind === 'sheet' ? content.picture : undefined;
    const source = picture?.kind === 'drawing' ? picture.builtIn?.source : undefined;
    const entry = { secret: isSurprise(content), source, ownAnswer: words.answer !== undefined, ...named };
    addToPack((await engine.keep(request)).sheets.map((saved) => ({ saved, ...entry })));
  };
  return <ResultAction icon="plus" act={collect} {...props} text="add-to-pack" />;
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

/** The command line that makes the same pages, with the download that it needs. */
export function Command({ id, result }: OfResult & { id?: string }): JSX.Element {
  const { line, needs } = result.preview?.command ?? {};
  const code = useRef<HTMLElement>(null);
  // An install puts no `dicepress` on the PATH.
  const command = line ? `npx ${line}` : '';
  // On a site without HTTPS there is no clipboard at all.
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(command);
      showNews(say('copied'));
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
      showProblem(say('the-browser-would-not-copy'));
    }
  };
  return (
    <div id={id} class={line ? 'command' : 'command vacant'}>
      <div class="between">
        <h3 class="hint">{say('the-same-from-the-command')}</h3>
        <Button class="link" onClick={copy} text="copy" />
      </div>
      <code ref={code}>{command.split(OPTION).map((part, i) => (i % 2 ? <span>{part}</span> : part))}</code>
      {needs && (
        <p class="hint">
          {say('it-needs-this-file-in')}{' '}
          <ResultAction class="link" result={result} act={(request) => download(request, 'input')}>
            {needs}
          </ResultAction>
        </p>
      )}
    </div>
  );
}
