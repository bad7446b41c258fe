import { type Attention, countTapsPerSecond, findRates, findWorkingValue, type Kitchen } from '#core/runtime/income.ts';

// Steady takings are a flat part, and a part in proportion to the value of the stations at work. Plain levels change
// only that value.

export function findFlatTakings({ tapCoins }: Kitchen, attention: Attention): number {
  return countTapsPerSecond(attention) * tapCoins;
}

export function findTakingsPerValue(kitchen: Kitchen, attention: Attention): number {
  const value = findWorkingValue(kitchen, attention);
  const { income, tips, vips } = findRates(kitchen, attention);
  return value === 0 ? 0 : (income + tips + vips + countTapsPerSecond(attention) * kitchen.tapShare * income) / value;
}
