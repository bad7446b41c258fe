import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { slots, templates } from '../progression/tables.ts';
import { clickerStations, clickerTemplates, isClicker, tapSettings } from './clicker-tables.ts';
import { type Counting, readCounting } from './counting.ts';
import { messages } from './messages.ts';
import { type ComboRow, type ModifierRow, requireWholeModifier } from './modifier-rules.ts';
import { combos, modifiers } from './modifier-tables.ts';
import { addRequirements, type UpgradeRow } from './requirements.ts';
import { dishes, stations, upgrades } from './tables.ts';

export interface ModifierSource {
  readonly row: ModifierRow;
  readonly counting: Counting;
  readonly combo: ComboRow | null;
  readonly slotId: number;
}

/** Every row that a template's economy is made from. */
export interface TemplateSource {
  readonly template: ResolvedRow<typeof templates>;
  readonly startsClosed: boolean;
  readonly taps: { readonly tapCoins: number; readonly tapShare: number };
  readonly stations: readonly {
    row: ResolvedRow<typeof stations>;
    dish: ResolvedRow<typeof dishes>;
    manual: boolean;
  }[];
  readonly upgrades: readonly UpgradeRow[];
  readonly upgradePlaces: ReadonlyMap<string | null, number>;
  readonly modifiers: readonly ModifierSource[];
}

function readModifier(resolver: Resolver, row: ModifierRow): ModifierSource {
  const counting = readCounting(resolver, row);
  requireWholeModifier(
    row,
    counting,
    row.upgrade !== null && resolver.value(upgrades, row.upgrade, 'station') !== null,
  );
  const combo = row.condition === 'combo' ? resolver.requireRow(combos, row.combo ?? '') : null;
  return {
    row,
    counting,
    combo,
    slotId: row.condition === 'slotReached' ? resolver.requireRow(slots, row.slot ?? '').id : 0,
  };
}

/** A template's own upgrades and those of every restaurant, in row order, which settles a buyer's ties. */
function readUpgrades(resolver: Resolver, template: string) {
  const [shared, own] = [resolver.requireRows(upgrades, ''), resolver.requireRows(upgrades, template)];
  if (shared.length === 0 || own.length === 0) return [...shared, ...own];
  const places = resolver.memo('upgrade places', () => new Map(resolver.keys('upgrades').map((key, at) => [key, at])));
  return [...shared, ...own].sort((a, b) => (places.get(a.key) ?? 0) - (places.get(b.key) ?? 0));
}

/** Throws a Failure that names the cell at fault. */
export function readTemplateSource(resolver: Resolver, key: string): TemplateSource {
  const template = resolver.requireRow(templates, key);
  const clicks = isClicker(resolver);
  const menu = resolver.requireRows(stations, key).map((row) => ({
    row,
    dish: resolver.requireRow(dishes, row.dish),
    manual: clicks && resolver.requireRow(clickerStations, row.key).manual,
  }));
  if (menu.length === 0) throw new Failure(messages.noStations, { address: addressOf('templates', key) });
  const fitting = readUpgrades(resolver, key).filter(
    ({ station }) => station === null || menu.some(({ row }) => row.key === station),
  );
  const offered = clicks ? addRequirements(resolver, fitting) : fitting;
  const acting = ['', key].flatMap((parent) =>
    resolver.requireRows(modifiers, parent).map((row) => readModifier(resolver, row)),
  );
  // Of two rows with one key, the first answers to it.
  const upgradePlaces = new Map(offered.map((upgrade, at) => [upgrade.key, at] as const).reverse());
  const startsClosed = clicks && resolver.requireRow(clickerTemplates, key).startsClosed;
  const taps = clicks ? resolver.settings(tapSettings) : { tapCoins: 0, tapShare: 0 };
  return { template, startsClosed, taps, stations: menu, upgrades: offered, upgradePlaces, modifiers: acting };
}
