// The buttons that print, save or collect a result.
import type { ComponentProps, JSX } from 'preact';
import { engine } from '../../bridge/bridge.js';
import { download, print } from '../../bridge/output.js';
import type { FileKind } from '../../calls.js';
import { isSurprise, type PrintRequest } from '../../request.js';
import { addToPack } from '../state/pack.js';
import type { Collected } from '../state/parts.js';
import { Action } from './controls.js';
import type { OfResult } from './use-result.js';

type ActionProps = OfResult & Omit<ComponentProps<typeof Action>, 'act'>;
type SaveProps = ActionProps & { file: FileKind; always?: boolean };
type Act = (request: PrintRequest) => Promise<unknown>;

/** A button that is enabled while there are pages. */
export function ResultAction({ result: { request }, act, ...rest }: ActionProps & { act: Act }): JSX.Element {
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
