import { stations } from '../economy/tables.ts';
import { listSlotsInPlayOrder, viewFromSlot } from '../progression/slot-view.ts';
import { overrides, slots, templates } from '../progression/tables.ts';
import { addressOf } from '../project/address.ts';
import { findRow, isSameJson, type Json, type JsonObject, SINGLE_KEY } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { isRule, type Table } from '../schema/descriptor.ts';
import { catchFailure, Failure } from '../text/failure.ts';
import { type Pack, sealPack } from './manifest.ts';
import { messages } from './messages.ts';
import { packRule } from './rule-arrays.ts';

/** Every column, in the schema's order, so that the bytes never depend on how the row was stored. */
function packRow(resolver: Resolver, table: Table, key: string): JsonObject {
  const fields: [string, Json][] = key === SINGLE_KEY ? [] : [['key', key]];
  for (const { name: column, type } of table.columns.values()) {
    const { value = null, fault } = resolver.cell(table.name, key, column) ?? {};
    if (fault) throw new Failure(fault.text, { address: addressOf(table.name, key, column) });
    const isRuleCell = type === 'rule' && isRule(value);
    fields.push([column, isRuleCell ? packRule(resolver, { table: table.name, key, column }, value) : (value as Json)]);
  }
  const formerKeys = findRow(resolver.project, table.name, key)?.formerKeys;
  if (Array.isArray(formerKeys) && formerKeys.length > 0) fields.push(['formerKeys', formerKeys]);
  return Object.fromEntries(fields);
}

/** Child rows go parent by parent, so slots are in play order, and a project gives the same bytes once reopened. */
function listKeys(resolver: Resolver, { name, parent, columns }: Table): string[] {
  const parentTable = resolver.schema.tables.get(columns.get(parent ?? '')?.target ?? '');
  if (!parentTable || parentTable.name === name) return resolver.keys(name);
  const byParent = ['', ...listKeys(resolver, parentTable)].flatMap((key) => resolver.keys(name, key));
  return [...new Set([...byParent, ...resolver.keys(name)])];
}

/** The rows that playing one slot can read, by table. */
function listSlotRows(view: Resolver, slot: string): Record<string, string[]> {
  const { city, template } = view.requireRow(slots, slot);
  const ownAndShared = (table: string) => [...view.keys(table, ''), ...view.keys(table, template)];
  return {
    settings: [SINGLE_KEY],
    cities: [city],
    slots: [slot],
    [templates.name]: [template],
    [stations.name]: view.keys(stations.name, template),
    dishes: [...new Set(view.requireRows(stations, template).map(({ dish }) => dish))],
    upgrades: ownAndShared('upgrades'),
    modifiers: ownAndShared('modifiers'),
  };
}

/** Whole rows, as one slot's overrides make them, which a game uses there in place of the tables' own. */
function packOverrides(resolver: Resolver, view: Resolver, slot: string): JsonObject {
  const changed = Object.entries(listSlotRows(view, slot)).map(([name, keys]) => {
    const table = resolver.schema.tables.get(name) as Table;
    const rows = keys.flatMap((key) => {
      const row = packRow(view, table, key);
      return isSameJson(row, packRow(resolver, table, key)) ? [] : [row];
    });
    return [name, rows];
  });
  return { slot, ...Object.fromEntries(changed) };
}

function packAllOverrides(resolver: Resolver): JsonObject[] {
  return listSlotsInPlayOrder(resolver).flatMap((slot) => {
    const view = viewFromSlot(resolver, slot);
    const packed = view === resolver ? [] : catchFailure(() => [packOverrides(resolver, view, slot)]);
    if (packed instanceof Failure) throw new Failure(messages.inSlot({ slot, reason: packed.text }), packed.place);
    return packed;
  });
}

/** One row a line. The wrapping object is for readers, such as Unity's JsonUtility, that take no bare array. */
function printRows(rows: readonly JsonObject[]): string {
  return `{"rows":[${rows.map((row) => `\n${JSON.stringify(row)}`).join(',')}\n]}\n`;
}

/** The pack of a project that has no errors. A value that cannot ship throws a Failure with its address. */
export function buildPack(resolver: Resolver): Pack {
  const texts = new Map<string, string>();
  for (const table of resolver.schema.tables.values()) {
    if (table.editorOnly) continue;
    if (table.name === 'settings') texts.set('settings', `${JSON.stringify(packRow(resolver, table, SINGLE_KEY))}\n`);
    else if (table.name === overrides.name) texts.set(table.name, printRows(packAllOverrides(resolver)));
    else {
      const rows = listKeys(resolver, table).map((key) => packRow(resolver, table, key));
      texts.set(`tables/${table.name}`, printRows(rows));
    }
  }
  const systems = resolver.schema.systems.map(({ key }) => key);
  return sealPack(systems, texts);
}
