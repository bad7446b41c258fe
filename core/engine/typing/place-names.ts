import type { PlainFailure } from '#core/base/text/failure.ts';
import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import { type Address, isSingleTable, parseAddress } from '../project/address.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { nameOfRow, viewShown } from './row-names.ts';

function readCell(resolver: Resolver, table: string, key: string, column = ''): string | undefined {
  const cell = resolver.cell(table, key, column);
  const value = cell?.fault ? undefined : cell?.value;
  return typeof value === 'number' || (typeof value === 'string' && value !== '') ? String(value) : undefined;
}

/** A row among its siblings: by its name, a station by its dish, a drop by what it gives, and a point by where it is. */
export function nameInParent(resolver: Resolver, table: string, key: string): string {
  const read = (column: string) => readCell(resolver, table, key, column);
  const { namedAfter, standsFor, columns, parent } = resolver.schema.tables.get(table) ?? {};
  const lead = namedAfter ?? standsFor?.find((column) => read(column) && (read('name') ?? key) === key) ?? '';
  const [pointer, target] = [read(lead), columns?.get(lead)?.target];
  if (pointer !== undefined && target !== undefined) return nameOfRow(resolver, target, pointer);
  const about = parseAddress(pointer ?? '');
  if (about.key && about.table !== table) return nameInParent(resolver, about.table, about.key);
  if (isSingleTable(about.table) && about.column) return about.column;
  const [x, y] = parent ? [read('x'), read('y')] : [];
  return (
    readCell(viewShown(resolver), table, key, 'name') ?? (x !== undefined && y !== undefined ? `(${x}, ${y})` : key)
  );
}

/**
 * What tells a row from all others, for people: "Bistro · New York · ID 105". A key cannot, since it keeps the name
 * that the row was made with, and nor can a name alone, since one restaurant stands in many cities.
 */
export function describeRow(resolver: Resolver, table: string, key: string): string {
  const { parent, columns, idColumn } = resolver.schema.tables.get(table) ?? {};
  const [parentTable, parentKey] = [columns?.get(parent ?? '')?.target, readCell(resolver, table, key, parent)];
  const id = readCell(resolver, table, key, idColumn);
  const hasParentId = resolver.schema.tables.get(parentTable ?? '')?.idColumn !== undefined;
  const parts = [
    nameInParent(resolver, table, key),
    parentTable && parentKey && (hasParentId ? describeRow : nameOfRow)(resolver, parentTable, parentKey),
    id && `ID ${id}`,
  ];
  return [...new Set(parts.filter(Boolean))].join(' · ');
}

/** An address for people: "Dishes › Lemonade › Price". What the project lacks stays as it is written. */
export function describePlace(resolver: Resolver, address: Address | string): Text {
  const { table, key, column } = typeof address === 'string' ? parseAddress(address) : address;
  const described = resolver.schema.tables.get(table);
  const row = key === undefined || isSingleTable(table) ? undefined : describeRow(resolver, table, key);
  const parts = [described?.label ?? table, row, described?.columns.get(column ?? '')?.label ?? column];
  const say = (language: keyof Text) =>
    parts.flatMap((part) => (typeof part === 'object' ? part[language] : part || [])).join(' › ');
  return { en: say('en'), zh: say('zh') };
}

const CELL_ADDRESS = /[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_-]+){1,2}/gu;

/** A message for the window, with each cell that it gives by address said in names. */
export function nameCellsIn(resolver: Resolver, message: Text, known?: string): Text {
  const isCell = (address: string) => {
    const { table, key = '', column } = parseAddress(address);
    return column !== undefined && resolver.cell(table, key, column) !== undefined;
  };
  const say = (language: keyof Text) => {
    const name = (address: string) => describePlace(resolver, address)[language];
    const words = message[language];
    // A key may hold anything, so the message's own address is not left to the pattern.
    const lead = known !== undefined && message.en.startsWith(`${known}:`) && words.startsWith(known) ? known : '';
    return (
      (lead && name(lead)) +
      words.slice(lead.length).replace(CELL_ADDRESS, (each) => (isCell(each) ? name(each) : each))
    );
  };
  return { en: say('en'), zh: say('zh') };
}

/** For where the cell at fault is not in view: one that its words do not name is put before them. */
export function placeFailure(resolver: Resolver, failure: PlainFailure): Text {
  const { address } = failure.place;
  const words = nameFailure(resolver, failure);
  if (!address || parseAddress(address).column === undefined) return words;
  const place = describePlace(resolver, address);
  return words.en.includes(place.en) ? words : joinTexts([place, words], text(': ', '：'));
}

export function nameFailure(resolver: Resolver, failure: PlainFailure): Text {
  return nameCellsIn(resolver, failure.text, failure.place.address);
}
