import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import type { EconomySettings, SlotEconomy, TemplateEconomy } from '#core/runtime/economy.ts';
import { checkPadCount } from '../layout/checks.ts';
import { measureLayout } from '../layout/measure.ts';
import { findEventOf, listSlotsInPlayOrder, viewFromSlot } from '../progression/slot-view.ts';
import { cities, overrides, progressionSettings, slots } from '../progression/tables.ts';
import { compileTemplateSource } from './compile-template.ts';
import { messages } from './messages.ts';
import { shapeSlot } from './one-shape.ts';
import { attentionSettings, trafficSettings } from './settings.ts';
import { SlotFailure } from './slot-failure.ts';
import { readTemplateSource } from './template-source.ts';

function isOnlyEndless(resolver: Resolver, template: string): boolean {
  const withEnd = resolver.memo('templates with an end', () => {
    const ends = new Map<string | undefined, boolean>();
    for (const slot of resolver.keys(slots.name)) {
      const used = resolver.value(slots, slot, 'template');
      ends.set(used, ends.get(used) || !resolver.value(slots, slot, 'endless'));
    }
    return ends;
  });
  return withEnd.get(template) === false;
}

/** A template as it is authored, or as a slot with overrides sees it. Throws a Failure with an address. */
export function compileTemplate(resolver: Resolver, template: string, slot?: string): TemplateEconomy {
  const view = slot === undefined ? resolver : viewFromSlot(resolver, slot);
  const isEndless =
    slot === undefined ? isOnlyEndless(resolver, template) : resolver.value(slots, slot, 'endless') === true;
  return view.steadyMemo(`${isEndless ? 'endless ' : ''}template ${template}`, () =>
    compileTemplateSource(readTemplateSource(view, template), isEndless),
  );
}

function readSettings(resolver: Resolver): EconomySettings {
  return resolver.memo('economy settings', () => {
    const { key: _, ...settings } = { ...resolver.settings(trafficSettings), ...resolver.settings(attentionSettings) };
    return settings;
  });
}

function findPlayerLevel(resolver: Resolver, slot: string, cityIndex: number): number {
  const places = resolver.memo(
    'slot places',
    () => new Map(listSlotsInPlayOrder(resolver).map((key, at) => [key, at])),
  );
  const count = places.get(slot) ?? 0;
  const level = compileRule(resolver.settings(progressionSettings).playerLevel)(count, cityIndex);
  if (Number.isFinite(level)) return level;
  throw new Failure(messages.noPlayerLevel({ count }), { address: 'settings.playerLevel' });
}

/** All that a slot adds to its template. */
function readPlacement(resolver: Resolver, key: string) {
  return resolver.memo(`placement of ${key}`, () => {
    const { id, city, layout, endless, template } = resolver.requireRow(slots, key);
    const { mult, costMult, index } = resolver.requireRow(cities, city);
    for (const { message, address } of checkPadCount(resolver, key)) throw new Failure(message, { address });
    const measure = layout === null ? undefined : measureLayout(resolver, layout);
    const carrySeconds = resolver.keys('stations', template).map((_, at) => measure?.carrySeconds[at] ?? 0);
    // An event's slot is compiled for a new player. `placeInEvent` makes it that of one who has come further.
    const isInEvent = findEventOf(resolver, key) !== undefined;
    const playerLevel = findPlayerLevel(resolver, key, isInEvent ? 0 : index);
    const seatLimit = measure?.seatLimit ?? null;
    const placement = { key, id, city, layout, endless, playerLevel, mult, costMult, carrySeconds, seatLimit };
    return { template, placement: isInEvent ? { ...placement, reachedId: 0 } : placement };
  });
}

/** Where a cell's value comes from in one slot: the override of it, if there is one, or else the cell itself. */
export function findAddressInSlot(resolver: Resolver, slot: string, address: string): string {
  const override = resolver.rows(overrides, slot).findLast((row) => row.address === address);
  return override ? addressOf('overrides', override.key, 'value') : address;
}

/** Runs `work`, and sends a Failure at an overridden cell to the override. */
export function blameOverrides<T>(resolver: Resolver, slot: string, work: () => T): T {
  const result = catchFailure(work);
  if (!(result instanceof Failure)) return result;
  const { address } = result.place;
  const text =
    result instanceof SlotFailure ? result.say((table, key) => describeRow(resolver, table, key)) : result.text;
  throw address ? new Failure(text, { address: findAddressInSlot(resolver, slot, address) }) : result;
}

/**
 * A slot as plain numbers. It is the same object for as long as its content is the same, whatever else is edited.
 * Throws a Failure with an address.
 */
export function compileSlot(resolver: Resolver, key: string): SlotEconomy {
  return resolver.steadyMemo(`economy of ${key}`, () =>
    blameOverrides(resolver, key, () => {
      const { template, placement } = readPlacement(resolver, key);
      resolver.requireRows(overrides, key);
      return shapeSlot({
        template: compileTemplate(resolver, template, key),
        settings: readSettings(resolver),
        ...placement,
      });
    }),
  );
}
