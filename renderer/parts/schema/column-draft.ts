import { formula, type Json, type Project, rowsOf, storedCell } from '#core/engine/project/project.ts';
import { renameColumn } from '#core/engine/references/rename.ts';
import { addColumn, type ColumnDefinition, changeColumn } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { type Column, SCALAR_TYPES, type ScalarType, type Unit } from '#core/engine/schema/descriptor.ts';
import type { Audience } from '#core/engine/schema/ships-to.ts';
import { readEnteredNumber, writeEnteredNumber } from '#core/engine/typing/typed-number.ts';
import { findBuiltInFormula, toSource } from '../formula/column-formula.tsx';
import { wordsIn } from './form.tsx';

const MAX_CHOICES_GATHERED = 50;

type ValueType = ScalarType | 'file';

/** A column's definition as its dialog holds it, half-typed. */
export interface ColumnDraft {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly type: ValueType | 'list';
  readonly item: ValueType;
  /** One a line. */
  readonly choices: string;
  readonly target: string;
  readonly unit: Unit | '';
  readonly formula: string;
  readonly required: boolean;
  readonly unique: boolean;
  /** Left open until it is chosen, since it then goes by the column's name. */
  readonly translatable?: boolean | undefined;
  readonly min: string;
  readonly max: string;
  readonly shipsTo?: Audience | undefined;
}

export function startDraft(project: Project, column: Column | undefined): ColumnDraft {
  const row = rowsOf(project, 'columns').find(({ key }) => key === column?.definedBy);
  const type = column?.type ?? 'number';
  const fileType = column?.isFile ? 'file' : undefined;
  const writeLimit = (limit: Json | undefined) =>
    typeof limit === 'number' ? writeEnteredNumber(column?.unit, limit) : wordsIn(limit);
  return {
    name: column?.name ?? '',
    label: wordsIn(row?.label),
    description: wordsIn(row?.description),
    type: type === 'list' ? type : (fileType ?? SCALAR_TYPES.find((known) => known === type) ?? 'text'),
    item: fileType ?? column?.item ?? 'text',
    choices: column?.choices?.map(({ value }) => value).join('\n') ?? '',
    target: column?.target ?? '',
    unit: column?.unit ?? '',
    formula: column?.formula === undefined ? '' : `=${column.formula}`,
    required: row?.required === true,
    unique: row?.unique === true,
    translatable: column?.translatable,
    min: writeLimit(row?.min),
    max: writeLimit(row?.max),
    shipsTo: column?.shipsTo,
  };
}

/** The type of a single value: the column's own, or that of its list's items. */
export function valueTypeOf({ type, item }: ColumnDraft): ValueType {
  return type === 'list' ? item : type;
}

export function isNumericDraft(draft: ColumnDraft): boolean {
  return valueTypeOf(draft) === 'number' || valueTypeOf(draft) === 'integer';
}

export function canBeTranslated(draft: ColumnDraft, column: Column | undefined): boolean {
  return (column && !column.custom ? column.type : draft.type) === 'text';
}

export function readLimit({ unit }: ColumnDraft, typed: string): number | undefined {
  return readEnteredNumber(unit || undefined, typed);
}

/** Limits keep their values in another unit: 1 as a plain number is 100%, not 1%. */
export function changeUnit(draft: ColumnDraft, unit: ColumnDraft['unit']): Partial<ColumnDraft> {
  const rewrite = (typed: string) => {
    const limit = readLimit(draft, typed);
    return limit === undefined ? typed : writeEnteredNumber(unit || undefined, limit);
  };
  return { unit, min: rewrite(draft.min), max: rewrite(draft.max) };
}

export function listChoices({ choices }: ColumnDraft): string[] {
  return [...new Set(choices.split('\n').map((choice) => choice.trim()))].filter((choice) => choice !== '');
}

/** The values that a column holds now, as the choices that it would need. */
export function gatherChoices(project: Project, table: string, name: string): string {
  const values = new Set(rowsOf(project, table).flatMap((row) => [storedCell(row, name)].flat().map(wordsIn)));
  values.delete('');
  return values.size <= MAX_CHOICES_GATHERED ? [...values].join('\n') : '';
}

function defineType(draft: ColumnDraft): ColumnDefinition {
  return {
    type: draft.type,
    item: draft.type === 'list' ? draft.item : undefined,
    choices: valueTypeOf(draft) === 'enum' ? listChoices(draft) : undefined,
    target: valueTypeOf(draft) === 'reference' ? draft.target : undefined,
    unit: (isNumericDraft(draft) && draft.unit) || undefined,
  };
}

/** Adds the column or, given the one that the draft started from, changes it. */
export function applyDraft(project: Project, table: string, column: Column | undefined, draft: ColumnDraft): Project {
  const source = toSource(draft.formula);
  const isBuiltIn = column !== undefined && !column.custom;
  const hasOwnFormula =
    source !== undefined && !(isBuiltIn && source === findBuiltInFormula(project, table, column.name));
  const definition: ColumnDefinition = {
    label: draft.label.trim() || undefined,
    description: draft.description.trim() || undefined,
    ...(isBuiltIn ? {} : defineType(draft)),
    value: hasOwnFormula ? formula(source) : undefined,
    required: draft.required || undefined,
    unique: draft.unique || undefined,
    translatable: canBeTranslated(draft, column) ? draft.translatable : undefined,
    min: isNumericDraft(draft) ? readLimit(draft, draft.min) : undefined,
    max: isNumericDraft(draft) ? readLimit(draft, draft.max) : undefined,
    shipsTo: draft.shipsTo,
  };
  const name = draft.name.trim();
  if (!column) return addColumn(project, table, name, definition);
  const changed = changeColumn(project, table, column.name, definition);
  return name === column.name ? changed : renameColumn(changed, table, column.name, name);
}

/** How many stored values would not fit the draft's type, even once converted. */
export function countMisfits(project: Project, table: string, name: string, draft: ColumnDraft): number {
  const resolver = new Resolver(changeColumn(project, table, name, defineType(draft)));
  return resolver
    .storedRows(table)
    .filter((row, index) => storedCell(row, name) !== undefined && resolver.cellAt(table, index, name)?.fault).length;
}
