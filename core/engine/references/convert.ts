import { isFormula, type Json, type Project } from '../project/project.ts';
import { Resolver } from '../resolve/resolver.ts';
import type { Column } from '../schema/descriptor.ts';
import { readTypedText } from '../typing/typed-text.ts';

/** Gives a function that converts a stored value as if it were typed into the column. What does not fit stays. */
export function createConverter(project: Project, column: Column): (stored: Json) => Json | undefined {
  const resolver = new Resolver(project);
  const itemColumn = { ...column, type: column.item ?? column.type };
  const isNumeric = itemColumn.type === 'number' || itemColumn.type === 'integer';
  const convertWith = (format: Column, stored: Json): Json | undefined => {
    if (typeof stored === 'object') return stored;
    if (typeof stored === 'boolean' && isNumeric && format.type !== 'list') return Number(stored);
    // Text must not turn into a formula, nor an ID that is too long for a double lose its last digits.
    const isKept = typeof stored === 'string' && /^['=＝]|^\d{16,}$/.test(stored);
    if (isKept) return format.type === 'list' ? [stored] : stored;
    return readTypedText(format, String(stored), resolver);
  };
  return (stored) => {
    if (isFormula(stored)) return stored;
    if (!Array.isArray(stored)) return convertWith(column, stored);
    if (column.type === 'list') return stored.map((item) => convertWith(itemColumn, item) ?? item);
    if (stored.length <= 1) return convertWith(column, stored[0] ?? null) ?? undefined;
    return column.type === 'text' && stored.every((item) => typeof item !== 'object') ? stored.join(', ') : stored;
  };
}
