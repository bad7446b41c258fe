import { displayValue } from '../grid/display.ts';
import { describeRow } from '../grid/place-names.ts';
import { MARKS_FIELD } from '../merge/marks.ts';
import { addressOf, parseAddress } from '../project/address.ts';
import { findRow, isJsonObject, type Json, type Project, rowsOf } from '../project/project.ts';
import { Resolver } from '../resolve/resolver.ts';
import type { Column } from '../schema/descriptor.ts';
import { schemaOf } from '../schema/schema.ts';
import { formatPercent } from '../text/format.ts';
import type { Language } from '../text/text.ts';
import type { Difference } from './diff-projects.ts';
import { messages } from './messages.ts';

/** A difference in a designer's words. Whatever does not apply is empty. */
export interface DescribedDifference {
  readonly table: string;
  readonly row: string;
  readonly column: string;
  readonly from: string;
  readonly to: string;
  /** How far a number moved: "+25%". */
  readonly shift: string;
  readonly note: string;
}

const BOOKKEEPING = ['key', 'formerKeys', MARKS_FIELD];
const UNKNOWN_COLUMN = { type: 'raw' } as const;

const showExactly = (value: Json) => JSON.stringify(value);

/** A blank cell is seldom nothing: it stands for the column's default. */
function describeBlank(column: Column | undefined, language: Language): string {
  if (column?.formula !== undefined) return messages.byFormula[language];
  const value = column ? displayValue(column, column.default, language) : '';
  return (value === '' ? messages.blank : messages.byDefault({ value }))[language];
}

function describeValues(column: Column | undefined, values: readonly Json[], language: Language): string[] {
  const shown = values.map((value) =>
    value === null
      ? describeBlank(column, language)
      : displayValue(column ?? UNKNOWN_COLUMN, value, language) || showExactly(value),
  );
  // Rounding must not hide the change, nor the look of a number that has become text.
  return shown[0] === shown[1] ? values.map(showExactly) : shown;
}

function describeShift({ kind, from, to }: Difference): string {
  if (kind !== 'changed' || typeof from !== 'number' || typeof to !== 'number' || from <= 0 || to < 0) return '';
  const ratio = to / from;
  if (!Number.isFinite(ratio) || Math.abs(ratio - 1) < 1e-4) return '';
  if (ratio >= 10) return `×${Number(ratio.toPrecision(3))}`;
  return `${ratio > 1 ? '+' : '−'}${formatPercent(Math.abs(ratio - 1))}`;
}

/** Names come from `after`, and for what it no longer has from `before`. */
export function createDescriber(before: Project, after: Project, language: Language) {
  const tables = new Map([...schemaOf(before).tables, ...schemaOf(after).tables]);
  const indexNotes = (project: Project) => new Map(rowsOf(project, 'notes').map((note) => [note.address, note.text]));
  const [oldNotes, notes] = [indexNotes(before), indexNotes(after)];

  const [resolverBefore, resolverAfter] = [new Resolver(before), new Resolver(after)];
  const nameRow = (table: string, key: string) =>
    describeRow(findRow(after, table, key) ? resolverAfter : resolverBefore, table, key);

  return (difference: Difference): DescribedDifference => {
    const { kind, address, from, to } = difference;
    const wholeRow = kind === 'added' ? to : kind === 'removed' ? from : null;
    const { table: name, key = '', column = '' } = parseAddress(wholeRow ? `${address}.key` : address);
    const table = tables.get(name);
    const row = findRow(after, name, key) ?? findRow(before, name, key);
    const known = kind === 'removed' ? oldNotes : notes;
    const note = known.get(address) ?? known.get(addressOf(name, key));
    const title = name === 'notes' ? row?.address : table?.parent ? nameRow(name, key) : row?.name;
    const place = {
      table: table?.label[language] ?? name,
      row: typeof title === 'string' && title !== '' && key !== '' ? title : key,
      // A coordinate or a tier does not grow by a percentage.
      shift: table?.columns.get(column)?.type === 'integer' ? '' : describeShift(difference),
      note: typeof note === 'string' ? note : '',
    };
    const label = (field: string) => table?.columns.get(field)?.label[language] ?? field;

    if (isJsonObject(wholeRow)) {
      const cells = Object.entries(wholeRow)
        .filter(
          ([field, value]) =>
            !BOOKKEEPING.includes(field) && value !== undefined && value !== null && value !== place.row,
        )
        .map(
          ([field, value]) =>
            `${label(field)}: ${displayValue(table?.columns.get(field) ?? UNKNOWN_COLUMN, value, language)}`,
        )
        .join(' · ');
      return { ...place, column: '', from: kind === 'removed' ? cells : '', to: kind === 'added' ? cells : '' };
    }
    const [was = '', is = ''] = describeValues(table?.columns.get(column), [from, to], language);
    const heading = kind === 'renamed' ? messages.key : kind === 'moved' ? messages.position : undefined;
    return { ...place, column: heading?.[language] ?? label(column), from: was, to: is };
  };
}

/** The differences of each table, in the order that they came. */
export function groupByTable(differences: readonly Difference[]): Map<string, Difference[]> {
  const groups = new Map<string, Difference[]>();
  for (const difference of differences) {
    const { table } = parseAddress(difference.address);
    const group = groups.get(table) ?? [];
    groups.set(table, group);
    group.push(difference);
  }
  return groups;
}
