import type { Project } from '#core/engine/project/project.ts';
import { objectToColumnName } from '#core/engine/references/names.ts';
import type { ColumnDefinition } from '#core/engine/references/schema-edits.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { headerAt, withRow } from './blocks/cut-sheet.ts';
import { nameFromWords } from './headings.ts';
import { inferColumn } from './infer.ts';
import { createColumnFinder, findHeadingFactor, VALUE_COLUMN } from './mapping.ts';
import type { Pairing, Reading, ReadingOptions } from './reading.ts';
import { foldName, formatAt, isFilled, type Sheet, type SheetCell, type SheetRow, wordsOf } from './workbook.ts';

/** Where one row of names and values goes. */
export interface SettingRow {
  readonly name: string;
  /** Set for a setting that the import adds. */
  readonly definition?: ColumnDefinition;
  /** The words after its value are the setting's description. */
  readonly isDescribed?: boolean;
  /** In a block, what follows its value, which may be its unit. */
  readonly unitWords?: string;
}

/** What is known of a block of settings besides its cells. */
export interface SettingHints {
  /** A name for the value in a cell, which goes before its label. */
  nameAt(row: number, column: number): string | undefined;
  /** Names that are spoken for. */
  readonly taken: ReadonlySet<string>;
  readonly columns?: readonly [name: number, value: number];
}

const NAME_HEADING =
  /^(key|name|(setting|parameter|param|constant|variable|input|assumption|option|metric)(s|name)?|键名?|名称|项目|(设置|配置|参数|常量|变量|指标)(项|名称?)?)$/;
const VALUE_HEADING = /^(values?|results?|(数|取|参数|配置)?值|结果)$/;

const foldCell = (cell: SheetCell) => foldName(wordsOf(cell));

export function isSettingsHeader(row: SheetRow): boolean {
  const [first = '', ...others] = row.filter(isFilled).map(foldCell);
  return others.some((words) => VALUE_HEADING.test(words)) && (NAME_HEADING.test(first) || VALUE_HEADING.test(first));
}

/** "Growth:" becomes growth, and "XP" xp. */
export function nameFromLabel(words: string): string {
  return nameFromWords(words).replace(/^[A-Z]+$|^[A-Z](?![A-Z])/, (start) => start.toLowerCase());
}

/** Reads names with their values to the right, whatever the header says, or with none. */
export function readPairs({ sheet, table, settings }: Pairing, options: ReadingOptions): Reading | undefined {
  const filled = [...sheet.rows.keys()].filter((row) => sheet.rows[row]?.some(isFilled));
  const [top = 0] = filled;
  const first = sheet.rows[top] ?? [];
  const [left = 0, next] = [...first.keys()].filter((column) => isFilled(first[column]));
  const isHeaded =
    options.headerRow !== undefined ||
    (!options.hasNoHeader &&
      (isSettingsHeader(first) ||
        (settings && filled.length > 1 && !isNumberLike(first[next ?? -1]) && typeof first[next ?? -1] === 'string')));
  const namesRow = isHeaded ? (options.headerRow ?? top + 1) - 1 : top - 1;
  const rows = filled.filter((row) => row > namesRow && row >= (options.firstRow ?? 0) - 1);
  const headed = isHeaded ? (sheet.rows[namesRow]?.findIndex((cell) => VALUE_HEADING.test(foldCell(cell))) ?? -1) : -1;
  const seconds = rows.map((row) => sheet.rows[row]?.findIndex((cell, at) => at > left && isFilled(cell)) ?? -1);
  const [keyColumn, valueColumn] = settings?.columns ?? [
    left,
    headed > left ? headed : seconds.filter((at) => at > 0).sort((a, b) => a - b)[0],
  ];
  if (valueColumn === undefined) return undefined;
  const isPair = (row: number) => [keyColumn, valueColumn].every((column) => isFilled(sheet.rows[row]?.[column]));
  const heading = (index: number, target: string) => ({
    index,
    words: target,
    target,
    labels: [],
    typeWord: '',
    isComment: false,
  });
  // Words may follow a value, but a further number shows that it was split at a comma.
  const width = rows.reduce(
    (most, row) =>
      Math.max(most, (sheet.rows[row]?.findLastIndex((cell) => isFilled(cell) && !isNumberLike(cell)) ?? 0) + 1),
    valueColumn + 1,
  );
  const remarks = settings || width === valueColumn + 1 ? [] : [{ ...heading(valueColumn + 1, ''), target: undefined }];
  return {
    sheet: isHeaded ? sheet : withRow(sheet, namesRow, Array.from({ length: width })),
    table,
    header: headerAt(namesRow),
    dataRows: rows.filter(isPair),
    remarkRows: rows.filter((row) => !isPair(row)),
    columns: [heading(keyColumn, 'key'), heading(valueColumn, VALUE_COLUMN), ...remarks],
    keyColumn,
  };
}

/** What the number in `row` and `at` is multiplied by. Its unit is in its name or, for a time or a share, follows it. */
export function findSettingFactor(reading: Reading, row: number, at: number, column: Column) {
  const { sheet, keyColumn = 0, settings } = reading;
  if (formatAt(sheet, row, at) === 'percent') return undefined;
  const cells = sheet.rows[row] ?? [];
  const unitWords = column.unit === 'seconds' || column.unit === 'percent' ? settings?.get(row)?.unitWords : '';
  return findHeadingFactor({ words: wordsOf(cells[keyColumn]), unitWords }, column, () => [cells[at]]);
}

/** A number, and never an integer: a constant that is 2 today may be 1.5 tomorrow. */
function inferSetting(sheet: Sheet, row: number, column: number): ColumnDefinition {
  const inferred = inferColumn([sheet.rows[row]?.[column]], '', false);
  if (formatAt(sheet, row, column) === 'percent') return { type: 'number', unit: 'percent' };
  return inferred.type === 'integer' ? { type: 'number' } : inferred;
}

/** The setting that each row means. Rows that mean none are missing. */
export function nameSettings(
  project: Project,
  reading: Reading,
  options: ReadingOptions,
  hints?: SettingHints,
): Map<number, SettingRow> {
  const { sheet, table: tableName, dataRows, keyColumn = 0, columns } = reading;
  const table = schemaOf(project).tables.get(tableName) as Table;
  const at = columns.find(({ target }) => target === VALUE_COLUMN)?.index ?? 0;
  const findSetting = createColumnFinder({ ...table, name: '' });
  const [named, taken] = [new Map<number, SettingRow>(), new Set(hints?.taken)];
  const canAdd = options.addsColumns && !options.updatesOnly && tableName === 'settings';
  for (const row of dataRows) {
    const cells = sheet.rows[row] ?? [];
    const [written, preferred] = [wordsOf(cells[keyColumn]), hints?.nameAt(row, at)];
    const label = written.replace(/\s*[:：=]$/, '');
    const stem = nameFromLabel(preferred ?? label);
    const description = cells
      .filter((cell, column) => column > at && column !== keyColumn && isFilled(cell))
      .map(wordsOf)
      .join(' ');
    const isOwn = (name: string | undefined) =>
      name !== undefined && table.columns.has(name) && !(hints && taken.has(name));
    let name = [
      options.newNames?.get(written),
      options.newNames?.get(stem),
      written,
      stem,
      findSetting(preferred ?? written),
    ].find(isOwn);
    // Among a workbook's blocks, two constants may well have one label.
    for (let turn = 1; name === undefined && canAdd && stem !== ''; turn++) {
      const tried = turn === 1 ? stem : `${stem}_${turn}`;
      const isFree = !objectToColumnName(project, tableName, tried) && !schemaOf(project).tables.has(tried);
      if (!(hints && taken.has(tried)) && (isFree || table.columns.get(tried)?.custom)) name = tried;
    }
    if (name === undefined) continue;
    const known = table.columns.get(name);
    const words = { label: label === name ? undefined : label, description: (hints && description) || undefined };
    const definition = known || taken.has(name) ? undefined : { ...inferSetting(sheet, row, at), ...words };
    const isDescribed = (known?.description.en ?? words.description) === description;
    const unitWords = hints && at > keyColumn ? wordsOf(cells[at + 1]) : undefined;
    named.set(row, { name, definition, isDescribed, unitWords });
    taken.add(name);
  }
  return named;
}
