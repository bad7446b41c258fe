import { joinTexts, type Text, text, verbatim } from '#core/base/text/text.ts';
import { addressOf, formatAddress } from '#core/engine/project/address.ts';
import { isFormula, type Row, rowsOf } from '#core/engine/project/project.ts';
import { overridesColumn } from '#core/engine/resolve/cell.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { writeEntry } from '#core/engine/typing/typed-text.ts';
import { hasImageName } from '#core/tools/assets/images.ts';
import { plainValueOf } from '#core/tools/grid/display.ts';
import { cellAt, columnAt, locateCell, type Point, rowAt } from '#core/tools/grid/sheet.ts';
import { describeCovered } from '#core/tools/variants/describe.ts';
import { useProblems } from '../problems/store.ts';
import type { GridSheet } from './grid-model.ts';
import { messages, typeNames } from './messages.ts';
import type { GridColumn } from './options.ts';

/** The words of the notes on each address. */
export type Notes = ReadonlyMap<string, readonly string[]>;

const notesByRows = new WeakMap<readonly Row[], Notes>();

export function indexNotes(rows: readonly Row[]): Notes {
  const known = notesByRows.get(rows);
  if (known) return known;
  const notes = new Map<string, string[]>();
  for (const { address, text: words } of rows)
    if (typeof address === 'string') notes.set(address, [...(notes.get(address) ?? []), String(words ?? '')]);
  notesByRows.set(rows, notes);
  return notes;
}

/** A name from the key, or a tier from the row order, is only a stand-in, so a cell with its own is nothing unusual. */
export function hasRealFormula(column: GridColumn): boolean {
  const isStandIn = column.definedBy === undefined && (column.name === 'name' || column.formula === 'index');
  return column.formula !== undefined && !isStandIn;
}

/** One line of what there is to know about a cell, a row or a column. */
export interface Fact {
  readonly kind: 'title' | 'value' | 'code' | 'aside' | 'picture' | 'note' | 'error' | 'warning';
  readonly words: Text;
}

const MOST_PROBLEMS_SHOWN = 4;

function listRemarks({ resolver }: GridSheet, address: string): Fact[] {
  const problems = useProblems.getState().within.get(address) ?? [];
  const notes = indexNotes(rowsOf(resolver.project, 'notes')).get(address) ?? [];
  return [
    ...problems.slice(0, MOST_PROBLEMS_SHOWN).map(({ severity, message }) => ({ kind: severity, words: message })),
    ...notes.map((note): Fact => ({ kind: 'note', words: verbatim(note) })),
  ];
}

export function listRowFacts(sheet: GridSheet, row: number): Fact[] {
  const key = rowAt(sheet, row)?.key;
  return key === undefined ? [] : listRemarks(sheet, addressOf(sheet.table, key));
}

/** The exact value comes first. */
export function listCellFacts(sheet: GridSheet, point: Point): Fact[] {
  const [row, column] = [rowAt(sheet, point.row), sheet.columns[point.column]];
  if (!row || !column || column.render) return [];
  const cell = cellAt(sheet, point);
  const value = plainValueOf(cell);
  const address = locateCell(sheet, row, column);
  const remarks = listRemarks(sheet, formatAddress(address));
  const facts: Fact[] = [];
  const add = (kind: Fact['kind'], words: Text | string) =>
    facts.push({ kind, words: typeof words === 'string' ? verbatim(words) : words });
  const exact = typeof value === 'string' ? value : writeEntry(columnAt(sheet, point) ?? column, value);
  if (!isFormula(value) && typeof value !== 'boolean' && exact !== '' && exact !== '[]') add('value', exact);
  const name = column.target && typeof value === 'string' ? nameOfRow(sheet.resolver, column.target, value) : value;
  if (typeof name === 'string' && name !== value) add('aside', name);
  const remark = column.remarkOn?.(sheet.resolver, row)?.words;
  if (remark) add('note', remark);
  if (column.isFile && typeof value === 'string' && hasImageName(value)) add('picture', value);
  if (cell.formula !== undefined) add('code', `=${cell.formula}`);
  if (cell.source === 'columnFormula') add('aside', messages.followsColumn);
  if (cell.source === 'blank' && column.default !== undefined) add('aside', messages.isDefault);
  if (overridesColumn(cell, column) && hasRealFormula(column))
    add('aside', messages.overrides({ formula: column.formula ?? '' }));
  const inBase = describeCovered(sheet.resolver, address);
  if (inBase) add('aside', inBase);
  if (cell.fault && !remarks.some(({ words }) => words.en === cell.fault?.text.en)) add('error', cell.fault.text);
  return [...facts, ...remarks];
}

export function listColumnFacts({ resolver }: GridSheet, column: GridColumn): Fact[] {
  const target = resolver.schema.tables.get(column.target ?? '');
  const traits = [
    column.isFile && column.type !== 'list' ? messages.file : typeNames[column.type],
    target && messages.pointsInto({ table: target.label }),
    column.inputs && messages.takes({ inputs: column.inputs.join(', ') }),
    column.derived || column.read ? messages.workedOut : column.required && messages.required,
    column.unique && messages.unique,
    column.above !== undefined && verbatim(`> ${column.above}`),
    column.min !== undefined && verbatim(`≥ ${column.min}`),
    column.max !== undefined && verbatim(`≤ ${column.max}`),
  ].filter((trait) => !!trait);
  const facts: Fact[] = [
    { kind: 'title', words: column.label },
    { kind: 'value', words: column.description },
    { kind: 'aside', words: joinTexts(traits, text(' · ', ' · ')) },
    {
      kind: 'code',
      words: verbatim(column.formula === undefined ? column.name : `${column.name} = ${column.formula}`),
    },
  ];
  return facts.filter(({ kind, words }) => words.en !== '' && !(column.read && kind === 'code'));
}
