// The words of a class list, in the four languages of the sheets.
import { notice } from '../../core/notice.js';
import { asNumber } from '../../core/numbers.js';
import { type Kind, written } from '../../core/option-kinds.js';
import { DIFFICULTIES } from '../../games/paint/puzzle.js';

/** The easiest first. */
export const CLASS_LEVELS = DIFFICULTIES;
export type ClassLevel = (typeof CLASS_LEVELS)[number];

/** What a column can hold. `-` is a column that is not used. */
export const ROLES = ['name', 'first', 'last', 'preferred', 'table', 'level', '-'] as const;
export type Role = (typeof ROLES)[number];

const isRole = (word: unknown): word is Role => ROLES.includes(word as Role);

const countOf = (roles: readonly Role[], role: Role): number => roles.filter((each) => each === role).length;

/** How many children stand side by side on a line: one for each whole name, or for each pair of its parts. */
export function abreast(roles: readonly Role[]): number {
  const pairs = countOf(roles, 'first') === countOf(roles, 'last') ? countOf(roles, 'first') : 0;
  return Math.max(1, countOf(roles, 'name'), pairs);
}

/** The roles for each child of a line. A role that does not come once for each of them is shared. */
export function rolesOfEach(roles: readonly Role[]): Role[][] {
  const length = abreast(roles);
  return Array.from({ length }, (_, child) =>
    roles.map((role, at) =>
      countOf(roles, role) !== length || countOf(roles.slice(0, at), role) === child ? role : '-',
    ),
  );
}

/** The kind of the option that says what each column holds. */
export const COLUMNS: Kind<Role[]> = written({
  takes: 'LIST',
  wanted: notice('a-list-of-columns'),
  jsonSchema: { anyOf: [{ type: 'array', items: { enum: ROLES } }, { type: 'string' }] },
  read(typed) {
    const roles = typed
      .toLowerCase()
      .split(/[,;]/)
      .map((word) => word.trim() || '-');
    return COLUMNS.accepts(roles) ? roles : typed;
  },
  accepts: (value): value is Role[] =>
    Array.isArray(value) &&
    value.every(isRole) &&
    value.some((role) => !['table', 'level', '-'].includes(role)) &&
    (['table', 'level'] as const).every((role) => [0, 1, abreast(value)].includes(countOf(value, role))),
});

/** Without case, accents and punctuation. */
export function bare(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|['’]s\b/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words})s?$`);

function keyOf<Key extends string>(patterns: Record<Key, RegExp>, text: string): Key | undefined {
  return (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(text));
}

const LEVELS: Record<ClassLevel, RegExp> = {
  junior: oneOf('junior|jr'),
  easy: oneOf('easy|leicht|einfach|facil|facile'),
  normal: oneOf('normal|medium|mittel|medio|moyen'),
  hard: oneOf('hard|difficult|schwer|schwierig|dificil|difficile'),
};
const LEVEL = 'level|difficulty|stufe|niveau|nivel|schwierigkeit|schwierigkeitsgrad|dificultad|difficulte';
const SAYS_LEVEL = new RegExp(`^(?:${LEVEL}) | (?:${LEVEL})$`);

export const levelIn = (cell: string): ClassLevel | undefined => keyOf(LEVELS, bare(cell).replace(SAYS_LEVEL, ''));

const PUPIL =
  'student|pupil|child|children|learner|player|kind|kinder|kindes|schuler|schulerin|schulerinnen|alumno|alumna|alumnado|estudiante|eleve|enfant';
const ABOUT_A_PUPIL = new RegExp(`\\b(?:${PUPIL})s?\\b`, 'g');
const IS_PUPIL = oneOf(`${PUPIL}|etudiante?|schuler in`);
const IS_STAFF = oneOf(
  '(?:\\w+ )?(?:teacher|assistant|aide)|ta|staff|instructor|admin|administrator|observer|parent|guardian|lehrer(?: ?in)?|klassenlehrer(?:in)?|lehrkraft|lehrperson|trainer(?: ?in)?|erzieher(?:in)?|enseignante?|professeure?|maitre|maitresse|aesh|atsem|profesora?|maestr[oa]|docente|tutora?',
);
const ROLE_HEADING = oneOf(
  '(?:user |account |member )?(?:role|type)|rolle|rollen|typ|funktion|fonction|statut|profil|rol|tipo|perfil',
);
export const isPupil = (cell: string): boolean => IS_PUPIL.test(bare(cell.replace(ENDINGS, '')));
export const isStaff = (cell: string): boolean => IS_STAFF.test(bare(cell.replace(ENDINGS, '')));
export const headsRoles = (cell: string): boolean => ROLE_HEADING.test(bare(cell));

/** Written after the name of a child who keeps their place and gets no sheet. */
export const ABSENT = / ?[([](?:absente?|abwesend|fehlt|ausente)[)\]]/i;

const SMALL_WORDS = /\b(?:optional|legal)\b|\b(?:of|the|and|des|der|und|de|del|du|la|l|d|et|y) /g;
/** Of `Alumno/a` and `Schüler*innen`. */
const ENDINGS = /[/(*:_·]-?(?:as?|e|s|in|innen)\b\)?/gi;
const FIRST = 'first|firstname|givenname|forename|christianname|vorname|vornamen|prenom|prenom1';
const LAST = 'last|lastname|surname|familyname|nachname|familienname|zuname|longname|langname|nomfamille|apellido';
const NAME = 'name|namen|nom|nombre';
const TABLE = 'table|tisch|mesa|ilot';
const GROUP = 'group|team|gruppe|grupo|equipo|groupe|equipe';
const numbered = (words: string): string => `(?:n|no|nr|numero)?(?:${words})(?:no|nr|number|nummer|name)?`;

const HEADINGS = {
  first: oneOf(FIRST),
  last: oneOf(LAST),
  /** Spanish names have two, and both are printed. */
  surname: oneOf('(?:primer|segundo|1er|2o)apellido|apellido(?:[12]|paterno|materno)'),
  preferred: oneOf(
    `(?:preferred|chosen)(?:name|${FIRST})|preferred|nickname|knownas|goesby|rufname|spitzname|prenom(?:usage|usuel)|surnom|nombre(?:preferido|social|usual)|apodo`,
  ),
  name: oneOf(
    `(?:full|display|voller|schuler)?(?:${NAME})(?:s?complet|completo)?|(?:(?:${FIRST}|${LAST}|${NAME})s?){2}`,
  ),
  table: oneOf(numbered(`${TABLE}|tablegroup|tischgruppe|gruppentisch|sitzgruppe`)),
  group: oneOf(numbered(GROUP)),
  level: oneOf(LEVEL),
};
export type Heading = keyof typeof HEADINGS;

/** Only a heading that says it and no more: "Name of child" is a name, and "Parent name" is not. */
export function headingIn(cell: string): Heading | undefined {
  if (cell.length > 60) return undefined;
  const words = bare(cell.replace(ENDINGS, '').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  const rest = words.replace(SMALL_WORDS, '').replace(ABOUT_A_PUPIL, '').replaceAll(' ', '');
  // "Student #" is a number.
  if (rest === '') return words.search(ABOUT_A_PUPIL) >= 0 && !cell.includes('#') ? 'name' : undefined;
  return keyOf(HEADINGS, rest.replace(/^preferred(?=last|surname)/, ''));
}

const TABLE_WORD = `(?:${TABLE}|îlot|${GROUP})`;
const NUMBERED_TABLE = new RegExp(`^(?:${TABLE_WORD}[ .#]*(?:n[or°º]\\.? ?)?)?0*(\\d+)(?:[.,]0+)?$`, 'i');
const LETTERED_TABLE = new RegExp(`^(?:${TABLE_WORD} )?(\\p{L})$`, 'iu');
const WORDED_TABLE = new RegExp(`^${TABLE_WORD}[ \\d]| (?:table|group|team)$`, 'i');

/** `Table 01` and `1.0` are both `1`. */
export function tableIn(cell: string): string {
  return NUMBERED_TABLE.exec(`${asNumber(cell)}`)?.[1] ?? LETTERED_TABLE.exec(cell)?.[1].toUpperCase() ?? cell;
}

/** `Table 2` or `Red team`. Mesa is a surname too, so it needs a number, a letter or a word in small letters. */
export const saysTable = (cell: string): boolean =>
  WORDED_TABLE.test(cell) && !/^(?:Mesa|MESA) \p{Lu}\p{L}/u.test(cell);

const SEXES = oneOf(
  '[mfwdhx]|male|female|boy|girl|mannlich|weiblich|divers|junge|jungen|madchen|masculin|feminin|garcon|fille|masculino|femenino|hombre|mujer|nino|nina|chico|chica',
);
export const isSex = (cell: string): boolean => SEXES.test(bare(cell));

/** What children share and is no table, or is not to be printed: a class, a teacher, an ability or an answer. */
export const isOtherGroup = (cell: string): boolean =>
  /^(?:\d\d? ?o? ?[a-z]|(?:y|yr|year|grade|ce|cm) ?\d.*|cp|(?:mrs?|ms|miss|frau|herr|mme|sra?) .*|(?:high|low)(?:er)?|top|middle|bottom|[hml]a|sen|yes|no|ja|nein|oui|non|si)$/.test(
    bare(cell),
  );

/** An id, a date, a mark or an address. */
export const isData = (cell: string): boolean =>
  !/\p{L}/u.test(cell) || /@|^(?!\p{L}{3,} ).*\d{3}|^\d\d?\.? \p{L}{3,9}\.?$/u.test(cell);

/** What a spreadsheet or a teacher writes for nothing. Na and Null are names, so those need their capitals. */
export const isBlank = (cell: string): boolean => /^(?:[-–—?.]*|#?[Nn]\/[Aa]|NULL|#[A-Z]+[!?])$/.test(cell);
export const saysNone = (cell: string): boolean => isBlank(cell) || /^(?:NA|na|[Nn]one|null|NaN)$/.test(cell);

const CLASS = 'class|klasse|clase|classe';
const TITLE = new RegExp(
  `\\b(?:${CLASS}|roster|klassenliste|namensliste|schulerliste|school|grundschule|ecole|colegio)\\b|^(?:list|liste|lista|listado|register)(?:$| of | de)| (?:plan|chart)$|^(?:mrs?|ms|miss|frau|herr|mme|sra?) |^(?:year|grade|room|sheet|curso|ce|cm) ?\\d|^\\d\\d? ?[a-z]$|\\d(?:st|nd|rd|th) grade|\\d{4}`,
);

/** What may head a list. */
export const isTitle = (cell: string): boolean => TITLE.test(bare(cell)) || saysTable(cell) || cell.endsWith(':');

const TOTAL =
  '(?:grand )?(?:total|totale?s|summe|gesamt|insgesamt|anzahl|effectif|average|durchschnitt|moyenne|promedio)';
const NOBODY = new RegExp(
  `^(?:points possible|test student|student test|boys|girls|jungen|madchen|garcons|filles|ninos|ninas|(?:page|seite|pagina) \\d.*|(?:printed|generated|exported|gedruckt|stand|imprime|impreso) .*\\d.*|\\d+ (?:${PUPIL})s?|total(?: (?:des? )?(?:${PUPIL})s?)?(?: \\d+)?|${TOTAL}(?: (?:des? )?(?:${PUPIL})s?)? \\d+)$`,
);
const LABELLED =
  /^(?:teacher|date|room|class|lehrer|lehrerin|lehrkraft|datum|klasse|enseignante?|classe|tutora?|profesora?|fecha|boys|girls) ?: ?\S/i;

/** Rows that school systems and teachers add. Most words for a total need their number beside them. */
export const isNobody = (name: string, row: readonly string[]): boolean =>
  NOBODY.test(bare(name)) || NOBODY.test(bare(row.join(' '))) || LABELLED.test(name);
