import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { listEverySlot } from '#core/game/progression/slot-view.ts';
import { cities, slots } from '#core/game/progression/tables.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { listRowOptions, Picker, type PickerOption } from '#renderer/base/controls/picker.tsx';
import { useResolver } from '#renderer/base/state/project.ts';
import { useUnused } from '#renderer/base/state/unused.ts';
import { messages } from './messages.ts';
import { pickPolicy, pickSlot, usePolicy } from './store.ts';

/** Chooses the simulated player for every time that the window shows. */
export function PolicyPicker() {
  const options = listRowOptions(useResolver(), 'policies');
  const policy = usePolicy();
  if (policy === undefined) return null;
  return <Select label={messages.policy} options={options} value={policy} onChange={pickPolicy} />;
}

/** Lists every restaurant, with those that the selection concerns first. */
export function SlotPicker({ slot, concerned }: { slot: string; concerned: readonly string[] }) {
  const resolver = useResolver();
  const unused = useUnused();
  const describe = (key: string): PickerOption => {
    const city = nameOfRow(resolver, cities.name, resolver.value(slots, key, 'city') ?? '');
    const label = `${nameOfRow(resolver, slots.name, key)} · ${city}`;
    return { value: key, label, hint: String(resolver.value(slots, key, 'id') ?? ''), keywords: key };
  };
  if (unused.places.includes('slots')) return null;
  const list = () => [...new Set([...concerned, ...listEverySlot(resolver)])].map(describe);
  return (
    <Picker label={messages.restaurant} options={list} value={slot} chosen={describe(slot).label} onChange={pickSlot} />
  );
}
