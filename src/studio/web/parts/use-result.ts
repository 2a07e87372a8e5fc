// What a request makes, as the engine last told it.
import { useState } from 'preact/hooks';
import { engine } from '../../bridge/bridge.js';
import type { Part, Preview } from '../../calls.js';
import type { PrintRequest } from '../../request.js';
import { TYPING_MS, useReply } from '../state/replies.js';
import { say } from '../words.js';
import type { Obstacle } from './refusal.js';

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

export type OfResult = { result: Result };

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
