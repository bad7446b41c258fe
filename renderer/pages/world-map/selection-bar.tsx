import { formatDuration } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { listCarried } from './actions.tsx';
import { messages } from './messages.ts';
import type { PlayTimes } from './play-times.ts';
import { getWorld, listSelected, listSlotsInSelection, useMapSelection } from './selection.ts';

const SLOT_BUTTONS = ['map-template', 'map-layout', 'map-swap', 'map-add-slot', 'map-delete', 'map-open'];
const CITY_BUTTONS = ['map-edit-city', 'map-move-up', 'map-move-down', 'map-add-slot', 'map-delete', 'map-open'];

/** Says what is selected, and offers what can be done with it. */
export function SelectionBar({ times }: { times: PlayTimes }) {
  const resolver = useResolver();
  const { cursor } = useMapSelection();
  const [slots, cities, carried] = [listSlotsInSelection(), listSelected('cities'), listCarried()];
  const slot = cities.length === 0 && slots.length === 1 ? getWorld().slotsByKey.get(slots[0] ?? '') : undefined;
  const isTimed = slots.length > 0 && slots.every((key) => times.secondsBySlot.has(key));
  const seconds = slots.reduce((sum, key) => sum + (times.secondsBySlot.get(key) ?? 0), 0);

  const slotCount = t(messages.slotCount({ count: slots.length }));
  const cityTitle =
    cities.length === 1
      ? nameOfRow(resolver, 'cities', cities[0] ?? '')
      : t(messages.cityCount({ count: cities.length }));
  const [title, ...details]: string[] = slot
    ? [
        slot.name,
        `ID ${slot.id ?? '–'}`,
        nameOfRow(resolver, 'cities', slot.city),
        slot.layout === undefined ? t(messages.noLayout) : nameOfRow(resolver, 'layouts', slot.layout),
      ]
    : cities.length > 0
      ? [cityTitle, slotCount]
      : [slotCount];
  if (isTimed) details.push(t(formatDuration(seconds)));

  return (
    <div className="map-bar row">
      <p className="grow clip" aria-live="polite">
        {carried.length > 0 ? (
          t(messages.carrying({ count: carried.length }))
        ) : slots.length + cities.length === 0 ? (
          <span className="muted">{t(messages.dragHint)}</span>
        ) : (
          <>
            <strong>{title}</strong> <span className="muted">{details.join(' · ')}</span>
          </>
        )}
      </p>
      {(cursor?.table === 'cities' ? CITY_BUTTONS : SLOT_BUTTONS).map((id) => (
        <CommandButton key={id} id={id} isIconOnly />
      ))}
    </div>
  );
}
