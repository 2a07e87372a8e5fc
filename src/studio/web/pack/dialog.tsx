// The dialog for the pack: its puzzles, what else it holds, its pages and its downloads.
import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { freshSeed } from '../../../core/random.js';
import { PACK_LIMIT } from '../../request.js';
import { chooseFile } from '../parts/chooser.js';
import { Command } from '../parts/command.js';
import { Button, CheckBox, type Defaulted, Dropdown, NumberBox, type Offers, TextBox } from '../parts/controls.js';
import { Dialog } from '../parts/dialog.js';
import { useFiles } from '../parts/files.js';
import type { Ways } from '../parts/refusal.js';
import { Advice, Pages } from '../parts/result.js';
import { PrintAndDownload, SaveButton } from '../parts/result-buttons.js';
import { PaperAndTemplate, Seed } from '../parts/settings.js';
import { useResult } from '../parts/use-result.js';
import { PlayButton } from '../play/play.js';
import { benchManner, startChosen } from '../state/bench.js';
import { showProblem } from '../state/message.js';
import type { Chosen } from '../state/pictures.js';
import { packRequest } from '../state/requests.js';
import { goTo, WORKBENCH } from '../state/screen.js';
import { type Bound, fieldOf, partOf, update, work } from '../state/work.js';
import { say } from '../words.js';
import { PackList } from './list.js';

const booklet = partOf('booklet');

function orElse<Value>(bound: Defaulted<Value>, unset: Value): Bound<Value | undefined> {
  return { get: () => bound.get() ?? unset, set: (value) => bound.set(value ?? unset) };
}

export function PackDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { tens, challenges, title, seed } = work.booklet;
  const isEmpty = work.pack.length + tens + challenges === 0;
  const result = useResult(
    isEmpty ? { title: say('no-pages-yet'), reason: say('add-a-puzzle-or-some') } : packRequest(),
  );
  const offerWorkbench = (chosen: Chosen): void => {
    const take = (): void => {
      onClose();
      startChosen(chosen);
      goTo(WORKBENCH);
    };
    showProblem(say('pack-takes-puzzles'), { label: say('to-workbench'), take });
  };
  useFiles((file) => chooseFile(file, { manner: benchManner(), use: offerWorkbench, intoPack: true }));
  const ways: Ways = {
    apply: (game, words) =>
      update(booklet, { title: 'title' in words ? (words.title ?? '') : title, seed: game.seed ?? seed }),
    otherwise: {
      label: say('change-it'),
      take: () => document.querySelector<HTMLElement>('#pack :is(.remove, [type=number])')?.focus(),
    },
  };
  const orders: Offers<'level' | 'given'> = [
    ['level', say('easiest-first')],
    ['given', say('my-own')],
  ];
  return (
    <Dialog id="pack" title={say('your-pack')} onClose={onClose}>
      <div class="halves">
        <div class="stack">
          <PackList onOpen={onClose} />
          <div class="pair">
            <TextBox
              label={say('title-of-the-pack')}
              bound={orElse(fieldOf(booklet, 'title'), '')}
              maxLength={LIMITS.titleCharacters}
              placeholder={say('dice-puzzles')}
            />
            <Dropdown label={say('order')} bound={orElse(fieldOf(booklet, 'order'), 'level')} offers={orders} />
            <NumberBox label={say('sums-of-ten-scorecards')} bound={fieldOf(booklet, 'tens')} max={PACK_LIMIT} />
            <NumberBox label={say('sums-of-ten-challenges')} bound={fieldOf(booklet, 'challenges')} max={PACK_LIMIT} />
            <Seed seed={fieldOf(booklet, 'seed')} />
            <Button icon="die" onClick={() => update(booklet, { seed: freshSeed() })} text="new-cards" />
          </div>
          <PaperAndTemplate />
          <div class="checks">
            <CheckBox label={say('cover-contents')} bound={orElse(fieldOf(booklet, 'cover'), true)} />
            <CheckBox label={say('include-the-rules')} bound={fieldOf(booklet, 'rules')} />
            <CheckBox label={say('answers-at-the-back')} bound={fieldOf(booklet, 'answers')} />
          </div>
        </div>
        <div class="stack">
          <Pages result={result} ways={ways} inDialog />
          <Advice advice={result.preview?.advice} />
          <div class="actions">
            <PrintAndDownload result={result} />
            <SaveButton result={result} file="picture-credits" text="picture-credits" />
            <SaveButton result={result} file="puzzles" text="puzzles" />
            <PlayButton result={result} secret={work.pack.some(({ secret }) => secret)} />
          </div>
        </div>
      </div>
      <Command result={result} />
    </Dialog>
  );
}
