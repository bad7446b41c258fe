import { defineMessages } from '#core/base/text/text.ts';

export const reasons = defineMessages({
  bought: [
    'Bought {lots} {lots|lot|lots} of {resource} for {gold}. The base price went from {from} to {to}.',
    '以 {gold} 买入 {lots} 手{resource}。基准价从 {from} 变为 {to}。',
  ],
  sold: [
    'Sold {lots} {lots|lot|lots} of {resource} for {gold}. The base price went from {from} to {to}.',
    '卖出 {lots} 手{resource}，获得 {gold}。基准价从 {from} 变为 {to}。',
  ],
  cannotBuy: [
    'Refused: {lots} {lots|lot|lots} of {resource} would cost {needed}, and there is only {held}.',
    '已拒绝：买入 {lots} 手{resource}需要 {needed}，但只有 {held}。',
  ],
  cannotSell: [
    'Refused: selling {lots} {lots|lot|lots} needs {needed} {resource}, and there is only {held}.',
    '已拒绝：卖出 {lots} 手需要 {needed} {resource}，但只有 {held}。',
  ],
  cannotSend: [
    'Refused: a tribute of {amount} {resource} would cost {needed}, and there is only {held}.',
    '已拒绝：进贡 {amount} {resource}需要 {needed}，但只有 {held}。',
  ],
  sent: [
    'Sent {amount} {resource} to {toward}, and paid a fee of {fee}.',
    '向{toward}进贡 {amount} {resource}，另付手续费 {fee}。',
  ],
  received: ['Tribute from {player}.', '来自{player}的进贡。'],
  stanceChanged: ['Changed stance toward {toward}: {stance}.', '对{toward}的立场改为{stance}。'],
  destroyed: ['{market} was destroyed.', '{market}被摧毁。'],
  alreadyDestroyed: ['Refused: {market} is already destroyed.', '已拒绝：{market}已被摧毁。'],
  started: ['{cart} starts trading between {home} and {far}.', '{cart}开始在{home}与{far}之间贸易。'],
  cannotStart: ['Refused: {cart} cannot trade with {far}, as {why}.', '已拒绝：{cart}无法与{far}贸易，因为{why}。'],
  turnedAway: [
    '{cart} is turned away at {far}, as {why}. It goes home and stops.',
    '{cart}在{far}被拒，因为{why}。它返回本方市场并停下。',
  ],
  whyDestroyed: ['that is destroyed', '该市场已被摧毁'],
  whyHomeless: ['it has no home market', '它没有本方市场'],
  whyHome: ['that is its home', '那是它的本方市场'],
  whyRoute: ['they share no route', '两者没有共同的路线'],
  whyStance: ['the owner’s stance shuts it out', '所有者的立场不允许它进入'],
  delivered: [
    '{cart} delivered at {home} from {far} (shown as {shown}).',
    '{cart}从{far}运抵{home}（显示为 {shown}）。',
  ],
  farLostLoaded: [
    '{cart} has lost its far market, {far}. It delivers what it carries, then stops.',
    '{cart}的目标市场{far}已失去。它送完所载货物后停下。',
  ],
  farLost: [
    '{cart} has lost its far market, {far}. It goes home and stops.',
    '{cart}的目标市场{far}已失去。它返回本方市场并停下。',
  ],
  rehomed: [
    '{cart} has lost its home, and takes the nearest other: {home}.',
    '{cart}失去了本方市场，改用最近的{home}。',
  ],
  stranded: ['{cart} has no home market left, and stops.', '{cart}已没有本方市场，就地停下。'],
  strandedLoaded: [
    '{cart} has no home market left. It stops, and the {load} that it carried is lost.',
    '{cart}已没有本方市场，就地停下，所载的 {load} 丢失。',
  ],
  boarded: ['{cart} boards a transport, and stops trading.', '{cart}登上运输船，停止贸易。'],
  boardedKeeping: [
    '{cart} boards a transport, and keeps the {load} that it carries.',
    '{cart}登上运输船，保留所载的 {load}。',
  ],
  boardedLosing: [
    '{cart} boards a transport, and the {load} that it carried is lost.',
    '{cart}登上运输船，所载的 {load} 丢失。',
  ],
});

export const messages = defineMessages({
  needsCell: ['“{action}” needs this cell.', '“{action}”需要填写此单元格。'],
  unusedCell: ['“{action}” does not use this cell.', '“{action}”不会用到此单元格。'],
  notTraded: ['{resource} has no price rule, so it cannot be bought or sold.', '{resource}没有价格规则，不能买卖。'],
  towardSelf: ['This must be another player.', '此处必须是另一名玩家。'],
  afterEnd: ['The scenario ends at {end}, so this never happens.', '情景在 {end} 结束，此事件不会发生。'],
  tooLong: [
    'The scenario has more than {limit} trips. Shorten it, or use fewer or slower carts.',
    '情景中的行程超过了 {limit} 趟。请缩短时长，或减少贸易车、降低速度。',
  ],
  badAnswer: [
    'For {inputs} this gives {value}, which is no amount from 0 to 1e300.',
    '当 {inputs} 时结果为 {value}，不是 0 到 1e300 之间的数量。',
  ],
  stockOverflow: ['{player}’s {resource} overflows: it is beyond 1e300.', '{player}的{resource}溢出：超过了 1e300。'],
  floorAboveCeiling: ['The floor of {floor} is above the ceiling of {ceiling}.', '下限 {floor} 高于上限 {ceiling}。'],
  baseOutside: [
    'The base price must start between the floor of {floor} and the ceiling of {ceiling}.',
    '初始基准价必须在下限 {floor} 和上限 {ceiling} 之间。',
  ],
  moneyFromNothing: [
    'This makes money from nothing: at a base price of {base}, a lot of {resource} can be bought for {paid} and sold for {got}. Widen the spread, or shrink the step.',
    '这会凭空生钱：基准价为 {base} 时，一手{resource}可以用 {paid} 买入、以 {got} 卖出。请加大差价或减小步长。',
  ],
  tributeFromNothing: [
    'This makes money from nothing: a tribute of {amount} costs only {cost}.',
    '这会凭空生钱：进贡 {amount} 只需花费 {cost}。',
  ],
  currencyPriced: ['The currency cannot be bought or sold for itself.', '货币不能用它自己来买卖。'],
  containerNotStored: [
    'The trader’s storage does not hold its container, {container}.',
    '该贸易单位的仓储中没有它的货舱{container}。',
  ],
  routeNotServed: ['No trade post accepts the route {route}.', '没有任何贸易站接受路线{route}。'],
  offMap: ['This is off the map, which is {size} tiles wide.', '超出了地图范围（边长 {size} 格）。'],
  sameSpot: ['{other} stands on the same spot.', '与{other}位置重合。'],
  cartSameMarket: ['A cart needs two different markets.', '贸易车需要两个不同的市场。'],
  cartNoRoute: ['{market} accepts none of the trader’s routes.', '{market}不接受该贸易单位的任何路线。'],
  listedTwice: ['The player already has a row for this.', '该玩家已有对应的一行。'],
});
