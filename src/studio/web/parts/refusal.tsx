// Says why there is no page, and always has a button: for settings that have been tried and work, or else a way back.
import type { JSX } from 'preact';
import type { Fields } from '../../../core/fields.js';
import type { Notice } from '../../../core/notice.js';
import { engine } from '../../bridge/bridge.js';
import type { GameSettings, PrintRequest, PrintSettings, Words } from '../../request.js';
import type { Way } from '../state/message.js';
import { useReply } from '../state/replies.js';
import { partOf, update } from '../state/work.js';
import { capitalised, describeChange, differences, inPageWords, say } from '../words.js';
import { Button } from './controls.js';

export interface Obstacle {
  title: string;
  reason: Notice | string;
  /** Left out where no setting is to blame. */
  request?: PrintRequest;
}

export interface Ways {
  /** Only the settings that differ. One that is to be unset is there, as undefined. Left out if none can change. */
  apply?(game: Partial<GameSettings>, words: Words): void;
  otherwise: Way;
}

const optionsOf = ({ game, words, page }: PrintSettings): Fields => ({ ...game, ...words, ...page });

interface RefusalProps {
  obstacle: Obstacle;
  /** Whether the work has changed since. */
  outdated: boolean;
  ways: Ways;
  retry(): void;
  onTake(): void;
}

export function Refusal({ obstacle, outdated, ways, retry, onTake }: RefusalProps): JSX.Element {
  const { title, reason } = obstacle;
  const request = ways.apply && obstacle.request;
  const search = useReply(outdated ? undefined : request, engine.wayOut);
  const found = search.busy ? undefined : search.reply;
  const change = request && found ? describeChange(optionsOf(request), optionsOf(found)) : '';
  const wayOn = (): Way => {
    if (request && (outdated || search.busy)) return { label: say('looking-for-settings-that-work'), take() {} };
    if (!request || !found) return search.refusal ? { label: say('try-again'), take: retry } : ways.otherwise;
    const apply = (): void => {
      ways.apply?.(differences(request.game, found.game), differences(request.words, found.words));
      update(partOf('page'), found.page);
    };
    return change ? { label: say('make-that-change'), take: apply } : { label: say('try-again'), take: retry };
  };
  const { label, take } = wayOn();
  const press = (): void => {
    onTake();
    take();
  };
  const words = inPageWords(reason);
  return (
    <div class="refusal">
      <h3>{title}</h3>
      {/* A file's name keeps its small letter. */}
      <p role="alert">{/^\S+: /.test(words) ? words : capitalised(words)}</p>
      <p class="change" role="status">
        {change}
      </p>
      <Button class="primary" aria-busy={search.busy} onClick={press}>
        {label}
      </Button>
    </div>
  );
}
