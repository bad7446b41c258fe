import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  title: ['Variants', '变体'],
  description: ['Changed cells, to test against the base.', '用于与基础版对比测试的单元格改动。'],
  picker: ['Variant', '变体'],
  base: ['Base', '基础版'],
  none: ['No variants yet', '还没有变体'],
  noneHint: [
    'A variant is a named set of changed cells, for an A/B test. Make one, and edit as you always do.',
    '变体是一组有名称的单元格改动，用于 A/B 测试。新建一个，然后照常编辑即可。',
  ],

  newVariant: ['New variant…', '新建变体…'],
  newTitle: ['New variant', '新建变体'],
  copy: ['Duplicate…', '创建副本…'],
  copyTitle: ['Duplicate “{name}”', '创建“{name}”的副本'],
  name: ['Name', '名称'],
  nameHint: [
    'It starts the same as the base. While it is picked in the title bar, the cells that you edit go to it.',
    '它起初与基础版相同。在标题栏中选中它时，你编辑的单元格会记入它。',
  ],
  nameOfBase: ['That is the name of the project without any variant.', '这是不含任何变体的项目所用的名称。'],
  nameTaken: ['There is a variant of that name already.', '已有同名的变体。'],
  create: ['Create', '创建'],

  editing: ['Edits go to the variant “{name}”.', '编辑将记入变体“{name}”。'],
  showCells: ['{count} changed {count|cell|cells}', '已改动 {count} 个单元格'],
  toBase: ['Back to the base', '回到基础版'],
  needsBase: ['Make this change in the base?', '要在基础版中进行此改动吗？'],
  needsBaseWhy: [
    '{reason} A variant holds only changed cells, so this can be done only in the base, where every variant gets it.',
    '{reason}变体只能保存单元格的改动，因此只能在基础版中进行，所有变体都会随之改变。',
  ],
  goToBase: ['Switch to the base and do it', '切换到基础版并执行'],

  pick: ['Edit', '编辑'],
  picked: ['Being edited', '正在编辑'],
  promote: ['Promote', '提升为基础版'],
  promoteHint: ['Write its values into the base, and delete it', '把它的取值写入基础版，并删除它'],
  promotePicked: ['Promote this variant into the base', '将此变体提升为基础版'],
  promoteStep: ['Promote “{name}”', '提升“{name}”'],
  promoted: [
    '“{name}” is now the base: {count} {count|cell|cells} changed.',
    '“{name}”已成为基础版：改动了 {count} 个单元格。',
  ],
  delete: ['Delete', '删除'],
  deleteStep: ['Delete “{name}”', '删除“{name}”'],
  deleted: ['Deleted the variant “{name}”.', '已删除变体“{name}”。'],
  undo: ['Undo', '撤销'],
  copyPatch: ['Copy patch', '复制补丁'],
  copyPatchHint: ['For a remote-config service', '用于远程配置服务'],
  copiedPatch: [
    'Copied the patch ({size} KB). It fits release {release}, and no other.',
    '已复制补丁（{size} KB）。它只适用于版本 {release}。',
  ],
  noPatch: ['There is no patch while the project has errors.', '项目有错误时无法生成补丁。'],
  cannotCopy: [
    'The clipboard refused the patch. It is among the exported files.',
    '无法写入剪贴板。补丁也在导出的文件中。',
  ],

  key: ['Key, for the game', '键（供游戏使用）'],
  cellsOf: ['Cells of {name}', '{name}的单元格'],
  cell: ['Cell', '单元格'],
  inVariant: ['In the variant', '变体中'],
  inBase: ['In the base', '基础版中'],
  noCells: [
    'It is the same as the base. Pick it in the title bar, and edit any cell.',
    '它与基础版相同。在标题栏中选中它，然后编辑任意单元格。',
  ],
  reset: ['Use the base’s value', '使用基础版的值'],
  showRows: ['As a table', '以表格显示'],
});
