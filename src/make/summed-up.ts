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

/** For sheets that were made in several groups, but are handed out as one set of so many `sheets`. */
export function withSummariesJoined(advice: Notice[], sheets: number): Notice[] {
  return [MADE_ROOM, ...Object.values(SUMMARIES)].reduce((told, code) => {
    const alike = told.filter((one) => one.code === code);
    if (alike.length === 0) return told;
    const count = alike.reduce((sum, { values }) => sum + Number(values.count), 0);
    const values = { ...alike[0].values, count, sheets: notice('sheets', { count: sheets }) };
    return [...told.filter((one) => one.code !== code), { ...alike[0], values }];
  }, advice);
}

const MOST_REPEATS = 3;
const ON_PICTURES: Record<string, NoticeKey> = { 'no-name': 'no-names', 'photo-on-one-sheet': 'many-photos' };

/** A folder from a camera would otherwise have the same notices for every file. */
export function withRepeatsSummedUp(advice: Notice[]): Notice[] {
  return Object.entries(ON_PICTURES).reduce((told, [each, code]) => {
    const alike = told.filter((one) => one.code === each);
    if (alike.length <= MOST_REPEATS) return told;
    const [example] = alike;
    const summary = notice(code, { count: alike.length, example });
    return [...told.filter((one) => one.code !== each), { ...summary, inManifest: example.inManifest }];
  }, advice);
}
