// A table as spreadsheets save it and as people type it, to rows of fields.

import { type CsvError, parse } from 'csv-parse/browser/esm/sync';
import { badInput } from '../core/errors.js';
import { atLine } from '../core/notice.js';
import { singleLine } from '../core/text.js';

export interface CsvRow {
  /** In the file, from 1. */
  line: number;
  fields: string[];
}

/** The less likely that a sign is part of a field, the earlier it comes. */
const SEPARATORS = ['\t', ';', '|', ','];
const EXCEL_SEPARATOR = /^"?sep=(.)"?[^\n]*/i;
const QUOTED = /"[^"]*"/g;
/** A separator must be on this share of as many lines as the commonest is. */
const COMMON_ENOUGH = 0.6;
const LINED_UP = / {2,}(?=\S)/;

function separatorOf(text: string): string | undefined {
  const lines = text.replace(QUOTED, '').split('\n');
  const counts = SEPARATORS.map((sign) => lines.filter((line) => line.includes(sign)).length);
  const most = Math.max(...counts);
  return most > 0 ? SEPARATORS.find((_, i) => counts[i] >= COMMON_ENOUGH * most) : undefined;
}

/** Columns that were lined up with spaces. Two spaces in the odd line are only a slip. */
function withSpacesAsTabs(text: string): string {
  const lines = text.split('\n').map((line) => line.trim());
  const filled = lines.filter(Boolean);
  const isTable = filled.length > 1 && filled.filter((line) => LINED_UP.test(line)).length > filled.length / 2;
  return isTable ? lines.map((line) => line.split(LINED_UP).join('\t')).join('\n') : text;
}

/** Without what spreadsheets put round a value to keep it as text, or the curly quotes of a word processor. */
function plainField(field: string): string {
  return singleLine(field).replace(/^(?:="(.*)"|[“„](.*)[”“]|'(\d+))$/, '$1$2$3');
}

/** Rows with nothing in them are kept, as they part a title from what follows. `name` is for messages. */
export function parseCsv(whole: string, name: string, mayMend = true): CsvRow[] {
  const stated = EXCEL_SEPARATOR.exec(whole);
  const body = stated ? whole.slice(stated[0].length) : whole;
  const separator = stated?.[1] ?? separatorOf(body);
  const rows: CsvRow[] = [];
  let line = 1;
  try {
    parse(
      (separator ? body : withSpacesAsTabs(body)).replace(/(^|[\t;|,]) +"(?!"[^\t;|,\n])|" +(?=[\t;|,]|$)/gm, '$1"'),
      {
        delimiter: separator ?? '\t',
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        on_record: (fields, { lines }) => {
          rows.push({ line, fields: fields.map(plainField) });
          line = lines + 1;
          return undefined;
        },
      },
    );
  } catch (error) {
    if ((error as CsvError).code !== 'CSV_QUOTE_NOT_CLOSED') throw error;
    if (mayMend) {
      // A quotation mark that is never closed is a slip.
      const lines = whole.split('\n');
      return parseCsv(
        lines.with(line - 1, lines[line - 1].replace(/(^|[\t;|,] *)"(?=[^"]*$)/, '$1')).join('\n'),
        name,
        false,
      );
    }
    throw badInput(atLine(name, line), 'open-quote');
  }
  return rows;
}

/** With tabs between the fields, as a spreadsheet copies them. */
export function formatCsv(rows: readonly (readonly string[])[]): string {
  const quoted = (field: string): string => (/[",;|]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field);
  return rows.map((fields) => `${fields.map((field) => quoted(singleLine(field))).join('\t')}\n`).join('');
}
