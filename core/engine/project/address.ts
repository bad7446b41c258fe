import { SINGLE_KEY } from './project.ts';

/** A table, one of its rows, or one cell. */
export interface Address {
  readonly table: string;
  readonly key?: string;
  readonly column?: string;
}

export type CellAddress = Required<Address>;

/** `project` and `settings` have one row, so their addresses leave it out. */
export function isSingleTable(table: string): boolean {
  return table === 'settings' || table === 'project';
}

/** `dishes.lemonade.price`, `dishes.lemonade`, `dishes` or `settings.idStride`. */
export function addressOf(table: string, key?: string, column?: string): string {
  const row = key === undefined || isSingleTable(table) ? table : `${table}.${key}`;
  return column === undefined ? row : `${row}.${column}`;
}

export function formatAddress({ table, key, column }: Address): string {
  return addressOf(table, key, column);
}

export function parseAddress(address: string): Address {
  const [table = '', ...rest] = address.split('.');
  if (rest.length === 0) return { table };
  if (isSingleTable(table)) return { table, key: SINGLE_KEY, column: rest.join('.') };
  // A key with a dot is an error, but its cells must stay within reach so that it can be mended.
  return rest.length === 1 ? { table, key: rest[0] } : { table, key: rest.slice(0, -1).join('.'), column: rest.at(-1) };
}

export function isCellAddress(address: Address): address is CellAddress {
  return address.key !== undefined && address.column !== undefined;
}

export const MAX_KEY_LENGTH = 100;

/** A key must fit in an address, and on the left of `ADDRESS=VALUE`. */
export function isValidKey(key: string): boolean {
  return key !== '' && key === key.trim() && key.length <= MAX_KEY_LENGTH && !/[.=\p{Cc}]/u.test(key);
}

/** A table, a column or a curve is named so that a formula can say it. */
export function isValidName(name: string): boolean {
  return name.length <= MAX_KEY_LENGTH && /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name);
}
