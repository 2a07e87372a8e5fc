// Says in plain words why data does not fit a zod schema. Import it only where zod is loaded anyway.

import type { z } from 'zod';
import { type Clause, clauses, type Notice, notice } from './notice.js';
import { nearestNames } from './suggest.js';
import { describeValue, shortened } from './text.js';

export type DataPath = readonly PropertyKey[];

export interface SchemaProblem {
  path: DataPath;
  /** What is wrong at the path and what belongs there: a sentence without its subject. */
  complaint: Notice;
}

const MOST_PROBLEMS = 10;
const MOST_LISTED_KEYS = 30;

const TYPE_NAMES: Record<string, Clause> = {
  string: notice('text'),
  number: notice('a-number'),
  int: notice('a-whole-number'),
  boolean: notice('true-or-false'),
  array: notice('a-list'),
  tuple: notice('a-list'),
  object: notice('a-set-of-keys'),
  record: notice('a-set-of-keys'),
};

/** `pictures[2].style`, counting from 1 as people do. */
export function describePath(path: DataPath): string {
  return path
    .map((key, i) => (typeof key === 'number' ? `[${key + 1}]` : `${i ? '.' : ''}${shortened(String(key))}`))
    .join('');
}

/** The keys that an object at `path` may have, seen through optional values, pipes, lists and unions. */
function keysAt(schema: z.core.$ZodType | undefined, path: DataPath): string[] {
  const def = (schema as z.core.$ZodTypes | undefined)?._zod.def;
  if (!def) return [];
  if ('innerType' in def) return keysAt(def.innerType, path);
  if (def.type === 'pipe') return [...keysAt(def.in, path), ...keysAt(def.out, path)];
  if (def.type === 'union') return def.options.flatMap((option) => keysAt(option, path));
  if (def.type === 'array') return keysAt(def.element, path.slice(1));
  if (def.type === 'record') return keysAt(def.valueType, path.slice(1));
  if (def.type !== 'object') return [];
  return path.length ? keysAt(def.shape[String(path[0])], path.slice(1)) : Object.keys(def.shape);
}

/** A key that is right in another place, such as a picture's option at the top of a manifest, is sent there. */
function insteadOfKey(key: string, schema: z.core.$ZodType, path: DataPath): Notice {
  const known = [...new Set(keysAt(schema, path))];
  const inner = known.find((outer) => keysAt(schema, [...path, outer]).includes(key));
  if (inner) return notice('put-it-under', { key: inner });
  if (path.length > 0 && keysAt(schema, []).includes(key)) return notice('put-it-on-top');
  const [nearest] = nearestNames(key, known, 1);
  if (nearest) return notice('did-you-mean-key', { key: nearest });
  const listed = known.filter((name) => !name.startsWith('$'));
  return notice('use-one-of', {
    names: clauses(listed.length > MOST_LISTED_KEYS ? [...listed.slice(0, 3), notice('another-key')] : listed, 'or'),
  });
}

export function mustBe(value: unknown, wanted: Clause): Notice {
  return value === undefined
    ? notice('is-missing', { wanted })
    : notice('is-wrong', { value: describeValue(value), wanted });
}

/** For a refinement: what it wants, such as "a colour like #1a2b3c". */
export const wanting = (wanted: Clause): { params: { wanted: Clause } } => ({ params: { wanted } });

function sizeComplaint(input: unknown, bound: Clause): Notice {
  if (Array.isArray(input)) return notice('wrong-length', { count: input.length, bound });
  if (typeof input === 'string') return notice('wrong-length.text', { count: input.length, bound });
  return mustBe(input, bound);
}

/** Causes come first: a file of another kind or version has unknown keys, and a misspelt key leaves one missing. */
function foremost(issues: z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  const rank = ({ code, path }: z.core.$ZodIssue): number =>
    path[0] === 'format' || path[0] === 'version' ? 2 : Number(code === 'unrecognized_keys');
  return issues.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_PROBLEMS);
}

function problemsOf(issue: z.core.$ZodIssue, schema: z.core.$ZodType, parent: DataPath): SchemaProblem[] {
  const path = [...parent, ...issue.path];
  const saying = (complaint: Notice): SchemaProblem[] => [{ path, complaint }];
  const wants = (wanted: Clause): SchemaProblem[] => saying(mustBe(issue.input, wanted));
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.slice(0, MOST_PROBLEMS).map((key) => {
        return { path: [...path, key], complaint: notice('unknown-key', { wayOut: insteadOfKey(key, schema, path) }) };
      });
    case 'invalid_union': {
      // The option of the right type has the telling complaint.
      const fitting = issue.errors.find(([first]) => first.path.length > 0 || first.code !== 'invalid_type');
      if (fitting) return foremost(fitting).flatMap((inner) => problemsOf(inner, schema, path));
      const types = issue.errors.map(([first]) => TYPE_NAMES[(first as z.core.$ZodIssueInvalidType).expected]);
      const wanted = new Set(types);
      // Where a number is taken as text, it need not be offered.
      if (wanted.has(TYPE_NAMES.string)) wanted.delete(TYPE_NAMES.number);
      return wants(clauses([...wanted], 'or'));
    }
    case 'invalid_type':
      return wants(TYPE_NAMES[issue.expected] ?? issue.expected);
    case 'invalid_value':
      return wants(clauses(issue.values.map(describeValue), 'or'));
    case 'too_small':
      return saying(
        sizeComplaint(
          issue.input,
          issue.exact ? `${issue.minimum}` : notice('at-least', { least: `${issue.minimum}` }),
        ),
      );
    case 'too_big':
      return saying(
        sizeComplaint(issue.input, issue.exact ? `${issue.maximum}` : notice('at-most', { most: `${issue.maximum}` })),
      );
    default:
      return wants((issue.code === 'custom' && issue.params?.wanted) || issue.message);
  }
}

export function matchSchema<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { data: z.output<Schema>; problems?: undefined } | { data?: undefined; problems: SchemaProblem[] } {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { data: result.data };
  return { problems: foremost(result.error.issues).flatMap((issue) => problemsOf(issue, schema, [])) };
}

export const complaintAbout = (place: Clause, complaint: Notice): Notice => notice('bad-data', { place, complaint });

/** For callers with no better name for the place than its path. */
export function problemNotice({ path, complaint }: SchemaProblem): Notice {
  return complaintAbout(path.length ? `"${describePath(path)}"` : notice('the-content'), complaint);
}
