import { text } from '#core/base/text/text.ts';
import { choices, column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

/** Whether a target's figure is a time. One that is divided by another player's is a ratio. */
export function measuresTime({ metric, versus }: { readonly metric?: unknown; readonly versus?: unknown }): boolean {
  return !versus && /seconds$/i.test(String(metric ?? 'seconds'));
}

export const targets = defineTable({
  name: 'targets',
  mayBeUnfinished: true,
  statesIntent: true,
  label: text('Targets', '节奏目标'),
  description: text(
    'The pacing that you want. Each measures a simulated player in a slot, a city or the whole campaign, at a time or at the end.',
    '你想要的节奏。每条目标衡量某个模拟玩家在一个关卡、一座城市或整个战役中，于某一时刻或结束时的表现。',
  ),
  editorOnly: true,
  findUnit(row, name) {
    if (name !== 'min' && name !== 'max') return undefined;
    return measuresTime(row) ? 'seconds' : 'amount';
  },
  columns: {
    name: nameColumn,
    metric: column('enum', ['Metric', '指标'], ['What is measured.', '要衡量的内容。'], {
      default: 'seconds',
      choices: choices({
        seconds: ['Time taken', '耗时'],
        playSeconds: ['Play time', '游玩时间'],
        longestWaitSeconds: ['Longest wait', '最长等待'],
        income: ['Income a second', '每秒收入'],
        takings: ['Takings a second', '每秒总收入'],
        earned: ['Earned', '累计收入'],
        purchases: ['Purchases', '购买次数'],
        cookers: ['Cookers', '灶台数'],
        dishes: ['Dishes open', '已开放菜品'],
        stars: ['Stars', '星数'],
        upgradeLevel: ['Upgrade level', '升级项等级'],
        slotsCompleted: ['Slots completed', '已完成关卡'],
        sameStall: ['Attended ÷ unattended', '手动 ÷ 挂机'],
      }),
    }),
    policy: column('reference', ['Policy', '玩家策略'], ['The simulated player.', '所衡量的模拟玩家。'], {
      target: 'policies',
      goesWith: true,
      required: true,
    }),
    slot: column('reference', ['Slot', '关卡'], ['Measures this slot alone.', '只衡量该关卡。'], {
      target: 'slots',
      goesWith: true,
    }),
    city: column(
      'reference',
      ['City', '城市'],
      [
        'Measures this city alone. With no slot and no city, it is the whole campaign.',
        '只衡量该城市。关卡和城市都留空则衡量整个战役。',
      ],
      { target: 'cities', goesWith: true },
    ),
    atSeconds: column(
      'number',
      ['At', '时刻'],
      [
        'How long after entering the slot, the city or the campaign. Blank is at its end.',
        '进入该关卡、城市或战役多久之后。留空表示结束时。',
      ],
      { above: 0, max: 3_153_600_000, unit: 'seconds' },
    ),
    min: column(
      'number',
      ['At least', '下限'],
      ['The least that will do, in the metric’s unit.', '可接受的最小值，单位与指标相同。'],
    ),
    max: column(
      'number',
      ['At most', '上限'],
      ['The most that will do, in the metric’s unit.', '可接受的最大值，单位与指标相同。'],
    ),
    upgrade: column(
      'reference',
      ['Upgrade', '升级项'],
      ['The upgrade whose level is measured.', '要衡量等级的升级项。'],
      {
        target: 'upgrades',
        goesWith: true,
      },
    ),
    versus: column(
      'reference',
      ['Divided by', '对比策略'],
      [
        'Another policy. The metric is then divided by that player’s.',
        '另一个玩家策略。填写后，指标将除以该玩家的数值。',
      ],
      { target: 'policies', goesWith: true },
    ),
  },
});
