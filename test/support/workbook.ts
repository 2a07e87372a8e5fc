// The smallest Excel workbook that holds some rows.
import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cell(value, place) {
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;')}</t></is></c>`;
}

function sheet(rows) {
  const cells = (row, line) => row.map((value, i) => cell(value, `${String.fromCharCode(65 + i)}${line}`)).join('');
  const data = rows.map((row, i) => `<row r="${i + 1}">${cells(row, i + 1)}</row>`).join('');
  return `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`;
}

/** `tabs` has the rows of each by its name. `edit` may change the XML of each. */
export function workbook(tabs, edit = (xml) => xml) {
  const each = (write) => Object.keys(tabs).map(write).join('');
  const sheets = each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`);
  const links = each(
    (_, i) => `<Relationship Id="r${i}" Type="${RELATIONS}/worksheet" Target="worksheets/s${i}.xml"/>`,
  );
  const parts = [
    ['xl/workbook.xml', `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${sheets}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links}</Relationships>`],
    ...Object.values(tabs).map((rows, i) => [`xl/worksheets/s${i}.xml`, edit(sheet(rows))]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])));
}
