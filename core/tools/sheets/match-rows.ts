import { foldWidth } from '#core/base/text/parse-number.ts';
import type { Text } from '#core/base/text/text.ts';
import { isValidKey, MAX_KEY_LENGTH } from '#core/engine/project/address.ts';
import { findNewKeys, indexFormerKeys } from '#core/engine/project/identity.ts';
import type { Row } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { canHaveOwnColumns } from '#core/engine/systems/schema.ts';
import { messages } from './messages.ts';
import type { Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import { showCell } from './shown.ts';
import { cellName, isBroken, placeName, type Workbook, wordsOf } from './workbook.ts';

/** A row of the sheet, with its key and, unless it is new, its place among the table's rows. */
export interface Match {
  readonly row: number;
  readonly key: string;
  readonly index: number | undefined;
}

/** When rows match by a column such as `id` or `name`: the key for each of its values, or null if several have it. */
function indexValues(resolver: Resolver, table: string, name: string | undefined): Map<string, string | null> {
  const column = resolver.schema.tables.get(table)?.columns.get(name ?? '');
  const keys = new Map<string, string | null>();
  for (const [index, { key }] of column ? resolver.storedRows(table).entries() : []) {
    const words = wordsOf((column && showCell(resolver, table, index, column)) ?? undefined);
    keys.set(words, keys.has(words) ? null : key);
  }
  return keys;
}

export function matchRows(
  resolver: Resolver,
  workbook: Workbook,
  { sheet, table, dataRows, columns, keyColumn }: Reading,
  baseRows: readonly Row[],
  remarks: Remarks,
): Match[] {
  if (keyColumn === undefined) return dataRows.map((row, at) => ({ row, key: String(at + 1), index: undefined }));
  const places = new Map<string, number[]>();
  for (const [index, { key }] of baseRows.entries()) places.set(key, [...(places.get(key) ?? []), index]);
  // The sheet goes by the keys of `baseRows`, but may also name a row by an earlier or a later one.
  const oldKeys = new Map([...findNewKeys(baseRows, resolver.storedRows(table))].map(([was, is]) => [is, was]));
  const renamed = new Map([...indexFormerKeys(baseRows), ...oldKeys]);
  const target = columns.find(({ index }) => index === keyColumn)?.target;
  const keysByValue = indexValues(resolver, table, target);
  const isAlsoValue = target !== undefined && target !== 'key';
  const canKeepDots = (key: string) => canHaveOwnColumns(table) && isValidKey(key.replace(/[.=]/g, '_'));
  const firstRows = new Map<string, number>();
  const turns = new Map<string, number>();

  const match = (row: number): Match | undefined => {
    const cell = sheet.rows[row]?.[keyColumn];
    const refuse = (reason: Text, remedy = messages.orOtherKey) => {
      remarks.fault(placeName(workbook, sheet, row, keyColumn), reason, remedy);
      return undefined;
    };
    const trimmed = wordsOf(cell);
    const words = /^[０-９]+$/.test(trimmed) ? foldWidth(trimmed) : trimmed.replace(/^(\d+)\.0$/, '$1');
    const exact = [typeof cell === 'string' ? cell : trimmed, trimmed, words].find((each) => places.has(each));
    if (exact === undefined) {
      if (isBroken(cell)) return refuse('error' in cell ? messages.errorCell(cell) : messages.unsavedFormula);
      if (words === '') return refuse(messages.blankKey);
      if (/^\d([.,]\d+)?e\+\d+$/i.test(words) || (typeof cell === 'number' && cell >= 1e15))
        return refuse(messages.roundedKey({ key: words }));
      if (keysByValue.get(words) === null) return refuse(messages.sharedValue({ words }));
    }
    const made = isAlsoValue ? words.replace(/[.=\p{Cc}]/gu, '_') : words;
    const byValue = keysByValue.get(words);
    const key = oldKeys.get(byValue ?? '') ?? byValue ?? exact ?? renamed.get(words) ?? made;
    if (!places.has(key) && !isValidKey(key))
      return refuse(
        messages.badKey({ key: key.slice(0, MAX_KEY_LENGTH), limit: MAX_KEY_LENGTH }),
        canKeepDots(key) ? messages.orFullKey : undefined,
      );
    // A key that the table itself has twice may come twice, in the same order.
    const first = firstRows.get(key);
    const turn = first === undefined ? 0 : (turns.get(key) ?? 1);
    const index = places.get(key)?.[turn];
    if (first === undefined) firstRows.set(key, row);
    else if (index === undefined) return refuse(messages.repeatedKey({ key, first: cellName(first, keyColumn) }));
    else turns.set(key, turn + 1);
    return { row, key, index };
  };
  return dataRows.map(match).filter((found) => found !== undefined);
}
