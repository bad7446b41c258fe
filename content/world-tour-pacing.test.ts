import { describe, expect, it } from 'vitest';
import { measureTargets } from '#core/game/targets/targets.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { readSample } from '#core/testing/projects.ts';

const resolver = new Resolver(readSample('world-tour'));
const { slots } = simulateCampaign(resolver, { policy: 'active' });
const cityHours = resolver
  .keys('cities')
  .map((key) => slots.filter(({ city }) => city === key).reduce((sum, { seconds }) => sum + seconds / 3600, 0));

describe('for the active player, the world tour', () => {
  it('can be played to its end', () => {
    expect(slots.filter(({ isComplete }) => isComplete)).toHaveLength(416);
  });

  it('starts with a restaurant of 2 to 10 minutes, and a city of 2 to 6 hours', () => {
    expect(slots[0].seconds).toBeGreaterThan(120);
    expect(slots[0].seconds).toBeLessThan(600);
    expect(cityHours[0]).toBeGreaterThan(2);
    expect(cityHours[0]).toBeLessThan(6);
  });

  it('makes each city longer than the last', () => {
    expect(cityHours).toEqual(cityHours.toSorted((a, b) => a - b));
  });

  it('never sells a purchase that lowers income', () => {
    expect(slots.filter(({ losses }) => losses.length > 0).map(({ key }) => key)).toEqual([]);
  });

  it('opens every template’s second station before half time, and its last before the final fifth', () => {
    const firstUses = new Map(slots.toReversed().map((slot) => [resolver.cell('slots', slot.key, 'template').value, slot]));
    const late = [...firstUses.values()].filter(({ key, seconds }) => {
      const openings = traceSlot(resolver, key, 'active').purchases.filter(({ kind }) => kind === 'open');
      return openings[0]?.seconds > seconds * 0.5 || openings.at(-1)?.seconds > seconds * 0.8;
    });
    expect(late.map(({ key }) => key)).toEqual([]);
  });
});

it('the world tour meets its targets', () => {
  const targets = measureTargets(resolver);
  expect(targets).toHaveLength(9);
  expect(targets.filter(({ met }) => !met)).toEqual([]);
});
