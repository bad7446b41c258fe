import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { groupSlotsByTemplate, readWorld } from '#core/game/progression/campaign.ts';
import { countPads, countStations, fitsLayout } from '#core/game/progression/sizes.ts';
import { listRowOptions, type PickerOption } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';

export function listTemplateOptions(resolver: Resolver): PickerOption[] {
  const uses = groupSlotsByTemplate(resolver);
  return listRowOptions(resolver, 'templates').map(({ value, label }) => ({
    value,
    label,
    keywords: value,
    hint: t(messages.templateHint({ stations: countStations(resolver, value), uses: uses.get(value)?.length ?? 0 })),
  }));
}

/** The floor plans that all these slots fit, and the choice of none. */
export function listLayoutOptions(resolver: Resolver, slots: readonly string[]): PickerOption[] {
  const { slotsByKey } = readWorld(resolver);
  const templates = [...new Set(slots.flatMap((key) => slotsByKey.get(key)?.template ?? []))];
  const fitting = listRowOptions(resolver, 'layouts')
    .filter(({ value }) => templates.every((template) => fitsLayout(resolver, template, value)))
    .map(({ value, label }) => ({
      value,
      label,
      keywords: value,
      hint: t(messages.layoutHint({ pads: countPads(resolver, value) })),
    }));
  return [...fitting, { value: '', label: t(messages.noLayout) }];
}
