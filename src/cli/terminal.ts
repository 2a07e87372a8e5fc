// Where a command's words go: results to stdout, and everything else to stderr.
import { asInputProblem, type DicepressError } from '../core/errors.js';
import type { Notice } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';

// A file's name or a puzzle's title must not be able to steer the terminal.
const withoutControls = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, ' ');
// JSON.stringify escapes only the controls below the space.
const jsonOf = (value: object): string =>
  JSON.stringify(value).replace(
    /[\p{Cc}\u2028\u2029]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
/** A run shorter than this shows no bar. */
const BAR_DELAY_MS = 400;

export class Terminal {
  json = false;
  /** 1 once a bad input has been reported. */
  exitCode = 0;
  /** Whoever was reading the results has gone, as `head` does. stdout itself forgets that after each failed write. */
  closed = false;

  /** A result, as JSON with `--json` and otherwise as text, if it has any. */
  result(value: object, text?: () => string): void {
    if (this.json) this.#print(jsonOf(value));
    else if (text) this.#print(withoutControls(text()));
  }

  /** Text for people. With `--json` it goes to stderr, to keep stdout for programs. */
  summary(text: string): void {
    if (this.json) this.notice(text);
    else this.#print(withoutControls(text));
  }

  /** Lines that colour themselves, and so must hold nothing that a user wrote. With `--json` they are left out. */
  drawing(text: string): void {
    if (!this.json) this.#print(text);
  }

  notice(text: string): void {
    process.stderr.write(`${withoutControls(text)}\n`);
  }

  advise(advice: readonly Notice[], problems: readonly DicepressError[] = []): void {
    for (const problem of problems) this.problem(problem);
    for (const told of advice) this.notice(sentenceOf(told));
  }

  problem(error: DicepressError): void {
    this.notice(`dicepress: ${error.message.replaceAll('\n', ' ')}`);
    const { excerpt } = error.notice.values;
    if (typeof excerpt === 'string') this.notice(excerpt);
    this.exitCode = error.kind === 'usage' ? 2 : Math.max(1, this.exitCode);
  }

  /** Does the work for one of several inputs. If the input is bad, that is reported and the run goes on. */
  async attempt(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.problem(asInputProblem(error));
    }
  }

  /** Runs `work` with a progress bar, if stderr is a terminal and the work turns out to be long. */
  async withProgress<Result>(
    label: string,
    work: (update: (done: number, total: number) => void) => Promise<Result>,
  ): Promise<Result> {
    if (!process.stderr.isTTY) return work(() => {});
    const { SingleBar, Presets } = (await import('cli-progress')).default;
    const format = `${label} {bar} {value}/{total}`;
    const bar = new SingleBar({ format, clearOnComplete: true, barsize: 30, linewrap: true }, Presets.shades_classic);
    const showFrom = Date.now() + BAR_DELAY_MS;
    try {
      return await work((done, total) => {
        if (bar.isActive) bar.update(done);
        else if (Date.now() >= showFrom) bar.start(total, done);
      });
    } finally {
      bar.stop();
    }
  }

  #print(text: string): void {
    if (this.closed) return;
    process.stdout.write(`${text}\n`, (error) => {
      if (error) this.closed = true;
    });
  }
}
