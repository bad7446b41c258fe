import { type Address, formatAddress } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { stations } from '../economy/tables.ts';
import { type CampaignSlot, groupSlotsByTemplate, readWorld } from '../progression/campaign.ts';
import { viewFromSlot } from '../progression/slot-view.ts';
import { overrides } from '../progression/tables.ts';

const OWNED_TABLES = new Set(['stations', 'upgrades', 'modifiers']);

export interface Reach {
  /** In play order. */
  readonly touched: readonly CampaignSlot[];
  /** The slots that would be touched, but have a value of their own for the cell. */
  readonly shielded: readonly CampaignSlot[];
}

/** The template that an address belongs to, or that a slot places. */
export function findTemplateOf(resolver: Resolver, { table, key = '' }: Address): string | undefined {
  const isOwned = OWNED_TABLES.has(table) || table === 'slots';
  const template = table === 'templates' ? key : isOwned ? findRow(resolver.project, table, key)?.template : undefined;
  return typeof template === 'string' && findRow(resolver.project, 'templates', template) ? template : undefined;
}

/** The dishes that a template's stations cook, each once. */
export function listTemplateDishes(view: Resolver, template: string): string[] {
  return [
    ...new Set(view.keys(stations.name, template).flatMap((station) => view.value(stations, station, 'dish') ?? [])),
  ];
}

function listUsers(resolver: Resolver, address: Address): readonly CampaignSlot[] {
  const { slots } = readWorld(resolver);
  if (address.table === 'dishes') {
    const swapping = new Set(
      resolver.rows(overrides).flatMap((row) => (row.address.endsWith('.dish') ? row.slot : [])),
    );
    return slots.filter(({ key, template = '' }) =>
      listTemplateDishes(swapping.has(key) ? viewFromSlot(resolver, key) : resolver, template).includes(
        address.key ?? '',
      ),
    );
  }
  const template = findTemplateOf(resolver, address);
  // An upgrade or a modifier with no template is every restaurant's.
  return template === undefined ? slots : (groupSlotsByTemplate(resolver).get(template) ?? []);
}

/** The slots that an edit of a template, or of one of its rows or dishes, will change. */
export function findReach(resolver: Resolver, address: Address): Reach {
  const written = formatAddress(address);
  const overriding = new Set(resolver.rows(overrides).flatMap((row) => (row.address === written ? row.slot : [])));
  const users = listUsers(resolver, address);
  return {
    touched: users.filter(({ key }) => !overriding.has(key)),
    shielded: users.filter(({ key }) => overriding.has(key)),
  };
}
