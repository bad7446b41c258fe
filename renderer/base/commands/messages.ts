import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  menus: ['Menus', '菜单'],
  file: ['File', '文件'],
  edit: ['Edit', '编辑'],
  table: ['Table', '表格'],
  view: ['View', '视图'],
  help: ['Help', '帮助'],
  page: ['Page', '页面'],
  palette: ['Find anything…', '查找任何内容…'],
  paletteHint: ['A command, a page, a setting, a dish, a city…', '命令、页面、设置、菜品、城市……'],
  shortcuts: ['Keyboard shortcuts', '键盘快捷键'],
  everywhere: ['Everywhere', '全局'],
  inTables: ['In a table', '表格'],
  onMap: ['On the world map', '世界地图'],
  onFloorPlans: ['On a floor plan', '平面布局'],
});
