import { editDistance } from '../text/edit-distance';
import type { StreetName } from '../text/street-name';
import { QUALIFIERS } from '../text/vocabulary';

export interface NameFit {
  /** 0 for the very same; about 1 for each liberty taken. */
  cost: number;
  /** False when it may well be another street, which the map lacks. */
  isSure: boolean;
  hasTypo?: boolean;
}

const MIN_LENGTH_FOR_TYPO = 4;
const MIN_LENGTH_FOR_TWO_TYPOS = 10;

export function typosAllowed(length: number): number {
  if (length >= MIN_LENGTH_FOR_TWO_TYPOS) return 2;
  return length >= MIN_LENGTH_FOR_TYPO ? 1 : 0;
}

function compareTypes(typed: StreetName, name: StreetName): NameFit {
  if (typed.type && name.type)
    return typed.type === name.type ? { cost: 0.1, isSure: true } : { cost: 2.5, isSure: false };
  if (typed.type) return { cost: 1.2, isSure: !name.articles };
  if (name.type) return { cost: 1, isSure: !typed.articles || name.articles.endsWith(typed.articles) };
  if (typed.articles === name.articles) return { cost: 0.1, isSure: true };
  return { cost: typed.articles && name.articles ? 0.8 : 0.4, isSure: true };
}

/** Whether the typed words are the name's, with some cut short or left out. */
function compareShortened(typed: string[], name: string[]): NameFit | null {
  if (typed.length > name.length || typed.at(-1) !== name.at(-1)) return null;
  let next = 0;
  for (const word of typed.slice(0, -1)) {
    // An initial may have been read as a point of the compass.
    const start = QUALIFIERS.get(word[0] ?? '') === word ? word.slice(0, 1) : word;
    next = name.findIndex((other, index) => index >= next && other.startsWith(start)) + 1;
    if (next === 0 || next === name.length) return null;
  }
  return typed.length === name.length ? { cost: 0.7, isSure: true } : { cost: 1.5, isSure: false };
}

function compareMisspelt(typed: StreetName, name: StreetName): NameFit | null {
  const digits = ({ literal }: StreetName) => literal.replace(/\D/g, '');
  if (digits(typed) !== digits(name)) return null;
  const edits = (key: 'core' | 'literal') => {
    const limit = typosAllowed(Math.max(name[key].length, typed[key].length));
    const distance = editDistance(typed[key], name[key], limit);
    return distance <= limit ? distance : Number.POSITIVE_INFINITY;
  };
  const types = compareTypes(typed, name);
  // "Mill Road" is no slip for "Mill Row", but a slip may be what hid a type or an article.
  const inLiteral = typed.type && name.type && !types.isSure ? Number.POSITIVE_INFINITY : edits('literal');
  const inCore = types.isSure ? edits('core') : Number.POSITIVE_INFINITY;
  const cost = Math.min(inLiteral + 0.1, inCore + types.cost);
  if (cost > 2.5) return null;
  return { cost, isSure: cost < 1.6, hasTypo: true };
}

/** How well what was typed fits a street's name, or null if it does not. */
export function compareNames(typed: StreetName, name: StreetName): NameFit | null {
  if (typed.literal === name.literal) return { cost: 0, isSure: true };
  const types = compareTypes(typed, name);
  if (typed.core === name.core) return types;
  // "Schulg." for "Schulgasse".
  const isTypeCut =
    name.type && !typed.type && name.literal.startsWith(typed.literal) && typed.core.startsWith(name.core);
  if (isTypeCut) return { cost: 0.5, isSure: true };
  const shortened = types.isSure ? compareShortened(typed.words, name.words) : null;
  const misspelt = compareMisspelt(typed, name);
  if (!shortened || (misspelt && misspelt.cost < shortened.cost)) return misspelt;
  return { ...shortened, cost: shortened.cost + types.cost };
}

/** How well what was typed fits as the start of a name, or of its last word. */
export function compareUnfinished(typed: StreetName, name: StreetName): NameFit | null {
  if (name.literal.startsWith(typed.literal)) return { cost: 0.5, isSure: false };
  const isOfType = !typed.type || typed.type === name.type;
  if (name.core.startsWith(typed.literal) || (isOfType && name.core.startsWith(typed.core)))
    return { cost: 1.1, isSure: false };
  return isOfType && name.words.at(-1)?.startsWith(typed.core) ? { cost: 1.8, isSure: false } : null;
}
