import { roundToDigits } from '#core/base/math/round.ts';
import { formatPercent } from '#core/base/text/format.ts';
import type { Language } from '#core/base/text/text.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { isBookkeeping } from '#core/engine/project/identity.ts';
import { findRow, isJsonObject, type Json, type Project, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import { plainValueOf } from '../grid/display.ts';
import { describeStored, type ValueHome } from '../grid/stored-words.ts';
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

const showExactly = (value: Json) => JSON.stringify(value);

/** One side of a change: what is stored, and what that stands for. */
interface Side {
  readonly home: ValueHome;
  readonly stored: Json;
  readonly meant: Json;
}

/** A blank cell is seldom nothing: it stands for the column's formula or default. */
function describeBlank({ home, meant }: Side, language: Language): string {
  const value = describeStored(home, meant, language);
  if (home.column?.formula !== undefined)
    return (value === '' ? messages.byFormula : messages.fromFormula({ value }))[language];
  return (value === '' ? messages.blank : messages.byDefault({ value }))[language];
}

/** What a row's blank cell stands for in one version of the project. `keys` are all that the row has had. */
function readBlank(resolver: Resolver, table: string, keys: readonly Json[], column: Column | undefined): Json {
  if (column?.formula === undefined) return column?.default ?? null;
  const cell = keys.map((key) => resolver.cell(table, String(key), column.name)).find(Boolean);
  return cell?.source === 'columnFormula' ? plainValueOf(cell) : null;
}

function describeValues(sides: readonly Side[], language: Language): string[] {
  const shown = sides.map((side) =>
    side.stored === null
      ? describeBlank(side, language)
      : describeStored(side.home, side.stored, language) || showExactly(side.stored),
  );
  // Rounding must not hide the change, nor the look of a number that has become text.
  return shown[0] === shown[1] ? sides.map(({ stored }) => showExactly(stored)) : shown;
}

function describeShift(from: Json, to: Json): string {
  if (typeof from !== 'number' || typeof to !== 'number' || from <= 0 || to < 0) return '';
  const ratio = to / from;
  if (!Number.isFinite(ratio) || Math.abs(ratio - 1) < 1e-4) return '';
  if (ratio >= 10) return `×${roundToDigits(ratio, 3)}`;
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
      shift: '',
      note: typeof note === 'string' ? note : '',
    };
    const label = (field: string) => table?.columns.get(field)?.label[language] ?? field;
    const keys = [key, ...(Array.isArray(row?.formerKeys) ? row.formerKeys : [])];
    const findHome = (resolver: Resolver, field: string): ValueHome => ({
      resolver,
      table: name,
      column: table?.columns.get(field),
      row: keys.map((each) => findRow(resolver.project, name, String(each))).find(Boolean),
    });

    if (isJsonObject(wholeRow)) {
      const holder = kind === 'removed' ? resolverBefore : resolverAfter;
      const cells = Object.entries(wholeRow)
        .filter(
          ([field, value]) =>
            field !== 'key' && !isBookkeeping(field) && value !== undefined && value !== null && value !== place.row,
        )
        .map(([field, value]) => `${label(field)}: ${describeStored(findHome(holder, field), value ?? null, language)}`)
        .join(' · ');
      return { ...place, column: '', from: kind === 'removed' ? cells : '', to: kind === 'added' ? cells : '' };
    }
    const described = table?.columns.get(column);
    const readSide = (resolver: Resolver, stored: Json): Side => ({
      home: findHome(resolver, column),
      stored,
      meant: stored ?? readBlank(resolver, name, keys, described),
    });
    const [old, current] = [readSide(resolverBefore, from), readSide(resolverAfter, to)];
    const [was = '', is = ''] = describeValues([old, current], language);
    // A coordinate or a tier does not grow by a percentage.
    const shift = kind === 'changed' && described?.type !== 'integer' ? describeShift(old.meant, current.meant) : '';
    const heading = kind === 'renamed' ? messages.key : kind === 'moved' ? messages.position : undefined;
    return { ...place, column: heading?.[language] ?? label(column), from: was, to: is, shift };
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
