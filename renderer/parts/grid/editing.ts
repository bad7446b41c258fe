import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { isValidName } from '#core/engine/project/address.ts';
import { isFormula, type Project } from '#core/engine/project/project.ts';
import { renameRowAt, renameRows } from '#core/engine/references/rename.ts';
import { isFormulaText } from '#core/engine/typing/typed-text.ts';
import { closeBrackets } from '#core/tools/assist/brackets.ts';
import { appendRows } from '#core/tools/grid/row-edits.ts';
import { areasOf, type Selection, selectedPoints, span } from '#core/tools/grid/selection.ts';
import { cellAt, isWritable, locateCell, type Point, rowAt, storedAt, textToEdit } from '#core/tools/grid/sheet.ts';
import { applyWrites, type Write, writeText } from '#core/tools/grid/writes.ts';
import { stayOnEdit } from '#renderer/base/state/location.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import type { GridModel, GridSheet } from './grid-model.ts';
import { messages } from './messages.ts';

export function reportKeptKeys(count: number): void {
  if (count > 0) notify(messages.keptKeys({ count }));
}

/** Writes cells in one undo step. */
export function writeCells(
  grid: GridModel,
  label: Text,
  list: (sheet: GridSheet) => Iterable<Write>,
): Promise<boolean> {
  return grid.edit(label, (sheet) => {
    const { project, keptKeys } = applyWrites(sheet, list(sheet), renameRows);
    reportKeptKeys(keptKeys);
    return project;
  });
}

/** Opens the editor on the active cell: with `typed` in place of what it holds, or else on what it holds. */
export function startEdit(grid: GridModel, typed?: string): void {
  const { sheet, selection } = grid.state;
  const column = grid.activeColumn;
  if (!column || grid.size.rows === 0) return;
  if (!isWritable(column)) {
    notify(messages.readOnly({ column: column.label }));
    return;
  }
  const original = textToEdit(sheet, selection.active);
  const editor =
    typed === undefined
      ? { text: original, original, isQuick: false }
      : { text: typed, isQuick: true, typedTo: typed.length };
  grid.set({ editor, outline: undefined, shown: { ...selection.active } });
  grid.focus();
}

function writeTyped(sheet: GridSheet, selection: Selection, typed: string, fillsSelection: boolean): Project {
  const { project } = sheet.resolver;
  const { active } = selection;
  const [index, column] = [sheet.order[active.row], sheet.columns[active.column]];
  if (!column) return project;
  if (index === undefined) {
    const { value } = writeText(sheet, active, typed);
    return value === undefined ? project : appendRows(sheet, project, [{ [column.name]: value }]);
  }
  if (column.name === 'key') return renameRowAt(project, sheet.table, index, typed.replace(/^'/, '').trim());
  const writes = [...(fillsSelection ? selectedPoints(selection) : [active])].flatMap((point) => {
    const write = writeText(sheet, point, typed);
    const { name, formula } = sheet.columns[point.column] ?? column;
    // Typing the column's own formula is going back to it, not overriding it with a copy.
    const isColumnFormula = isFormula(write.value) && write.value.formula === formula;
    return name === 'key' ? [] : isColumnFormula ? { ...write, value: undefined } : write;
  });
  return applyWrites(sheet, writes, renameRows).project;
}

interface CommitOptions {
  readonly text?: string;
  readonly fillsSelection?: boolean;
  after?(): void;
}

/** Ends any edit, and says whether it did. A key that cannot be had leaves the editor open, to be put right. */
export function commitEdit(grid: GridModel, { text, fillsSelection = false, after }: CommitOptions = {}): boolean {
  const { editor, sheet, selection } = grid.state;
  if (!editor) return true;
  const typed = text ?? editor.text;
  if (typed !== editor.original || fillsSelection) {
    const work = (now: GridSheet) =>
      writeTyped(now, selection, isFormulaText(typed) ? closeBrackets(typed) : typed, fillsSelection);
    const edited = catchFailure(() => work(sheet));
    if (edited instanceof Failure) {
      notify(edited.text);
      return false;
    }
    const label = rowAt(sheet, selection.active.row)
      ? messages.editCell({ column: grid.activeColumn?.label ?? '' })
      : messages.addRow;
    grid.edit(label, (now) => (now === sheet ? edited : work(now)));
  }
  grid.set({ editor: undefined });
  if (after) stayOnEdit(after);
  return true;
}

export function insertText(grid: GridModel, text: string): void {
  const { input } = grid;
  const { editor } = grid.state;
  if (!input || !editor) return;
  input.setRangeText(text, input.selectionStart, input.selectionEnd, 'end');
  grid.set({ editor: { ...editor, text: input.value, typedTo: undefined } });
}

/** Puts a suggested name into the formula that is being typed. */
export function takeName(grid: GridModel, { text, caret }: { text: string; caret: number }): void {
  const { input } = grid;
  const { editor } = grid.state;
  if (!input || !editor) return;
  input.value = text;
  input.setSelectionRange(caret, caret);
  // After a function's bracket, its parameters are shown. After any other name, nothing is.
  grid.set({ editor: { ...editor, text, picked: undefined, typedTo: text[caret - 1] === '(' ? caret : undefined } });
}

/** Where a formula being typed awaits a value, a click on a cell names that cell. Says whether it did. */
export function pointAtCell(grid: GridModel, point: Point): boolean {
  const { sheet, selection, editor } = grid.state;
  const [row, column] = [rowAt(sheet, point.row), sheet.columns[point.column]];
  const before = editor?.text.slice(0, grid.input?.selectionStart) ?? '';
  if (!row || !column || column.read || !/^[=＝](.*[-+*/^&(,<>=])?\s*$/s.test(before)) return false;
  const parent = sheet.resolver.schema.tables.get(sheet.table)?.parent;
  const own = rowAt(sheet, selection.active.row);
  const isPrevious =
    sheet.order[point.row] === (sheet.order[selection.active.row] ?? 0) - 1 &&
    (!parent || row[parent] === own?.[parent]);
  // What shows only a part of a cell has no name that a formula could say.
  if (column.link?.read) return false;
  const { table, key, column: name } = locateCell(sheet, row, column);
  const isBeside = table === (own && grid.activeColumn ? locateCell(sheet, own, grid.activeColumn).table : sheet.table);
  const named = isValidName(key) ? `.${key}` : `["${key.replaceAll('"', '""')}"]`;
  const way = isBeside && row === own ? '' : isBeside && isPrevious && !column.link ? 'prev.' : `${table}${named}.`;
  insertText(grid, way + name);
  return true;
}

function* listSelected(grid: GridModel, test: (point: Point) => boolean): Generator<Point> {
  for (const point of selectedPoints(grid.state.selection)) if (test(point)) yield point;
}

/** Keys are left alone: a row cannot be without one. */
export function clearCells(grid: GridModel): Promise<boolean> {
  return writeCells(grid, messages.clear, (sheet) =>
    [...listSelected(grid, (point) => storedAt(sheet, point) !== undefined)].map((point) => ({
      ...point,
      value: undefined,
    })),
  );
}

/** The selected cells that hold something of their own in place of their column's formula. */
export function* listOverrides(grid: GridModel): Generator<Point> {
  const { sheet, selection } = grid.state;
  for (const { top, left, bottom, right } of areasOf(selection)) {
    for (const column of span(left, right).filter((at) => sheet.columns[at]?.formula !== undefined))
      for (let row = top; row <= bottom; row++)
        if (storedAt(sheet, { row, column }) !== undefined) yield { row, column };
  }
}

export function resetOverrides(grid: GridModel): Promise<boolean> {
  return writeCells(grid, messages.reset, () =>
    [...listOverrides(grid)].map((point) => ({ ...point, value: undefined })),
  );
}

/** Sets every selected yes-or-no cell to the opposite of the active one. */
export function toggleTicks(grid: GridModel): void {
  writeCells(grid, messages.editCell({ column: grid.activeColumn?.label ?? '' }), (sheet) => {
    const isOn = cellAt(sheet, grid.state.selection.active).value !== true;
    return [...listSelected(grid, ({ column }) => sheet.columns[column]?.type === 'boolean')].map((point) => {
      const { formula, default: fallback, required } = sheet.columns[point.column] ?? {};
      // Where a blank already means no, ticking and unticking leaves the file as it was.
      return { ...point, value: isOn || formula !== undefined || fallback || required ? isOn : undefined };
    });
  });
}
