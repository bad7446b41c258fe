import type { Text } from '#core/base/text/text.ts';
import { type Address, addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameInParent } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type CampaignSlot, readWorld } from '#core/game/progression/campaign.ts';
import type { Reach } from '#core/game/templates/reach.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

const SQUARE = 5;
const MOST_ZOOM = 2;

/** A row or a cell, on a page that already says whose it is. */
export function describeAddress(resolver: Resolver, { table, key = '', column = '' }: Address): Text | string {
  const row = nameInParent(resolver, table, key);
  const label = resolver.schema.tables.get(table)?.columns.get(column)?.label;
  return label ? messages.cellOf({ row, column: label }) : row;
}

export function describeSlot(resolver: Resolver, { id, city }: CampaignSlot): string {
  return `${id ?? '–'} · ${nameOfRow(resolver, 'cities', city)}`;
}

/** The whole campaign in small, a column for each city, with the slots in question lit. */
export function ReachMap({ reach: { touched, shielded } }: { reach: Reach }) {
  const { cities, slots } = readWorld(useResolver());
  if (slots.length < 2) return null;
  const depth = Math.max(1, ...cities.map((city) => city.slots.length));
  const columns = new Map(cities.map(({ key }, at) => [key, at]));
  const draw = (some: readonly CampaignSlot[]) =>
    some
      .map(({ city, position }) => `M${(columns.get(city) ?? 0) * SQUARE},${(position - 1) * SQUARE}h4v4h-4z`)
      .join('');
  return (
    <svg
      className="reach-map"
      width={cities.length * SQUARE * MOST_ZOOM}
      height={depth * SQUARE * MOST_ZOOM}
      viewBox={`0 0 ${cities.length * SQUARE} ${depth * SQUARE}`}
      preserveAspectRatio="xMaxYMid"
      aria-hidden
    >
      <path d={draw(slots)} fill="var(--border)" />
      <path d={draw(touched)} fill="var(--series-0)" />
      <path d={draw(shielded)} fill="var(--series-1)" />
    </svg>
  );
}

/** With `isLinked`, each slot leads to its page. */
export function ReachList({ reach: { touched, shielded }, isLinked }: { reach: Reach; isLinked?: boolean }) {
  const resolver = useResolver();
  const Chip = isLinked ? 'button' : 'span';
  return (
    <ul className="reach-list" aria-label={t(messages.reach)}>
      {[...touched, ...shielded]
        .sort((a, b) => a.order - b.order)
        .map((slot) => {
          const isShielded = shielded.includes(slot);
          return (
            <li key={slot.key}>
              <Chip
                className={`reach-chip ${isShielded ? 'is-shielded' : ''}`}
                title={isShielded ? `${slot.name} · ${t(messages.ownValue)}` : slot.name}
                onClick={isLinked ? () => goToPage('slot', addressOf('slots', slot.key)) : undefined}
              >
                {describeSlot(resolver, slot)}
              </Chip>
            </li>
          );
        })}
    </ul>
  );
}
