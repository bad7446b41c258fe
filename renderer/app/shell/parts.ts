import { isSingleTable } from '#core/engine/project/address.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import { PART_GROUPS, type Page, type PartGroup } from '#renderer/base/state/feature.ts';
import { listPages } from '#renderer/base/state/navigation.ts';
import type { Unused } from '#renderer/base/state/unused.ts';

export interface Parts {
  readonly group: PartGroup;
  readonly pages: readonly Page[];
  readonly tables: readonly Table[];
}

const HOMES: Readonly<Partial<Record<PartGroup, readonly string[]>>> = {
  campaign: ['cities', 'slots', 'overrides', 'gates', 'curves', 'curveSegments'],
  restaurants: ['templates', 'stations', 'dishes', 'categories', 'upgrades', 'modifiers', 'combos', 'mechanics'],
  layouts: ['layouts'],
  balance: ['policies', 'visits', 'policyItems', 'items', 'targets', 'knobs'],
  project: ['notes', 'tables', 'columns'],
};

/** Every page and every table, under its heading. A table with no home of its own goes with its parent or its page. */
export function listParts(schema: Schema, unused: Unused): Parts[] {
  const pages = listPages(schema).filter(({ id }) => !unused.pages.includes(id));
  const hasCampaign = schema.tables.has('cities') && !unused.places.includes('cities');
  const groupOf = (table: Table | undefined): PartGroup => {
    if (!table || table.custom) return 'own';
    const home = PART_GROUPS.find((group) => HOMES[group]?.includes(table.name));
    if (home) return home === 'campaign' && !hasCampaign ? 'project' : home;
    const parent = schema.tables.get(table.columns.get(table.parent ?? '')?.target ?? '');
    return pages.find(({ tables }) => tables?.includes(table.name))?.group ?? (parent ? groupOf(parent) : 'project');
  };
  const tables = [...schema.tables.values()].filter(
    ({ name, isUnlisted }) => !isSingleTable(name) && !isUnlisted && !unused.places.includes(name),
  );
  return PART_GROUPS.map((group) => {
    const rankOf = ({ name }: Table) => (HOMES[group]?.includes(name) ? HOMES[group].indexOf(name) : 100);
    return {
      group,
      pages: pages.filter((page) => (page.group === 'campaign' && !hasCampaign ? 'project' : page.group) === group),
      tables: tables.filter((table) => groupOf(table) === group).sort((a, b) => rankOf(a) - rankOf(b)),
    };
  }).filter((parts) => parts.pages.length + parts.tables.length > 0);
}
