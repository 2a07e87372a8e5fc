// Advice on many sheets, which is alike enough to be summed up.
import { type Notice, type NoticeKey, notice } from '../core/notice.js';

/** By the code of the advice. Any other is about making room. */
const SUMMARIES: Record<string, NoticeKey> = {
  'odds-missed': 'many-odds-missed',
  'easy-for-hard': 'many-easy-for-hard',
};
const MADE_ROOM: NoticeKey = 'made-room';

/** `advice` has a list for each sheet that was generated, out of so many `sheets`. */
export function summedUp(advice: readonly (readonly Notice[])[], sheets: number): Notice[] {
  return [MADE_ROOM, ...Object.values(SUMMARIES)].flatMap((summary) => {
    const found = advice.flatMap((told) => told.find(({ code }) => (SUMMARIES[code] ?? MADE_ROOM) === summary) ?? []);
    const [example] = found;
    if (!example) return [];
    const { settings, inManifest } = example;
    const values = { count: found.length, sheets: notice('sheets', { count: sheets }), example };
    return { ...notice(summary, values, { settings }), ...(inManifest && { inManifest }) };
  });
}

const MOST_REPEATS = 3;

/** A folder from a camera would otherwise have the same notices for every file. Each of `advice` is for one sheet. */
export function withRepeatsSummedUp(advice: Notice[]): Notice[] {
  const groups = new Map<string, Notice[]>();
  for (const told of advice) {
    const isGeneral = ['no-effect', 'no-name', 'unseen-photo'].includes(told.code);
    const key = JSON.stringify(isGeneral ? [told.code, told.option, told.values] : told);
    if (!groups.get(key)?.push(told)) groups.set(key, [told]);
  }
  return [...groups.values()].flatMap((alike) => {
    const [example, count] = [alike[0], alike.length];
    const { code, option, values, inManifest } = example;
    if (code === 'no-effect' && count > 1)
      return { ...notice('no-effect.many', { ...values, count }, { option }), inManifest };
    if (code === 'unseen-photo' && count > 1) return notice('unseen-photo.many', { count });
    if (code !== 'no-name') return example;
    return count > MOST_REPEATS ? { ...notice('no-names', { count, example }), inManifest } : alike;
  });
}
