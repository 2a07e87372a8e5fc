import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { sentenceOf } from '../../src/core/terms.js';
import { readClassList } from '../../src/make/class/list.js';
import { listInFile, parseRoster, rosterOf } from '../../src/make/class/roster.js';
import { gameFor, sittingsOf } from '../../src/make/class/tables.js';
import { COLUMNS } from '../../src/make/class/words.js';
import { projectPath } from '../support/cli.js';
import { workbook } from '../support/workbook.js';

const read = (text, corrections) => parseRoster(text, 'class.csv', corrections);
const shortOf = ({ name, table = '', level = '' }) => `${name}/${table}/${level}`;
const short = (text) => read(text).children.map(shortOf);
/** `Ada/1/easy; Ben//hard; Cal`. */
const brief = ({ children }) => children.map((child) => shortOf(child).replace(/\/+$/, '')).join('; ');
const said = ({ advice }) => advice.map(sentenceOf).join('\n');
const refusalOf = (text) => {
  try {
    return brief(read(text));
  } catch (error) {
    return error;
  }
};

const SEATED = ['Maya/1/easy', 'José/1/', 'Zoë/2/junior', 'Li/2/hard'];

describe('a class list with tables and levels', () => {
  it.each(
    Object.entries({
      plain: 'name,table,level\nMaya,1,easy\nJosé,1,\nZoë,2,junior\nLi,2,hard\n',
      'in a Markdown fence': '```csv\nname,table,level\nMaya,1,easy\nJosé,1,\nZoë,2,junior\nLi,2,hard\n```',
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

describe('the sample lists', () => {
  const sample = (name) => rosterOf(projectPath(`test/fixtures/class-lists/${name}`));

  it.each([
    ['ids.csv', 'Ada Smith; Ben Jones; Cal Brown; Dot Lee', /not printed: column 2\./],
    ['na.csv', 'Na Li; Min-jun Na; Junior Silva', /Read 3 children.*"First name" and "Last name"/],
    ['1250.csv', 'Łukasz/1; Małgosia/1; Michał/2; Wiśniewska/2', /Read 4 children at 2 tables/],
    [
      'name-of-child.csv',
      'John Smith/1; Maria Garcia/1',
      /names from "Name of child"; tables from "Table".*\n.*"Class"/,
    ],
    ['name-twice.csv', 'John Smith; Maria Garcia', /not printed: "First Name"/],
    ['wrong-column.csv', 'Mia Berg; Tim Koch', /not printed: "name", "gender", "birthDate" and "klasse.name"/],
    ['preferred.csv', 'Bobbie Marsh; Ivy Okoro', /"Preferred Name"/],
    ['headings.csv', 'Gil Soto, Ana; de la Torre Ruiz, Pablo', /not printed: "Unidad"/],
    ['not-a-child.csv', 'Marsh, Ivy; Okoro, Ben', /line 2: "Points Possible".*\n.*line 5: "Student, Test"/],
    ['year-as-level.csv', 'Léa MARTEL; Hugo ROUX', /not printed: "Cycle" and "Niveau"/],
    ['one-script.txt', 'Ivy; 李明; Ben', /Read 3 children/],
  ])('%s', async (name, children, account) => {
    const roster = await sample(name);
    expect(brief(roster)).toBe(children);
    expect(said(roster)).toMatch(account);
  });

  it('some-levels.txt', async () => {
    const children = brief(await sample('some-levels.txt')).split('; ');
    expect(children).toHaveLength(24);
    expect(children.filter((child) => /\W/.test(child))).toEqual(['Ada//junior', 'Fay//easy', 'Jo//easy']);
  });

  it('initials.csv', () =>
    expect(sample('initials.csv')).rejects.toThrow(
      /column 2; say so with --columns first,last \(for "Ada S"\).*--columns name,table \(for "Ada" at table "S"\)/,
    ));
});

describe('a list is read as it was meant', () => {
  it.each(
    Object.entries({
      // As teachers type them.
      'blank lines': ['Maya\nLeo\n\nAnn Marie\n\nTom', 'Maya; Leo; Ann Marie; Tom'],
      'one heading': ['Name\nMaya\nLeo', 'Maya; Leo'],
      'names that are words': [
        'Mesa\nKind\nSum\nNull\nAnna List\nMesa Ruiz\nCount',
        'Mesa; Kind; Sum; Null; Anna List; Mesa Ruiz; Count',
      ],
      'a comment and numbers': ['# Mondays\n1) Maya\n2.Leo', 'Maya; Leo'],
      'numbers without dots': ['1 Maya Lee\n2 Leo\n3 Ann', 'Maya Lee; Leo; Ann'],
      quotes: ['"Smith, John"\nRobert "Bob" Lee\n"Bo" O’Neil', 'Smith, John; Robert "Bob" Lee; "Bo" O’Neil'],
      'a stray quote': ['Maya\n"Leo\nAnn', 'Maya; Leo; Ann'],
      'numbered children': ['Child 1\nChild 2\nAna Mesa', 'Child 1; Child 2; Ana Mesa'],
      'two of one name': ['Maya\nMaya\nMaya (2)\nMaya B', 'Maya; Maya; Maya (2); Maya B'],
      'no table for the first': ['Ada,n/a\nBen,１\nCal,1.0E+00', 'Ada; Ben/1; Cal/1'],
      'a teacher, and levels after signs': [
        'Mrs Hill\nAda/junior\nBen-easy\nMin-jun\nCal',
        'Ada//junior; Ben//easy; Min-jun; Cal',
      ],
      'high numbers in names': ['name,table\nChild 101,1\nChild 102,1\nSum,2', 'Child 101/1; Child 102/1; Sum/2'],
      'one line': ['Maya, Leo, Ann, Tom', 'Maya; Leo; Ann; Tom'],
      'ids after a space': ['Ada Smith 990298\nBen Jones 159298', 'Ada Smith; Ben Jones'],
      'levels beside some': [
        'Ada - junior\nBen [Hard]\nCal: easy\nDot easy\nEve\nFay\nGus\nHal',
        'Ada//junior; Ben//hard; Cal//easy; Dot//easy; Eve; Fay; Gus; Hal',
      ],
      'levels with capitals': ['Ada Easy\nBen\nCal Junior\nDot\nEve', 'Ada//easy; Ben; Cal//junior; Dot; Eve'],
      'boys called Junior': [
        'Neymar Junior\nTom Lee Jr.\nVini Junior\nAna',
        'Neymar Junior; Tom Lee Jr.; Vini Junior; Ana',
      ],
      'a table and a level in brackets': ['Ada (table 2, easy)\nBen (table 2)\nCal', 'Ada/2/easy; Ben/2; Cal'],
      'a level beside a name, under headings': ['name,table\nAda (junior),1\nBen,1 (easy)', 'Ada/1/junior; Ben/1/easy'],
      'a level where the table belongs': ['name,table,level\nAda,junior\nBen,1', 'Ada//junior; Ben/1'],
      'a level after a comma': ['Ada, junior\nBen\nCal\nDot', 'Ada//junior; Ben; Cal; Dot'],
      'shared words': ['Maya,Owls\nLeo,Foxes\nAnn,owls\nTom,Foxes', 'Maya/Owls; Leo/Foxes; Ann/owls; Tom/Foxes'],
      'tables on lines': ['Table A: Maya, Leo and Ann\nTable B: Tom', 'Maya/A; Leo/A; Ann/A; Tom/B'],
      'tables in rows': ['Tisch 1;Mia;Tim;Lea\nTisch 2;Jan;Ole;', 'Mia/1; Tim/1; Lea/1; Jan/2; Ole/2'],
      'tables in columns': [
        'Seating plan,\nTable 1,Table 2\nAda,Cal\nBen,Dot\n,Eve',
        'Ada/1; Cal/2; Ben/1; Dot/2; Eve/2',
      ],
      'named tables': ['Owls:\nAda\nBen\nFoxes:\nCal\nDot', 'Ada/Owls; Ben/Owls; Cal/Foxes; Dot/Foxes'],
      'under levels': ['Facile\nLéa\nHugo\nDifficile\nZoé', 'Léa//easy; Hugo//easy; Zoé//hard'],
      'boys and girls': ['Boys\nBen\nCal\nGirls\nAda\nDot', 'Ben; Cal; Ada; Dot'],
      'sexes without a heading': ['Ada,F\nBen,M\nCal,M\nDot,F', 'Ada; Ben; Cal; Dot'],
      'a class without a heading': [
        'Mia Berg;3a\nTim Koch;3a\nLea Roth;3b\nJan Alt;3b',
        'Mia Berg; Tim Koch; Lea Roth; Jan Alt',
      ],
      'birthdays and addresses': ['Ada,1 May,ada@example.org,1\nBen,02/06/2017,ben@example.org,1', 'Ada/1; Ben/1'],
      'a French title': ['CE2 de Mme Roux\nListe des élèves\n\nLéa, îlot 1\nHugo, îlot 1', 'Léa/1; Hugo/1'],
      'mesas con niveles': [
        'Mesa 1: Ana (fácil), Luis y Eva\nMesa 2: Pau y Noa',
        'Ana/1/easy; Luis/1; Eva/1; Pau/2; Noa/2',
      ],
      'a child called Mesa first': ['name,last name\nAna,Mesa\nLuis,Kind', 'Ana Mesa; Luis Kind'],
      // As school systems export them.
      'last and first': ['Last name,First name\nSmith,John\nLee,Ann', 'John Smith; Ann Lee'],
      'legal and used names': [
        'Legal Surname,Legal Forename,Surname,Forename,Gender,Reg\nMarsh,Robert,Marsh,Bobbie,M,4B\nOkoro,Ivy,Okoro,Ivy,F,4B',
        'Bobbie Marsh; Ivy Okoro',
      ],
      'parents too': [
        'Student_Number,Last_Name,First_Name,Grade_Level,Parent First Name,Teacher Name\n1001,Marsh,Ivy,3,Joan,Hill\n1002,Lee,Ben,3,Sam,Hill',
        'Ivy Marsh; Ben Lee',
      ],
      'a report with a head and a foot': [
        'Oak School,,\nTeacher:,Mrs Hill,\n\nStudent #,Student Name,DOB\n1,"Lee, Ben",1/2/17\n2,"Marsh, Ivy",3/4/17\nTotal students: 2,,\nPage 1 of 1,,',
        'Lee, Ben; Marsh, Ivy',
      ],
      'a whole name and a nickname': ['Full name,Goes by\nRobert Marsh,Bobbie\nIvy Okoro,N/A', 'Bobbie; Ivy Okoro'],
      'a whole preferred name': ['First,Last,Preferred name\nRobert,Marsh,Bobbie Marsh\nLi,Li,', 'Bobbie Marsh; Li Li'],
      'a register by day': ['Name,1,2,3\nAda,x,x,\nBen,x,,x', 'Ada; Ben'],
      'years of school': ['Name,Level\nAda,Junior\nBen,Senior\nCal,Freshman', 'Ada; Ben; Cal'],
      'reading groups': ['Name,Reading group,Table no.\nAda,Low,1\nBen,High,1', 'Ada/1; Ben/1'],
      'levels under any heading': ['Name,Maths\nAda,easy\nBen,hard', 'Ada//easy; Ben//hard'],
      'Name und Vorname': ['Nr.;Name;Vorname;Geschlecht;Stufe\n1;Müller;Jan;m;3\n2;Alt;Lea;w;3', 'Jan Müller; Lea Alt'],
      Rufname: ['Familienname;Vornamen;Rufname;Tischgruppe\nBerg;Mia Sophie;Mia;Füchse', 'Mia Berg/Füchse'],
      'Schüler*in': ['Schüler*in;Gruppe\nMia Berg;Rot\nTim Koch;Rot\nAnzahl: 2;', 'Mia Berg/Rot; Tim Koch/Rot'],
      'noms et prénoms': [
        "Nom élève;Nom d'usage élève;Prénom élève;Sexe;Nom responsable;Prénom responsable\nROUX;;Hugo;M;ROUX;Anne",
        'Hugo ROUX',
      ],
      'nom et prénom ensemble': [
        "Nom et prénom de l'élève;N° de table;Né(e) le\nROUX Hugo;2;01/02/2017",
        'ROUX Hugo/2',
      ],
      'nombre y apellidos': ['Nombre,Apellidos\nAna,Ruiz Gil', 'Ana Ruiz Gil'],
      'dos apellidos': [
        'Primer apellido;Segundo apellido;Nombre;Grupo\nRuiz;Gil;Ana;3º A\nSoto;;Pau;3º A',
        'Ana Ruiz Gil; Pau Soto',
      ],
      'apellidos y nombre': [
        'Nº;Apellidos y nombre;Mesa\n1;Gil Soto, Ana;1\n2;Ruiz, Pau;1',
        'Gil Soto, Ana/1; Ruiz, Pau/1',
      ],
    }),
  )('%s', (_, [text, children]) => expect(brief(read(text))).toBe(children));

  it.each([
    ['Naam;Geboren\nMaya;1-2-2017\nLeo;3-4-2017', /line 1: "Naam" is not taken for a child/],
    ['Class 3B\nMaya\nLeo', /line 1: "Class 3B" is not taken for a child/],
    ['Autumn term,,\n\nname,table\nMaya\nLeo', /line 1: "Autumn term"/],
    ['name,table\nMaya\nLeo\nTotal,2', /line 4: "Total"/],
    ['name,birthday\nMaya,1 May\nLeo,2 May', /not printed: "birthday"/],
    ['name,table\nMaya\n,4\nLeo', /line 3: This line has no name/],
    [`name\nMaya\n${'x'.repeat(81)}\nLeo`, /line 3: .* at most 80/],
    [`name,table\nMaya,${'x'.repeat(81)}\nLeo`, /line 2: .* too long for the name of a table/],
    ['name,table\nMaya,\nSmith, John,1\nLeo,', /line 3: .*more fields/],
  ])('and what is passed over is said: %j', (text, account) => {
    expect(brief(read(text))).toBe('Maya; Leo');
    expect(said(read(text))).toMatch(account);
  });

  it('and one wrong level stops nobody', () => {
    const roster = read('name,level\nMaya,easy\n\nLeo,nromal');
    expect(brief(roster)).toBe('Maya//easy; Leo');
    expect(said(roster)).toMatch(/line 4: There is no level "nromal".*did you mean normal/);
  });

  it('and a name that ends like a level is pointed out', () => {
    expect(said(read('Tom Hard\nAnn Lee'))).toMatch(/"Tom Hard" is printed whole/);
  });
});

describe('an unclear list', () => {
  const many = (cellOf) =>
    Array.from({ length: 20 }, (_, i) => `Kid${'abcdefghijklmnopqrst'[i]},${cellOf(i)}`).join('\n');

  it.each([
    ['Smith, John\nLee, Ann', 'last,first', 'John Smith; Ann Lee'],
    ['John,Smith,1\nAnn,Lee,1', 'first,last,table', 'John Smith/1; Ann Lee/1'],
    ['Ada,nut allergy\nBen\nCal', 'name', 'Ada; Ben; Cal'],
    ['Ada,7\nBen,8\nCal,7\nDot,8', 'name', 'Ada; Ben; Cal; Dot'],
    ['Ada,7,1\nBen,8,1\nCal,7,2\nDot,8,2', 'name,-,table', 'Ada/1; Ben/1; Cal/2; Dot/2'],
    ['Ada,S\nBen,J\nCal,S', 'first,last', 'Ada S; Ben J; Cal S'],
    ['Student,Name\nivy.m,Ivy\nben.o,Ben', '-,name', 'Ivy; Ben'],
    ['Name,Group\nAda,High\nBen,Low', 'name', 'Ada; Ben'],
    ['Name,First Name\nJonathan Smith,Jon\nElizabeth Lee,Liz', 'name,preferred', 'Jon; Liz'],
    ['Lee,Ada,7\nRoux,Ben,8\nGil,Cal,7', 'last,first', 'Ada Lee; Ben Roux; Cal Gil'],
    ['101\n102', 'name', '101; 102'],
    [many((i) => 1 + (i % 2)), 'name', /^Kida; Kidb/],
  ])('is asked about, and settled by one of the answers: %j', (text, typed, children) => {
    const { code, message, notice } = refusalOf(text);
    expect(code).toBe('unclear-columns');
    expect(message).toContain(`--columns${typed.startsWith('-') ? '=' : ' '}${typed} (for`);
    expect(notice.values.excerpt).toContain(text.split(/[,;\n]/)[0]);
    expect(brief(read(text, { columns: COLUMNS.read(typed) }))).toMatch(children);
  });

  it('takes a tick on a row, which holds while other rows change', () => {
    const [title, ada] = readClassList('Year 4\nAda\nAda', '').rows;
    const ticks = { [title.key]: true, [ada.key]: false };
    expect(brief(read('Year 4\nBen\nAda\nAda', { ticks }))).toBe('Year 4; Ben; Ada');
  });

  it.each(['table,level', 'name,table,table', 'name,tabel'])('cannot be settled by %s', (typed) =>
    expect(COLUMNS.accepts(COLUMNS.read(typed))).toBe(false),
  );

  it('refuses columns that it lacks, and a list of nobody', () => {
    expect(() => read('Ada\nBen', { columns: ['name', 'table'] })).toThrow(/more columns than the list has/);
    for (const text of ['name,table\n', '', ',,\n']) expect(refusalOf(text).code).toBe('empty-list');
  });
});

describe('a workbook', () => {
  const CLASS = [['Class 4B'], [], ['Name', 'Table', 'Born'], ['Lee, "Bo"', 1, 43000], ['Zoë\nRoux', 1, 43100]];

  it('gives its first tab with headings, and names the others', async () => {
    const { text, advice } = await listInFile(
      workbook({ Empty: [], Notes: [['Exported today']], '4B': CLASS }),
      'a.xlsx',
    );
    const roster = read(text);
    expect(brief(roster)).toBe('Lee, "Bo"/1; Zoë Roux/1');
    expect(sentenceOf(roster.children[1].place)).toBe('class.csv, line 5');
    expect(said({ advice })).toMatch(/The tab "4B" was read, and not "Notes"/);
  });

  it.each([
    ['a cell far out', workbook({ A: [['Ada']] }, (xml) => xml.replace('A1', 'XFD1')), 'workbook-too-large'],
    ['20 MB of nothing', workbook({ A: [['Ada']] }, (xml) => xml + ' '.repeat(20e6)), 'workbook-too-large'],
    ['half a file', workbook({ A: CLASS }).subarray(0, 400), 'not-a-list'],
    ['another archive', zipSync({ 'word/document.xml': strToU8('<a/>') }), 'not-a-list'],
    ['the old format', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1), 'not-a-list'],
    ['a web page', strToU8('<html><table><tr><td>Ada'), 'not-a-list'],
    ['no cells', workbook({ A: [] }), 'empty-list'],
  ])('is refused for %s', (_, bytes, code) => expect(listInFile(bytes, 'a.xlsx')).rejects.toMatchObject({ code }));
});

describe('seating', () => {
  const seat = (text, usual = 'normal') =>
    sittingsOf(read(text).children, 'seed').map((sitting) => {
      const { seats, difficulty = usual } = gameFor(sitting, usual);
      return `${sitting.children.map(({ name }) => name).join('')} ${seats ?? difficulty}`;
    });

  it('follows the list, with a level for each seat', () => {
    const text = 'name,table,level\nA,2,hard\nB,1,hard\nC,,hard\nD,2,junior\nE,1,\nF,,';
    expect(seat(text)).toEqual(['AD hard,junior', 'BE hard,normal', 'C hard', 'F normal']);
    expect(seat(text, 'easy')).toEqual(['AD hard,junior', 'BE hard,easy', 'C hard', 'F easy']);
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

it.each([
  'Name,Role\nJo Marsh,Teacher\nAda,Student\nBen,Student\nCal,Student',
  'Name;Rolle\nAda;Schüler/in\nJo Marsh;Lehrer/in\nBen;Schüler/in\nCal;Schüler/in',
  'Nom,Fonction\nAda,\nBen,\nCal,\nJo Marsh,Enseignante',
  'Ada,Student\nBen,Student\nJo Marsh,Teaching assistant\nCal,Student',
])('leaves out an adult whom a column of roles names: %j', (text) => {
  expect(brief(read(text))).toBe('Ada; Ben; Cal');
  expect(said(read(text))).toContain('"Jo Marsh" is not taken for a child');
});

it.each([
  ['Ada,Ben\nCal,Di\nEli', 'Ada; Ben; Cal; Di; Eli'],
  ['Ada,1,Ben,2\nCal,1,Di (absent),2\nEli,2,Fay,1', 'Ada/1; Ben/2; Cal/1; Eli/2; Fay/1'],
  ['Name,Table,Name,Table\nAda,1,Ben,2\nCal,1,,', 'Ada/1; Ben/2; Cal/1'],
  ['First,Last,First,Last\nAda,Berg,Ben,Cole\nCal,Dean,Di,Eck', 'Ada Berg; Ben Cole; Cal Dean; Di Eck'],
])('offers the columns that read children side by side: %j', (text, children) => {
  const offered = readClassList(text, '').doubt.readings.at(-1).join();
  expect(refusalOf(text).message).toMatch(new RegExp(`${offered}.{0,4} \\(for the separate children "Ada`));
  expect(brief(read(text, { columns: COLUMNS.read(offered) }))).toBe(children);
});

it('keeps named tables apart in the gallery, and moves few when one goes', () => {
  const children = ['Ants', 'Bats', 'Cats', 'Dogs', 'Eels', 'Owls'].map((table) => ({ name: 'Ada', table }));
  let moved = 0;
  for (let seed = 0; seed < 50; seed++) {
    const [all, fewer] = [children, children.slice(1)].map((some) =>
      sittingsOf(some, `${seed}`, 100).map(({ turn }) => turn),
    );
    expect(new Set(all).size).toBe(6);
    moved += fewer.filter((turn, i) => turn !== all[i + 1]).length;
  }
  expect(moved).toBeLessThan(50);
});
