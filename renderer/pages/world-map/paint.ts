import type { CSSProperties } from 'react';
import type { Problem } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { indexKeys } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { CampaignSlot } from '#core/game/progression/campaign.ts';
import type { Problems } from '#renderer/parts/problems/store.ts';

export const COLOURINGS = ['template', 'time', 'problems'] as const;
export type Colouring = (typeof COLOURINGS)[number];

/** Each hue is as far as it can be from those before it, so templates of one size differ most. */
const GOLDEN_ANGLE = 137.508;

export function paintTemplate(resolver: Resolver, template: string | undefined): CSSProperties | undefined {
  const index = indexKeys(resolver.storedRows('templates')).get(template ?? '');
  return index === undefined ? undefined : ({ '--hue': Math.round(index * GOLDEN_ANGLE) % 360 } as CSSProperties);
}

export interface TimeScale {
  readonly least: number;
  readonly most: number;
}

export function findTimeScale(seconds: Iterable<number>): TimeScale | undefined {
  const sorted = [...seconds].filter((each) => each > 0).sort((a, b) => a - b);
  return sorted[0] === undefined ? undefined : { least: sorted[0], most: sorted.at(-1) ?? sorted[0] };
}

/** Slots take from minutes to hours, so the shades are spaced by ratio. */
export function paintTime(scale: TimeScale | undefined, seconds: number | undefined): CSSProperties | undefined {
  if (!scale || seconds === undefined) return undefined;
  const heat = Math.log(Math.max(seconds, scale.least) / scale.least) / (Math.log(scale.most / scale.least) || 1);
  return { '--heat': heat.toFixed(2) } as CSSProperties;
}

/** The problems of a slot, and of the rows that it is made from. Errors come first. */
export function listSlotProblems(resolver: Resolver, within: Problems['within'], slot: CampaignSlot): Problem[] {
  if (within.size === 0) return [];
  const { key, template = '', layout = '' } = slot;
  const childrenOf = (table: string, parent: string) => (parent ? resolver.keys(table, parent) : []);
  const stations = childrenOf('stations', template);
  const addresses = [
    addressOf('slots', key),
    addressOf('templates', template),
    addressOf('layouts', layout),
    ...childrenOf('overrides', key).map((row) => addressOf('overrides', row)),
    ...stations.map((row) => addressOf('dishes', String(resolver.cell('stations', row, 'dish')?.value))),
    ...[...resolver.schema.tables.values()].flatMap(({ name, parent }) => {
      const owner = parent === 'template' ? template : parent === 'layout' ? layout : '';
      return within.has(name) ? childrenOf(name, owner).map((row) => addressOf(name, row)) : [];
    }),
  ];
  const found = [...new Set(addresses)].flatMap((address) => within.get(address) ?? []);
  return found.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
