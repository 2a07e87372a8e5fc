// Advice on many sheets, which is alike enough to be summed up.
import { type Notice, notice } from '../core/notice.js';
import { counted } from '../core/text.js';

/** By the code of the advice. Any other is about making room. */
const SUMMARIES: Record<string, [code: string, template: string]> = {
  cramped: ['many-cramped', 'With one number a square, {count} of {sheets} came out cramped; {settings}.'],
  'odds-missed': ['many-odds-missed', '{count} of {sheets} missed the odds. For example: {example}'],
  'easy-for-hard': ['many-easy-for-hard', '{count} of {sheets} came out too easy. For example: {example}'],
};
const MADE_ROOM = ['made-room', '{count} of {sheets} made room for the picture. For example: {example}'];

/** `advice` has a list for each sheet that was generated, out of so many `sheets`. */
export function summedUp(advice: readonly (readonly Notice[])[], sheets: number): Notice[] {
  return [MADE_ROOM, ...Object.values(SUMMARIES)].flatMap((summary) => {
    const found = advice.flatMap((told) => told.find(({ code }) => (SUMMARIES[code] ?? MADE_ROOM) === summary) ?? []);
    const [example] = found;
    if (!example) return [];
    const { settings, inManifest } = example;
    const values = { count: found.length, sheets: counted(sheets, 'sheet'), example };
    return { ...notice(summary[0], summary[1], values, { settings }), ...(inManifest && { inManifest }) };
  });
}

/** For sheets that were made in several groups, but are handed out as one set of so many `sheets`. */
export function withSummariesJoined(advice: Notice[], sheets: number): Notice[] {
  return [MADE_ROOM, ...Object.values(SUMMARIES)].reduce((told, [code]) => {
    const alike = told.filter((one) => one.code === code);
    if (alike.length === 0) return told;
    const count = alike.reduce((sum, { values }) => sum + Number(values.count), 0);
    const values = { ...alike[0].values, count, sheets: counted(sheets, 'sheet') };
    return [...told.filter((one) => one.code !== code), { ...alike[0], values }];
  }, advice);
}

const MOST_REPEATS = 3;
const ON_PICTURES = {
  'no-name': ['no-names', '{count} pictures have no answer. For example: {example}'],
  'photo-on-one-sheet': ['many-photos', '{count} pictures are photos. For example: {example}'],
};

/** A folder from a camera would otherwise have the same notices for every file. */
export function withRepeatsSummedUp(advice: Notice[]): Notice[] {
  return Object.entries(ON_PICTURES).reduce((told, [each, [code, template]]) => {
    const alike = told.filter((one) => one.code === each);
    if (alike.length <= MOST_REPEATS) return told;
    const [example] = alike;
    const summary = notice(code, template, { count: alike.length, example });
    return [...told.filter((one) => one.code !== each), { ...summary, inManifest: example.inManifest }];
  }, advice);
}
