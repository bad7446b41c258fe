import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  option: ['see the project as a variant has it; edits go to that variant', '按某个变体查看项目；编辑会记入该变体'],
  needsBase: [
    '{reason} A variant holds only changed cells, so nothing was changed. Run it without --variant.',
    '{reason}变体只能保存单元格的改动，因此未作任何更改。请去掉 --variant 再运行。',
  ],
  shared: [
    '{tables}: the same in every variant, so changed in the base.',
    '{tables}在所有变体中都相同，因此改动的是基础版。',
  ],
  exportedAlone: [
    'This pack has “{key}” as its base, and is a release of its own. To test it beside the base, export without --variant.',
    '此数据包以“{key}”为基础版，是一个独立的版本。若要与基础版对比测试，请去掉 --variant 再导出。',
  ],

  summary: ['list the variants, or add, promote or delete one', '列出变体，或添加、提升、删除一个变体'],
  addHelp: [
    'add a variant: a copy of --variant, or else the same as the base',
    '添加变体：复制 --variant，或与基础版相同',
  ],
  promoteHelp: ['write a variant’s values into the base, and delete it', '把变体的取值写入基础版，并删除它'],
  deleteHelp: ['delete a variant', '删除变体'],
  onlyOne: ['Give only one of --add, --promote and --delete.', '--add、--promote 和 --delete 只能指定一个。'],
  added: [
    'Added “{key}”. Change its cells with: set --variant {key}',
    '已添加“{key}”。用 set --variant {key} 改动它的单元格。',
  ],
  promoted: ['“{key}” is now the base.', '“{key}”已成为基础版。'],
  deleted: ['Deleted “{key}”.', '已删除“{key}”。'],
  heading: ['{key} ({name}): {count} {count|cell|cells}', '{key}（{name}）：{count} 个单元格'],
  none: ['The project has no variants.', '项目中没有变体。'],
});
