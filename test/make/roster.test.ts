import { describe, expect, it } from 'vitest';
import { parseRoster } from '../../src/make/class/roster.js';
import { sittingsOf } from '../../src/make/class/tables.js';

const read = (text) => parseRoster(text, 'class.csv');
const short = (text) => read(text).children.map(({ name, table = '', level = '' }) => `${name}/${table}/${level}`);
const codes = (text) => read(text).advice.map(({ code }) => code);

const SEATED = ['Maya/1/easy', 'José/1/', 'Zoë/2/junior', 'Li/2/hard'];

describe('a class list with tables and levels', () => {
  it.each(
    Object.entries({
      plain: 'name,table,level\nMaya,1,easy\nJosé,1,\nZoë,2,junior\nLi,2,hard\n',
      'without headings': 'Maya,1,easy\nJosé,1\nZoë,2,junior\nLi,2,hard',
      'in another order': 'Level,Table,Student Name\neasy,1,Maya\n,1,José\njunior,2,Zoë\nhard,2,Li',
      'table first, without headings': '1,Maya,easy\n1,José,\n2,Zoë,junior\n2,Li,hard',
      'from German Excel':
        'sep=;\r\nVorname;Tisch;Stufe\r\nMaya;1,0;leicht\r\nJosé;1,0;\r\nZoë;2,0;Junior\r\nLi;2,0;schwer\r\n;;\r\n',
      'from Numbers': 'Table 1\nName,Table,Level,\nMaya,1,Easy,\nJosé,1,,\nZoë,2,Junior,\nLi,2,Hard,\n,,,',
      pasted: 'name\ttable\tlevel\nMaya\tTable 1\teasy\nJosé\ttable 1\t-\nZoë\t02\tjunior\nLi\t2.0\tHARD',
      'quoted and spaced':
        '"name", "table", "level"\n"Maya" , "1", "easy"\n José ,1, \n“Zoë”, ="2", junior\nLi, 2, hard',
      numbered: '1,Maya,1,easy\n2,José,1,\n3,Zoë,2,junior\n4,Li,2,hard',
      'in Markdown':
        '| name | table | level |\n|---|---|---|\n| Maya | 1 | easy |\n| José | 1 | |\n| Zoë | 2 | junior |\n| Li | 2 | hard |',
      'lined up': 'name   table  level\nMaya   1      easy\nJosé   1\nZoë    2      junior\nLi     2      hard',
      'with single spaces': 'name table level\nMaya 1 easy\nJosé 1\nZoë 2 junior\nLi (table 2) hard',
      'with dashes': 'Maya - 1 - easy\nJosé - 1\nZoë – 2 – junior\nLi - 2 - hard',
      'under its tables': 'Table 1\n- Maya, easy\n- José\n\nTable 2:\n1. Zoë, junior\n2. Li, hard',
      'with a slip in a heading': 'name,tabel,level\nMaya,1,easy\nJosé,1,\nZoë,2,junior\nLi,2,hard',
      'joined from two files': 'name,table,level\nMaya,1,easy\nJosé,1,\nname,table,level\nZoë,2,junior\nLi,2,hard',
    }),
  )('is read: %s', (_, text) => expect(short(text)).toEqual(SEATED));
});

describe('a list of names', () => {
  it.each([
    ['Maya\nLeo\n\nAnn Marie\n\nTom', ['Maya', 'Leo', 'Ann Marie', 'Tom']],
    ['Name\nMaya\nLeo', ['Maya', 'Leo']],
    ['Mesa\nLeo', ['Mesa', 'Leo']],
    ['# Mondays\n1) Maya\n2) Leo', ['Maya', 'Leo']],
    ['"Smith, John"\nRobert "Bob" Lee\n"Bo" O’Neil', ['Smith, John', 'Robert "Bob" Lee', '"Bo" O’Neil']],
    ['Smith, John\nLee, Ann', ['Smith, John', 'Lee, Ann']],
    ['Last name,First name\nSmith,John\nLee,Ann', ['John Smith', 'Ann Lee']],
    ['Name;Vorname\nMüller;Jan', ['Jan Müller']],
    ['Nombre,Apellidos\nAna,Ruiz Gil', ['Ana Ruiz Gil']],
    ['Child 1\nChild 2\nAna Mesa', ['Child 1', 'Child 2', 'Ana Mesa']],
    ['Maya\nMaya', ['Maya', 'Maya']],
  ])('keeps each name whole: %j', (text, names) => expect(short(text)).toEqual(names.map((name) => `${name}//`)));

  it('takes words that children share for tables', () => {
    expect(short('Maya,Owls\nLeo,Foxes\nAnn,owls\nTom,Foxes')).toEqual([
      'Maya/Owls/',
      'Leo/Foxes/',
      'Ann/owls/',
      'Tom/Foxes/',
    ]);
    expect(short('Table A: Maya, Leo and Ann\nTable B: Tom')).toEqual(['Maya/A/', 'Leo/A/', 'Ann/A/', 'Tom/B/']);
  });

  it.each([
    ['Class 3B\nMaya\nLeo', 'not-a-child'],
    ['Autumn term,,\n\nname,table\nMaya\nLeo', 'not-a-child'],
    ['name,table\nMaya\nLeo\nTotal,2', 'not-a-child'],
    ['name,birthday\nMaya,1 May\nLeo,2 May', 'columns-unused'],
    ['name,table\nMaya\n,4\nLeo', 'no-child'],
  ])('says what it passes over: %j', (text, code) => {
    expect(short(text)).toEqual(['Maya//', 'Leo//']);
    expect(codes(text)).toEqual([code]);
  });

  it.each([
    ['name,level\nMaya,easy\n\nLeo,nromal', /class\.csv, line 4: there is no level "nromal"; did you mean normal/],
    ['Maya,1,easy\nLeo,1,tricky', /line 2: .*use junior, easy, normal or hard/],
    ['Maya\n"Leo\nAnn', /line 2: a quotation mark/],
    ['Maya, Leo, Ann, Tom', /give each child a line/],
    ['name,table\nSmith, John,1', /line 2: .*more fields/],
    ['name,table\n', /has no names/],
    ['1,2\n3,4', /no column holds names/],
    [`name\n${'x'.repeat(81)}`, /line 2: a name has at most 80/],
  ])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));
});

describe('seating', () => {
  const seat = (text, usual = 'normal') =>
    sittingsOf(read(text).children, usual).map(
      ({ children, level }) => `${children.map(({ name }) => name).join('')} ${level}`,
    );

  it('follows the list, and plays each table at its easiest level', () => {
    const text = 'name,table,level\nA,2,hard\nB,1,hard\nC,,hard\nD,2,junior\nE,1,\nF,,';
    expect(seat(text)).toEqual(['AD junior', 'BE normal', 'C hard', 'F normal']);
    expect(seat(text, 'easy')).toEqual(['AD junior', 'BE easy', 'C hard', 'F easy']);
  });

  it.each([
    [4, ['ABCD']],
    [5, ['ABC', 'DE']],
    [8, ['ABCD', 'EFGH']],
    [9, ['ABC', 'DEF', 'GHI']],
  ])('parts a table of %i evenly', (count, sheets) => {
    const text = ['name,table', ...[...'ABCDEFGHI'.slice(0, count)].map((name) => `${name},1`)].join('\n');
    expect(seat(text)).toEqual(sheets.map((names) => `${names} normal`));
  });
});
