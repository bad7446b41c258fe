import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  firstTierPrice: ['First tier’s price', '首档售价'],
  tierPriceGrowth: ['Price growth a tier', '每档售价增长'],
  firstTierSeconds: ['First tier’s cook time', '首档烹饪时间'],
  tierExtraSeconds: ['Cook time growth a tier', '每档烹饪时间增长'],
  firstTierUnlockCost: ['First tier’s unlock cost', '首档解锁费用'],
  tierUnlockGrowth: ['Unlock cost growth a tier', '每档解锁费用增长'],
  newDish: ['Dish {tier}', '菜品 {tier}'],

  neverMet: ['This combo can never be met. {reason}', '该套餐永远无法达成。{reason}'],
  notServed: ['No station cooks {dishes}.', '没有工位制作“{dishes}”。'],
  notTogether: [
    'No restaurant has all its dishes. The nearest is {template}, which lacks {dishes}.',
    '没有哪家餐厅同时供应它的全部菜品。最接近的是“{template}”，还缺“{dishes}”。',
  ],
  tooFewCategories: [
    'It needs {count} {count|category|categories}, and no restaurant has more than {most}.',
    '它需要 {count} 个类别，而各餐厅最多只有 {most} 个。',
  ],
  tooFewCookers: [
    'It needs {count} {count|cooker|cookers} on one dish, and no restaurant allows more than {most}.',
    '它需要同一菜品有 {count} 个灶台，而各餐厅最多只允许 {most} 个。',
  ],
  rewardedElsewhere: [
    'Its bonus is given only in restaurants that cannot meet it. {template} could.',
    '它的奖励只在无法达成它的餐厅生效，而“{template}”可以达成。',
  ],
});
