import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';
import { isSystemOn } from '#core/engine/systems/schema.ts';
import { clickerModifiers, isClicker } from './clicker-tables.ts';
import { modifiers } from './modifier-tables.ts';
import { upgrades } from './tables.ts';

/** The cells that `wallets` and `clicker` add to a modifier. They are blank while their system is off. */
export interface Counting {
  readonly perk: string | null;
  /** That perk's maximum level, if the condition asks about it. */
  readonly perkLevels: number;
  readonly perCurrency: string | null;
  readonly perStation: string | null;
}

const NO_COUNTING: Counting = { perk: null, perkLevels: 0, perCurrency: null, perStation: null };

// The wallets build on the economy, so their cells are read here by name. Only the columns' types matter.
const reference = modifiers.columns.item;
const walletCells = defineTable({ ...modifiers, columns: { perk: reference, perCurrency: reference } });
const perkCells = defineTable({ ...upgrades, name: 'perks', columns: { maxLevel: upgrades.columns.maxLevel } });

/** Throws a Failure if one of the cells is bad. */
export function readCounting(resolver: Resolver, { key, condition }: { key: string; condition: string }): Counting {
  const { perStation } = isClicker(resolver) ? resolver.requireRow(clickerModifiers, key) : NO_COUNTING;
  if (!isSystemOn(resolver, 'wallets')) return perStation === null ? NO_COUNTING : { ...NO_COUNTING, perStation };
  const { perk, perCurrency } = resolver.requireRow(walletCells, key);
  const perkLevels = condition === 'perk' && perk !== null ? resolver.requireRow(perkCells, perk).maxLevel : 0;
  return { perk, perkLevels, perCurrency, perStation };
}

export const isCounted = ({ perCurrency, perStation }: Counting) => perCurrency !== null || perStation !== null;
