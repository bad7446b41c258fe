import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  settings: ['Settings', '设置'],
  search: ['Search settings', '搜索设置'],
  noMatch: ['No setting matches.', '没有匹配的设置。'],
  ownSettings: ['Your own settings', '自定义设置'],
  ownSettingsHint: [
    'Add a setting for any number that several formulas share, and change it in one place.',
    '把多个公式共用的数值添加为设置项，以后只需修改一处。',
  ],
  addSetting: ['Add setting…', '添加设置项…'],
  editSetting: ['Edit setting…', '编辑设置项…'],
  deleteSetting: ['Delete setting…', '删除设置项…'],
  findUses: ['Find uses…', '查找引用…'],
  switchOn: ['Switch on {system}', '开启“{system}”'],
  switchOff: ['Switch off {system}', '关闭“{system}”'],
});
