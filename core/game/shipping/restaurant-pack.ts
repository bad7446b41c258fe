import type { PackShare } from '#core/tools/pack/packed-system.ts';
import { OVERRIDES } from '#core/tools/pack/shape.ts';
import { listEconomyRows } from './economy-rows.ts';
import { packAllOverrides } from './override-rows.ts';
import { economyEffects, economySlots, listRestaurantFiles, restaurantVectors } from './restaurant-files.ts';
import { listRestaurantVectors } from './restaurant-vectors.ts';
import { RULE_ARRAYS } from './rule-arrays.ts';

export const restaurantPack: PackShare = {
  files: listRestaurantFiles,
  *listRows(resolver) {
    yield [OVERRIDES, packAllOverrides(resolver)];
    const { slots, effects } = listEconomyRows(resolver);
    yield [economySlots.name, slots];
    yield [economyEffects.name, effects];
    yield [restaurantVectors.name, listRestaurantVectors(resolver)];
  },
  ruleArrays: RULE_ARRAYS,
};
