import { isFormula, type Json, type Project, rowsOf } from '../project/project.ts';
import type { Column, ColumnType } from '../schema/descriptor.ts';
import { parseDuration, parseNumber } from '../text/parse-number.ts';

const TRUTHS = new Map([
  ...['true', 'yes', 'y', '1', '是'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0', '否'].map((word) => [word, false] as const),
]);

/** Gives a function that converts a stored value for a column. What does not convert comes back as it is. */
export function createConverter(project: Project, column: Column): (stored: Json) => Json {
  const known = listKnownWords(project, column);
  const convertOne = (stored: Json, type: ColumnType): Json => {
    if (typeof stored === 'object') return stored;
    const words = String(stored).trim();
    switch (type) {
      case 'number':
      case 'integer':
        if (typeof stored !== 'string') return Number(stored);
        // An ID that is too long for a double would silently lose its last digits.
        if (/^\d{16,}$/.test(words) && !Number.isSafeInteger(Number(words))) return stored;
        return (column.unit === 'seconds' ? parseDuration(words) : parseNumber(words)) ?? stored;
      case 'boolean':
        return TRUTHS.get(words.toLowerCase()) ?? stored;
      case 'enum':
      case 'reference':
        return known.get(words) ?? known.get(words.toLowerCase()) ?? stored;
      default:
        return String(stored);
    }
  };
  return (stored) => {
    if (stored === null || isFormula(stored)) return stored;
    if (column.type === 'list') return splitItems(stored).map((item) => convertOne(item, column.item ?? 'text'));
    if (!Array.isArray(stored)) return stored === '' && column.type !== 'text' ? null : convertOne(stored, column.type);
    if (stored.length <= 1) return convertOne(stored[0] ?? null, column.type);
    return column.type === 'text' && stored.every((item) => typeof item !== 'object') ? stored.join(', ') : stored;
  };
}

export function splitItems(stored: Json): readonly Json[] {
  if (typeof stored !== 'string') return Array.isArray(stored) ? stored : [stored];
  return stored
    .split(/[,;，；、\n]/)
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

/** The choices or keys, by what may have been typed for them: themselves, in any letter case, or a row's name. */
function listKnownWords(project: Project, { choices, target }: Column): ReadonlyMap<string, string> {
  const rows = target === undefined ? [] : rowsOf(project, target);
  const values = choices?.map(({ value }) => value) ?? rows.map(({ key }) => key);
  return new Map([
    ...rows
      .flatMap(({ key, name }) => (typeof name === 'string' ? [[name.toLowerCase(), key] as const] : []))
      .reverse(),
    ...values.map((value) => [value.toLowerCase(), value] as const),
    ...values.map((value) => [value, value] as const),
  ]);
}
