import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  atLevel: ['At level {level}', '在 {level} 级时'],
  atCookers: [
    'With {cookers} {cookers|cooker|cookers} here and {total} in all',
    '本工位有 {cookers} 个灶台、全店共 {total} 个时',
  ],
  onOpening: ['On opening', '开放时'],
  freeCost: ['{where} this costs {amount}. A cost must be above 0.', '{where}费用为 {amount}。费用必须大于 0。'],
  dwindles: [
    'This shrinks with each level until it is 0. For 7% more each time, the growth is 1.07.',
    '该值逐级缩小，直至为 0。若要每次增加 7%，增长应为 1.07。',
  ],
  zeroFactor: ['{where} this multiplies by {amount}. It must be above 0.', '{where}倍率为 {amount}。倍率必须大于 0。'],
  overflow: [
    '{where} this passes 1e300, the largest amount. Lower its growth or the maximum.',
    '{where}该值超过了上限 1e300。请降低增长率或最大值。',
  ],
  noAnswer: ['{where} this formula has no answer.', '{where}该公式没有结果。'],
  tooManyCookerCosts: [
    'This needs {count} different costs, and the limit is {limit}. Allow fewer cookers, or use only one of cookers and totalCookers.',
    '这需要 {count} 个不同的费用，上限为 {limit}。请减少灶台上限，或只使用 cookers 和 totalCookers 之一。',
  ],
  noStations: ['The template has no stations.', '该模板没有工位。'],
  noPlayerLevel: [
    'This formula has no answer after {count} {count|slot|slots}.',
    '完成 {count} 个关卡后，该公式没有结果。',
  ],
  needsCell: ['{column} is “{choice}”, so this must be filled in.', '{column}为“{choice}”，因此必须填写此项。'],
  ignoredCell: ['{column} is “{choice}”, so this is ignored.', '{column}为“{choice}”，因此此项不起作用。'],
  slotWideStat: [
    '{stat} belongs to the whole restaurant, so the target must be “All”.',
    '{stat}属于整个餐厅，因此目标必须是“全部”。',
  ],
  noOwnStation: [
    'Only a station level, or an upgrade that has a station, has an own station. Pick another target.',
    '只有“工位等级”条件或指定了工位的升级项才有“自身工位”。请选择其他目标。',
  ],
  otherTemplate: [
    '{key} belongs to {owner}, but this row is for {template}.',
    '{key} 属于 {owner}，但此行用于 {template}。',
  ],
  neverActs: [
    'This never takes effect: no restaurant has both its target and a way to meet its condition.',
    '此加成永远不会生效：没有哪家餐厅既有它的目标，又能满足它的条件。',
  ],
  comboNeedsDishes: [
    'Pick the dishes that must be open. Until then this combo gives nothing.',
    '请选择必须开放的菜品。在此之前，该套餐没有任何奖励。',
  ],
  comboNeedsCount: [
    'This rule needs a count. Until then this combo gives nothing.',
    '此规则需要填写数量。在此之前，该套餐没有任何奖励。',
  ],
  fixedLevel: [
    'Here level is always {level}, so this is always {amount}. Only an upgrade’s level rises. For a price that grows with each level, use the station’s Level price.',
    '此处的 level 恒为 {level}，因此该值恒为 {amount}。只有升级项的 level 会增长。若要让售价逐级提高，请使用工位的“等级售价倍率”。',
  ],
  comboUnused: ['No modifier names this combo, so it gives nothing.', '没有加成引用此套餐，因此它没有任何奖励。'],
  upgradeUnused: ['No modifier names this upgrade, so it does nothing.', '没有加成引用此升级项，因此它没有任何效果。'],
  valueNotRising: [
    '{name} makes {value} a second, no more than the {before} of {dish} in the tier before. A new dish should always pay.',
    '{name} 的每秒价值为 {value}，不高于上一档 {dish} 的 {before}。新菜品应当总是更赚钱。',
  ],
  vipGap: [
    'The longest VIP gap cannot be less than the shortest, {shortest}.',
    '贵宾最长间隔不能小于最短间隔（{shortest}）。',
  ],
  visitsOverlap: ['This visit starts before {other} has ended.', '此时段开始时，{other} 尚未结束。'],
  itemTwice: ['This player already has the item.', '该玩家已经拥有此道具。'],
  boostOverflows: [
    'So many uses last {total}, which is more than a day. The boost is simply always on.',
    '这么多次共持续 {total}，超过了一天。该增益将始终生效。',
  ],
  requirementCircle: [
    'These upgrades require one another, so none is ever on offer: {path}.',
    '这些升级项互为前置，因此永远无法购买：{path}。',
  ],
  levelNeedsStation: [
    'This upgrade requires a level, so it needs the station that must have it.',
    '此升级项有等级要求，因此必须指定需要达到该等级的工位。',
  ],
  countsTwo: [
    'A modifier counts a station’s level or a balance, not both. Make it two rows.',
    '一条加成只能按工位等级或货币余额之一计数。请拆成两行。',
  ],
  countsNothing: [
    'This formula reads count, but the row names no station or currency to count.',
    '此公式用到了 count，但该行没有指定要计数的工位或货币。',
  ],
  countUnread: [
    'The value does not read count, so this is ignored. Try a value such as =1 + 0.01 * count.',
    '数值没有用到 count，因此此项不起作用。可以试试 =1 + 0.01 * count 这样的数值。',
  ],
  tapsIgnored: ['A player who does not attend never taps.', '不手动操作的玩家不会点击。'],
});
