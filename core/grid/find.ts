import { spellingsOf } from './arrange.ts';
import { cellAt, isWritable, type Point, type Sheet, type SheetColumn, storedAt } from './sheet.ts';
import { writeTypedText } from './typed-text.ts';
import { type Write, writeText } from './writes.ts';

export interface Query {
  readonly words: string;
  readonly matchesCase: boolean;
  readonly matchesWholeCell: boolean;
}

function patternOf({ words, matchesCase, matchesWholeCell }: Query): RegExp {
  const literal = words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(matchesWholeCell ? `^${literal}$` : literal, matchesCase ? 'gu' : 'giu');
}

/** What the designer wrote in a cell. Text is taken without the apostrophe that editing it may need. */
function writtenAt(sheet: Sheet, point: Point): string {
  const stored = storedAt(sheet, point);
  return typeof stored === 'string' ? stored : writeTypedText(sheet.columns[point.column] as SheetColumn, stored);
}

/** A cell is found by what it shows as well as by what was written in it. */
export function createMatcher(sheet: Sheet, query: Query): (point: Point) => boolean {
  const pattern = patternOf(query);
  const matches = (text: string) => text.search(pattern) >= 0;
  return (point) => {
    const column = sheet.columns[point.column];
    if (!column || query.words === '') return false;
    if (matches(writtenAt(sheet, point))) return true;
    const cell = cellAt(sheet, point);
    if (column.type === 'boolean') return false;
    if (query.matchesCase) return typeof cell.value !== 'object' && matches(String(cell.value));
    return spellingsOf(sheet, column, cell).some(matches);
  };
}

/** Replaces only in what was written: a value that a formula works out has nothing to replace. */
export function replaceIn(sheet: Sheet, points: Iterable<Point>, query: Query, replacement: string): Write[] {
  const pattern = patternOf(query);
  return [...points].flatMap((point) => {
    const column = sheet.columns[point.column];
    if (!column || !isWritable(column) || query.words === '') return [];
    const written = writtenAt(sheet, point);
    const replaced = written.replace(pattern, () => replacement);
    if (replaced === written) return [];
    const staysText = column.type === 'text' && typeof storedAt(sheet, point) === 'string' && replaced !== '';
    return staysText ? { ...point, value: replaced } : writeText(sheet, point, replaced);
  });
}
