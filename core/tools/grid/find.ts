import { rowsOf } from '#core/engine/project/project.ts';
import { writeEntry } from '#core/engine/typing/typed-text.ts';
import { spellingsOf } from './arrange.ts';
import { areasOf, contains, isOneCell, type Selection, selectArea, selectCell, selectedPoints } from './selection.ts';
import { cellAt, columnAt, isWritable, type Point, type Sheet, type SheetColumn, storedAt } from './sheet.ts';
import { applyWrites, type Outcome, type RenameRows, type Write, writeText } from './writes.ts';

export interface Query {
  readonly words: string;
  readonly matchesCase: boolean;
  readonly matchesWholeCell: boolean;
}

function patternOf({ words, matchesCase, matchesWholeCell }: Query): RegExp {
  const literal = words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(matchesWholeCell ? `^${literal}$` : literal, matchesCase ? 'gu' : 'giu');
}

/** As in Excel, a search keeps to a selected block. From one cell it has no scope, and takes in all that is shown. */
export function scopeOf(selection: Selection): Selection | undefined {
  return isOneCell(selection) ? undefined : selection;
}

export function listSearched({ order, columns }: Sheet, scope: Selection | undefined): Iterable<Point> {
  return selectedPoints(scope ?? selectArea({ top: 0, left: 0, bottom: order.length - 1, right: columns.length - 1 }));
}

/** Goes to a match. A block stays selected, so that the search still keeps to it. */
export function selectMatch(scope: Selection | undefined, active: Point): Selection {
  const areas = scope ? areasOf(scope) : [];
  const area = areas.findLast((each) => contains(each, active));
  return area ? { active, area, others: areas.filter((each) => each !== area) } : selectCell(active);
}

/** What the designer wrote in a cell. Text is taken without the apostrophe that editing it may need. */
function writtenAt(sheet: Sheet, point: Point): string {
  const stored = storedAt(sheet, point);
  return typeof stored === 'string' ? stored : writeEntry(columnAt(sheet, point) as SheetColumn, stored);
}

/** A cell is found by what it shows as well as by what was written in it. */
export function createMatcher(sheet: Sheet, query: Query, scope?: Selection): (point: Point) => boolean {
  const pattern = patternOf(query);
  const matches = (text: string) => text.search(pattern) >= 0;
  return (point) => {
    const column = columnAt(sheet, point);
    if (!column || query.words === '') return false;
    if (scope && !areasOf(scope).some((area) => contains(area, point))) return false;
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

export interface Replaced extends Outcome {
  /** Cells other than keys. */
  readonly cells: number;
  readonly renamedKeys: number;
  /** Keys that match, and were not asked for. */
  readonly skippedKeys: number;
}

/** Games and saves go by keys, so they change only when `renameRows` is given. */
export function applyReplacements(sheet: Sheet, writes: readonly Write[], renameRows?: RenameRows): Replaced {
  const plain = writes.filter(({ column }) => sheet.columns[column]?.name !== 'key');
  const outcome = applyWrites(sheet, renameRows ? writes : plain, renameRows ?? ((project) => project));
  const before = sheet.resolver.storedRows(sheet.table);
  return {
    ...outcome,
    cells: plain.length,
    renamedKeys: rowsOf(outcome.project, sheet.table).filter(({ key }, at) => key !== before[at]?.key).length,
    skippedKeys: renameRows ? 0 : writes.length - plain.length,
  };
}
