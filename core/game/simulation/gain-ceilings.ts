import { recallCircuit } from '#core/runtime/circuit.ts';
import type { ModifierEconomy, Stat, TemplateEconomy } from '#core/runtime/economy.ts';
import { Recall } from '../economy/recall.ts';
import { recallPurchases } from './purchases.ts';

/** The most that an upgrade or a cooker can gain. With it, a buyer need not try each of a thousand after every purchase. */
export interface GainCeiling {
  /** The one station that it changes, or -1. */
  readonly station: number;
  /** `[how many are owned]`: the next adds at most this share of that station's takings, or of all. It may be Infinity. */
  readonly shares: readonly number[];
}

/** Takings rise at most in proportion to these, and so does a tap's share of income. A stat in neither list has no ceiling, so it is always tried. */
const PROPORTIONAL: readonly Stat[] = ['price', 'speed', 'cookers'];
const WITHOUT_GAIN: readonly Stat[] = ['cost', 'queuePlaces', 'offlineCap'];
/** Keeps a ceiling clear of rounding, and of the margin within which scores tie. */
const HEADROOM = 1 + 1e-6;

/** The most that a modifier's next level multiplies its stat by. What is added, is added to at least 1. */
function findRise(
  { stat, operation, totals, counter }: ModifierEconomy,
  owned: number,
  mayBeUnderOne: boolean,
): number {
  if (counter !== null) return Infinity;
  const [before, after] = [totals[owned - 1], totals[owned] as number];
  const rise = operation === 'add' ? 1 + after - (before ?? 0) : after / (before ?? 1);
  return PROPORTIONAL.includes(stat) && rise >= 1 && !(operation === 'add' && mayBeUnderOne) ? rise : Infinity;
}

/** One cooker more adds at most its share of the station's, unless it may complete a combo. */
function findCookerCeiling(template: TemplateEconomy, station: number, mayBeUnderOne: boolean): GainCeiling {
  const combos = recallCircuit(template).onStations[station]?.cookers ?? [];
  const mayComplete = (cookers: number) =>
    combos.some(({ threshold, modifier: { condition } }) =>
      condition.groups.some(
        (group) => group.includes(station) && (group.length > 1 ? cookers <= threshold : cookers === threshold),
      ),
    );
  const shares = Array.from({ length: template.stations[station]?.maxCookers ?? 0 }, (_, owned) =>
    mayBeUnderOne || mayComplete(owned + 1) ? Infinity : (1 + 1 / owned) * HEADROOM - 1,
  );
  return { station, shares };
}

function listCeilings(template: TemplateEconomy): (GainCeiling | undefined)[] {
  const { upgrades, modifiers } = template;
  const gainful = modifiers.filter(({ stat }) => !WITHOUT_GAIN.includes(stat));
  const mayBeUnderOne = gainful.some(({ operation, totals, counter }) =>
    counter === null ? totals.some((total) => total < 0) : operation === 'add',
  );
  const byUpgrade = upgrades.map((): ModifierEconomy[] => []);
  for (const each of gainful) if (each.condition.kind === 'upgrade') byUpgrade[each.condition.subject]?.push(each);
  return Array.from(recallPurchases(template), ({ kind, index }) => {
    if (kind !== 'upgrade') return kind === 'cooker' ? findCookerCeiling(template, index, mayBeUnderOne) : undefined;
    const own = byUpgrade[index] as ModifierEconomy[];
    const [station = -1, ...others] = new Set(own.flatMap(({ stations }) => stations ?? -1));
    const riseAt = (owned: number) => own.reduce((rise, each) => rise * findRise(each, owned, mayBeUnderOne), 1);
    const shares = Array.from(upgrades[index]?.costs ?? [], (_, owned) => riseAt(owned) * HEADROOM - 1);
    return { station: others.length > 0 ? -1 : station, shares };
  });
}

const ceilings = new Recall<readonly (GainCeiling | undefined)[]>(1);

/** In the order of `listPurchases`. Openings and levels have none. */
export function recallGainCeilings(template: TemplateEconomy): readonly (GainCeiling | undefined)[] {
  return ceilings.get(template, '', () => listCeilings(template));
}
