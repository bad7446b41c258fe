import { Failure } from '#core/base/text/failure.ts';
import { isSingleTable, isValidKey } from '#core/engine/project/address.ts';
import { indexKeys, type Project, rowsOf } from '#core/engine/project/project.ts';
import { objectToColumnName } from '#core/engine/references/names.ts';
import type { ColumnDefinition } from '#core/engine/references/schema-edits.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { canHaveOwnColumns, RESERVED_COLUMNS, schemaOf } from '#core/engine/systems/schema.ts';
import type { CellFormat } from '#core/engine/typing/typed-text.ts';
import { chooseFactor, findFactor, splitHeading } from './heading-units.ts';
import { type Heading, nameHeadings } from './headings.ts';
import { inferColumn } from './infer.ts';
import { messages } from './messages.ts';
import { columnLetters, foldName, type SheetCell, wordsOf } from './workbook.ts';

/** Where a column of the sheet can go, besides a column of the table. After NEW_COLUMN may come a type: "+text". */
export const LEFT_OUT = '-';
export const NEW_COLUMN = '+';
/** The settings lie one to a row, under `key` and this. */
export const VALUE_COLUMN = 'value';
/** Keeps what a column headed `key` says, where that cannot be a key: menu.play. */
export const FULL_KEY_COLUMN = 'fullKey';

export const NEW_COLUMN_TYPES = {
  text: { type: 'text' },
  number: { type: 'number' },
  integer: { type: 'integer' },
  boolean: { type: 'boolean' },
  amount: { type: 'number', unit: 'amount' },
  seconds: { type: 'number', unit: 'seconds' },
  percent: { type: 'number', unit: 'percent' },
  list: { type: 'list', item: 'integer' },
} as const satisfies Record<string, CellFormat>;

export interface MappingOptions {
  /** From a column's letter or heading to where it goes. */
  readonly mapping?: Readonly<Record<string, string>>;
  /** The letter or heading of the column that rows match by. */
  readonly key?: string;
  /** Columns that the table lacks are added. A new table always gets them. */
  readonly addsColumns?: boolean;
  /** From the names that the table's columns had when the sheet was made to those that they have now. */
  readonly newNames?: ReadonlyMap<string, string>;
}

export interface MappedColumn extends Heading {
  /** The table's column. With none, it is left out, or only gives the key. */
  readonly target?: string;
  /** Set for a column that the import adds. */
  readonly definition?: ColumnDefinition;
  /** The designer, and not a guess, sent it there. */
  readonly isChosen?: boolean;
  /** What the heading's unit or scale multiplies bare numbers by: 60 for "Cook time (min)". Unset for 1. */
  readonly factor?: number;
}

const KEY_WORDS = new Set(['key', '键', '主键']);
const ID_WORDS = new Set(['id', '编号']);
const SETTING_WORDS = {
  key: new Set([...KEY_WORDS, 'name', 'setting', '名称', '设置']),
  value: new Set(['value', '值', '数值']),
};

const isShareOf = (column: Column | undefined, words: string) =>
  (column?.unit === 'amount' || column?.unit === 'seconds') && /[%％‰]/.test(words) && column.label.en !== words;

/** Finds a column by its name, or its label in either language. `key` counts as one. */
export function createColumnFinder(table: Table | undefined): (words: string) => string | undefined {
  const names = new Map<string, string>();
  const isSingle = table !== undefined && isSingleTable(table.name);
  const columns = isSingle ? [] : [...(table?.columns.values() ?? [])];
  for (const { name, label } of columns.toReversed()) names.set(foldName(label.en), name).set(foldName(label.zh), name);
  for (const words of isSingle ? SETTING_WORDS.key : KEY_WORDS) names.set(words, 'key');
  for (const words of isSingle ? SETTING_WORDS.value : []) names.set(words, VALUE_COLUMN);
  for (const { name } of columns.toReversed()) names.set(foldName(name), name);
  names.delete('');
  return (words) => {
    if (words === 'key' || (!isSingle && table?.columns.has(words))) return words;
    const whole = names.get(foldName(words));
    const parts = splitHeading(words);
    // Folding drops the sign of "Price (%)", which is no price.
    if (!parts || (whole && !isShareOf(table?.columns.get(whole), words))) return whole;
    // "Price (coins)" and "Price (K)" are the price, but "Price (gems)" is another column.
    const name = names.get(foldName(parts.stem));
    const column = table?.columns.get(name ?? '');
    return !column || findFactor(parts.remark, column) !== undefined ? name : undefined;
  };
}

/** The factor of the first remark that has one. A column that is itself called "Price (K)" counts in thousands. */
export function findHeadingFactor(
  { words, labels = [], unitWords = '' }: Pick<Heading, 'words'> & Partial<Heading>,
  column: CellFormat & Pick<Column, 'name'> & Partial<Pick<Column, 'label'>>,
  readCells: () => readonly SheetCell[],
): number | undefined {
  const isConverted = column.unit === 'seconds' || column.unit === 'percent';
  const remarks = [words, ...labels].map((each) => splitHeading(each)?.remark ?? '');
  const isCalledSo = [column.name, column.label?.en ?? ''].map(foldName).includes(foldName(words));
  if (!isConverted && remarks[0] && isCalledSo) return undefined;
  return [...remarks, unitWords]
    .filter(Boolean)
    .map((remark) => chooseFactor(remark, column, readCells))
    .find((factor) => factor !== 1);
}

function findHeading(headings: readonly Heading[], wanted: string): Heading {
  const heading =
    headings.find(({ index }) => columnLetters(index) === wanted) ??
    headings.find(({ words }) => foldName(words) === foldName(wanted));
  if (!heading) throw new Failure(messages.noSuchHeading({ heading: wanted }));
  return heading;
}

function guessKeyColumn(
  project: Project,
  table: string,
  columns: readonly MappedColumn[],
  cellsOf: (column: number) => SheetCell[],
): number | undefined {
  const usable = columns.filter(({ isComment }) => !isComment);
  const named =
    columns.find(({ target }) => target === 'key') ?? usable.find(({ words }) => ID_WORDS.has(foldName(words)));
  const keys = indexKeys(rowsOf(project, table));
  const holdsKeys = ({ index }: Heading) => cellsOf(index).some((cell) => keys.has(wordsOf(cell)));
  const isRepeated = ({ index }: Heading) => {
    const ids = cellsOf(index).map(wordsOf).filter(Boolean);
    return new Set(ids).size < ids.length;
  };
  // An ID with a row for each grade tells no rows apart.
  if (named && named.target !== 'key' && keys.size === 0 && isRepeated(named)) return undefined;
  if (named && (named.target !== undefined || keys.size === 0 || holdsKeys(named))) return named.index;
  const [first] = usable;
  const matching =
    (first && holdsKeys(first) ? first : undefined) ?? usable.find((each) => !each.target && holdsKeys(each));
  const found = matching ?? (keys.size > 0 ? usable.find(({ target }) => target === 'name') : undefined) ?? named;
  if (found || !first || keys.size > 0) return found?.index;
  const words = cellsOf(first.index).map(wordsOf);
  const isUsable = (each: string) => isValidKey(Number.isNaN(Number(each)) ? each.replaceAll('.', '_') : each);
  return words.every(isUsable) && new Set(words).size === words.length ? first.index : undefined;
}

/** Decides where each of a sheet's columns goes, and which one holds the keys. */
export function mapColumns(
  project: Project,
  tableName: string,
  headings: readonly Heading[],
  cellsOf: (column: number) => SheetCell[],
  options: MappingOptions,
): { columns: MappedColumn[]; keyColumn: number | undefined } {
  const table = schemaOf(project).tables.get(tableName);
  const findColumn = createColumnFinder(table);
  const choices = new Map(Object.entries(options.mapping ?? {}).map(([from, to]) => [findHeading(headings, from), to]));
  const isOwn = (name: string) => table?.columns.has(name) ?? false;
  const canAdd = canHaveOwnColumns(tableName) && !isSingleTable(tableName);
  const names = nameHeadings(
    headings,
    (name) =>
      name === 'key' ||
      isOwn(name) ||
      (canAdd ? !objectToColumnName(project, tableName, name) : !RESERVED_COLUMNS.has(name)),
  );
  const direct = headings.map(({ words }, at) =>
    isSingleTable(tableName)
      ? findColumn(words)
      : (options.newNames?.get(words) ??
        (isOwn(names[at] ?? '') && !isShareOf(table?.columns.get(names[at] ?? ''), words)
          ? names[at]
          : findColumn(words))),
  );

  const guessed = headings.map((heading, at): MappedColumn => {
    const choice = choices.get(heading);
    if (choice === LEFT_OUT || choice?.startsWith(NEW_COLUMN)) return { ...heading, isChosen: true };
    if (choice !== undefined) {
      const target = findColumn(choice);
      if (!target) throw new Failure(messages.noSuchColumn({ table: tableName, column: choice }));
      return { ...heading, target, isChosen: true };
    }
    const byLabel = heading.labels.map(findColumn).find((name) => name && !direct.includes(name));
    const target = heading.isComment ? undefined : (direct[at] ?? (table && byLabel));
    return { ...heading, target: [...choices.values()].includes(target ?? '') ? undefined : target };
  });
  const keyColumn =
    options.key === undefined
      ? guessKeyColumn(project, tableName, guessed, cellsOf)
      : findHeading(headings, options.key).index;

  const keys = indexKeys(rowsOf(project, tableName));
  const isDottedKey = (cell: SheetCell) =>
    typeof cell === 'string' && /[.=]/.test(cell) && !keys.has(cell) && !/^\d+\.(0|\d+e\+\d+)$/i.test(cell.trim());
  const addFactor = (column: MappedColumn): MappedColumn => {
    const { target: name = '', definition, index } = column;
    const format = definition
      ? { type: definition.type === 'file' ? 'text' : (definition.type ?? 'text'), unit: definition.unit }
      : table?.columns.get(name);
    const isConverted = format?.unit === 'seconds' || format?.unit === 'percent';
    // A column that is made for the heading keeps its numbers as they are written, and so it does when they come again.
    if (!format || (definition && !isConverted)) return column;
    const heading = table?.custom && !isConverted ? { words: column.words } : column;
    const factor = findHeadingFactor(heading, { ...format, name }, () => cellsOf(index));
    return factor ? { ...column, factor } : column;
  };
  const columns = guessed.map((column, at): MappedColumn => {
    const choice = choices.get(headings[at] as Heading);
    const isWanted = choice ? choice.startsWith(NEW_COLUMN) : !column.isComment && (!table || options.addsColumns);
    if (column.target === 'key' && column.index !== keyColumn && options.key !== undefined)
      return { ...column, target: undefined };
    if (column.target === 'key' && canAdd && cellsOf(column.index).some(isDottedKey)) {
      if (isOwn(FULL_KEY_COLUMN)) return { ...column, target: FULL_KEY_COLUMN };
      if (isWanted) return { ...column, target: FULL_KEY_COLUMN, definition: { type: 'text' } };
    }
    if (column.target || !isWanted || !canAdd) return column;
    const typeName = choice?.slice(NEW_COLUMN.length);
    const chosenType = Object.entries(NEW_COLUMN_TYPES).find(([name]) => name === typeName)?.[1];
    if (typeName && !chosenType)
      throw new Failure(messages.noSuchType({ type: typeName, known: Object.keys(NEW_COLUMN_TYPES).join(', ') }));
    const name = names[at] ?? '';
    const target = isOwn(name) || name === 'key' ? `${name}_${columnLetters(column.index)}` : name;
    const label = column.labels.at(-1) ?? column.words;
    const type =
      chosenType ?? inferColumn(cellsOf(column.index), column.typeWord, column.index === keyColumn, column.words);
    return { ...column, target, definition: { ...type, label: label === target || label === '' ? undefined : label } };
  });
  return { columns: columns.map(addFactor), keyColumn };
}
