import { defineMessages } from '../text/text.ts';

export const messages = defineMessages({
  duplicateKey: [
    'Rows {first} and {second} both have the key “{key}”.',
    '第 {first} 行和第 {second} 行的键都是“{key}”。',
  ],
  badKey: [
    '“{key}” cannot be a key. Use 1 to {limit} characters, with no dot, no “=” and no space at either end.',
    '“{key}”不能作为键。请使用 1 到 {limit} 个字符，不含点号和“=”，首尾不能有空格。',
  ],
  notUnique: ['{value} must be unique, but “{other}” has it too.', '{value} 必须唯一，但“{other}”也使用了它。'],
  strayField: [
    '{table} has no column “{name}”, so this value is kept but not used.{hint}',
    '{table} 中没有“{name}”列，此值会被保留但不会使用。{hint}',
  ],
  strayTable: [
    'No table is called “{name}”, so its rows are kept but not used.',
    '没有名为“{name}”的表，其数据会被保留但不会使用。',
  ],
  unknownSystem: ['There is no system called “{name}”.', '没有名为“{name}”的系统。'],
  badName: [
    '“{name}” cannot be a name. Use letters, digits and _, and do not start with a digit.',
    '“{name}”不能作为名称。请使用字母、汉字、数字和下划线，且不能以数字开头。',
  ],
  nameTaken: ['The name “{name}” is taken.', '名称“{name}”已被占用。'],
  noOwnColumns: ['{table} cannot have columns of your own.', '{table} 不能添加自定义列。'],
  needsTarget: ['A reference needs a table to point into.', '引用列必须指定所指向的表。'],
  needsChoices: ['A choice needs at least one value to choose from.', '枚举列至少需要一个可选值。'],
  crossedLimits: ['The minimum is above the maximum.', '最小值大于最大值。'],
  needsFormula: ['A column’s formula must start with “=”.', '列公式必须以“=”开头。'],
  curveGap: ['The curve has a gap from {from} to {to}.', '曲线在 {from} 到 {to} 之间有空缺。'],
  curveOverlap: ['This segment overlaps the one before it.', '此分段与前一段重叠。'],
  curveBackwards: ['The segment ends at {to}, before its start at {from}.', '分段的终点 {to} 在起点 {from} 之前。'],
  curveEmpty: ['The curve has no segments.', '该曲线没有任何分段。'],
  curveFalls: ['The curve falls from {from} to {to} at {x}.', '曲线在 {x} 处从 {from} 降到了 {to}。'],
  curveUndefined: ['The formula has no answer at {x}.', '公式在 {x} 处无法求值。'],
  cityFull: [
    'The city has {count} slots, but an ID stride of {stride} leaves room for only {room}.',
    '该城市有 {count} 个关卡，但 ID 步长 {stride} 只能容纳 {room} 个。',
  ],
  idOverflow: [
    'The ID {id} is past {limit}, the largest that a save can hold.',
    'ID {id} 超过了存档能保存的最大值 {limit}。',
  ],
  cityEmpty: ['The city has no slots.', '该城市没有关卡。'],
  endlessEarly: [
    'This slot is endless, so the {count} after it {count|is|are} never reached.',
    '该关卡是无尽关卡，其后的 {count} 个关卡永远无法到达。',
  ],
  noStations: ['The template has no stations.', '该模板没有工位。'],
  gateNeedsOne: [
    'A gate unlocks at a slot or at a player level: give exactly one.',
    '功能解锁需指定关卡或玩家等级，且只能填一项。',
  ],
  notOverridable: [
    'A slot can override only a cell of a template, station, dish, upgrade or modifier that is not worked out.',
    '关卡只能覆盖模板、工位、菜品、升级项或加成中可编辑的单元格。',
  ],
  overriddenTwice: ['The slot already overrides this cell.', '该关卡已经覆盖了这个单元格。'],
  overrideUnused: [
    'The slot does not use the template “{template}”, so this changes nothing.',
    '该关卡没有使用模板“{template}”，此覆盖不起作用。',
  ],
});
