import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { clickerUpgrades } from './clicker-tables.ts';
import { messages } from './messages.ts';
import type { upgrades } from './tables.ts';

export type UpgradeRow = ResolvedRow<typeof upgrades> & Partial<ResolvedRow<typeof clickerUpgrades>>;

const MAX_NAMES_SHOWN = 8;

function failOnCircle(resolver: Resolver, circle: readonly string[]): Failure {
  const names = circle.slice(0, MAX_NAMES_SHOWN).map((key) => nameOfRow(resolver, 'upgrades', key));
  const path = [...names, ...(circle.length > names.length ? ['…'] : []), names[0]].join(' → ');
  return new Failure(messages.requirementCircle({ path }), {
    address: addressOf('upgrades', circle[0], 'requiresUpgrade'),
  });
}

/**
 * Gives a template's upgrades their requirements, and leaves out those that require one which it does not offer. Throws
 * a Failure if they go in a circle.
 */
export function addRequirements(resolver: Resolver, offered: readonly UpgradeRow[]): UpgradeRow[] {
  const rows = offered.map((row) => ({ ...row, ...resolver.requireRow(clickerUpgrades, row.key) }));
  const required = new Map(rows.map(({ key, requiresUpgrade }) => [key, requiresUpgrade]));
  const isRooted = new Map<string | null, boolean>([[null, true]]);
  return rows.filter(({ key, station, requiresLevel }) => {
    if (requiresLevel !== null && station === null)
      throw new Failure(messages.levelNeedsStation, { address: addressOf('upgrades', key, 'station') });
    const path = new Set<string>();
    let next: string | null = key;
    for (; next !== null && !isRooted.has(next) && required.has(next); next = required.get(next) ?? null) {
      if (path.has(next)) throw failOnCircle(resolver, [...path].slice([...path].indexOf(next)));
      path.add(next);
    }
    for (const each of path) isRooted.set(each, isRooted.get(next) ?? false);
    return isRooted.get(key);
  });
}
