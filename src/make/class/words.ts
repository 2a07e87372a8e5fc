// The words of a class list, in the four languages of the sheets.
import { nearestNames } from '../../core/suggest.js';
import { DIFFICULTIES } from '../../games/paint/puzzle.js';

/** The easiest first. */
export const CLASS_LEVELS = ['junior', ...DIFFICULTIES] as const;
export type ClassLevel = (typeof CLASS_LEVELS)[number];

const LEVEL_WORDS: Record<ClassLevel, string> = {
  junior: 'junior|jr',
  easy: 'easy|leicht|einfach|facil|facile',
  normal: 'normal|medium|mittel|medio|moyen',
  hard: 'hard|difficult|schwer|dificil|difficile',
};

const PUPIL = 'student|pupil|child|learner|player|kind|schuler|schulerin|alumno|alumna|estudiante|eleve|enfant';
const HEADINGS = {
  first: 'first|first name|given name|forename|preferred name|vorname|rufname|prenom',
  last: 'last|last name|surname|family name|nachname|familienname|apellido|nom de famille',
  name: `name|full name|nombre|nombre completo|nombre y apellidos|nom|nom complet|nom et prenom|children|kinder|${PUPIL}`,
  table: 'table|tisch|mesa',
  group: 'group|team|gruppe|grupo|equipo|groupe|equipe',
  level: 'level|difficulty|stufe|niveau|nivel|schwierigkeit|dificultad|difficulte',
};
export type Heading = keyof typeof HEADINGS;

/** Without case, accents and punctuation. */
function bare(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|['’]s\b/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function keyOf<Key extends string>(words: Record<Key, string>, word: string): Key | undefined {
  const isIn = (list: string): boolean =>
    list.split('|').some((known) => [known, `${known}s`, known.replaceAll(' ', '')].includes(word));
  return (Object.keys(words) as Key[]).find((key) => isIn(words[key]));
}

export const levelIn = (field: string): ClassLevel | undefined => keyOf(LEVEL_WORDS, bare(field));

const OF_A_PUPIL = new RegExp(`^(?:${PUPIL})s? (?=.*name)`);
const AFTER_A_COLUMN = /^(table|tisch|mesa|group|team|level) (?:no|nr|number|name|group|optional)$/;

export function headingIn(field: string): Heading | undefined {
  return keyOf(HEADINGS, bare(field).replace(OF_A_PUPIL, '').replace(AFTER_A_COLUMN, '$1'));
}

/** For a field of a line that is known to hold headings, where a slip cannot be somebody's name. */
export function mistypedHeading(field: string): Heading | undefined {
  return nearestNames(field, ['name', 'table', 'level'])[0] as Heading | undefined;
}

const TABLE_WORD = `(?:${HEADINGS.table}|${HEADINGS.group})`;
const NUMBERED_TABLE = new RegExp(`^(?:${TABLE_WORD}[ .#]*(?:n[or°º]\\.? ?)?)?0*(\\d+)(?:[.,]0+)?$`, 'i');
const LETTERED_TABLE = new RegExp(`^(?:${TABLE_WORD} )?(\\p{L})$`, 'iu');
const WORDED_TABLE = new RegExp(`^${TABLE_WORD}[ \\d]| (?:table|group|team)$`, 'i');

/** `Table 01` and `1.0` are both `1`. */
export function tableIn(field: string): string {
  return NUMBERED_TABLE.exec(field)?.[1] ?? LETTERED_TABLE.exec(field)?.[1].toUpperCase() ?? field;
}

export const saysTable = (field: string): boolean => WORDED_TABLE.test(field);
export const looksLikeTable = (field: string): boolean =>
  saysTable(field) || NUMBERED_TABLE.test(field) || LETTERED_TABLE.test(field);

/** What heads a list, or ends it, and is nobody's name. */
export const isTitle = (field: string): boolean =>
  /\b(class|klasse|clase|classe|roster|register|list|liste|lista|klassenliste)\b|^(year|grade|room|sheet) ?\d/i.test(
    field,
  );
export const isTotal = (field: string): boolean => /^(grand )?(total|sum|summe|gesamt|count)\b/i.test(field);
