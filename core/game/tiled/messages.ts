import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  inFile: ['{file}: {reason}', '{file}：{reason}'],
  notMap: ['This is not a Tiled map. Choose a .tmx or .tmj file.', '这不是 Tiled 地图。请选择 .tmx 或 .tmj 文件。'],
  brokenXml: ['The XML is broken at line {line}, column {column}.', 'XML 在第 {line} 行第 {column} 列有语法错误。'],
  badField: [
    'The map’s “{field}” is missing or is not what Tiled writes.',
    '地图的“{field}”缺失，或不是 Tiled 写出的格式。',
  ],
  lacks: [
    'This map is not a layout. It lacks {parts}. Export a layout from Idlewright, and edit that in Tiled.',
    '这张地图不是布局，它缺少：{parts}。请先从 Idlewright 导出布局，再在 Tiled 中编辑。',
  ],
  orthogonal: ['an orthogonal grid (it is {found})', '正交网格（当前为 {found}）'],
  tileLayer: ['a tile layer named “{name}”', '名为“{name}”的图块层'],
  objectLayer: ['an object layer', '对象层'],
  tileset: ['the tileset “{name}”', '图块集“{name}”'],
  property: ['the map property “{name}”', '地图属性“{name}”'],
  badRecord: [
    'The map property “{name}” has been changed and cannot be read. Export the layout again.',
    '地图属性“{name}”已被改动，无法读取。请重新导出该布局。',
  ],
  tooNew: [
    'A newer Idlewright exported this map. Update to import it.',
    '这张地图由更新版本的 Idlewright 导出。请先升级再导入。',
  ],
  badSize: [
    'The map is {width} × {height} tiles, and a layout’s sides are from {min} to {max}.',
    '地图大小为 {width} × {height}，而布局的边长须在 {min} 到 {max} 之间。',
  ],
  badCompression: [
    'The layer “{layer}” is compressed with {found}. In Tiled, set Map Properties, Tile Layer Format to CSV, zlib or gzip.',
    '图层“{layer}”使用了 {found} 压缩。请在 Tiled 的地图属性中把图块层格式改为 CSV、zlib 或 gzip。',
  ],
  badTiles: [
    'The layer “{layer}” is damaged: it should hold {count} tiles.',
    '图层“{layer}”已损坏：它应当有 {count} 个图块。',
  ],
  foreignTile: [
    'The tile at ({x}, {y}) does not belong on the layer “{layer}”. Erase it, or move it to another layer.',
    '({x}, {y}) 处的图块不属于图层“{layer}”。请擦除它，或移到其他图层。',
  ],
  badShape: [
    'Object {id} on the layer “{layer}” is not a rectangle along the grid. Redraw it, or detach it from its template.',
    '图层“{layer}”上的对象 {id} 不是与网格对齐的矩形。请重画，或将它与模板分离。',
  ],
  ignoredLayer: ['The layer “{layer}” is not part of a layout, and was left out.', '图层“{layer}”不属于布局，已忽略。'],
  ignoredObjects: [
    'Left out {count} {count|object|objects} on the layer “{layer}”, whose class is none of: {kinds}.',
    '已忽略图层“{layer}”上的 {count} 个对象，它们的类不是以下任何一种：{kinds}。',
  ],
  snapped: ['Moved {count} {count|object|objects} to the nearest cells.', '已把 {count} 个对象对齐到最近的格子。'],
  redrawnSince: [
    'The layout’s drawing has changed since this map was exported. The map replaces those changes.',
    '导出这张地图之后，布局的图纸又有改动。地图会覆盖这些改动。',
  ],
  badKey: ['“{key}” cannot be a layout’s key.', '“{key}”不能用作布局的键。'],
  noLayouts: [
    'This project has no layouts: switch on the Restaurants system first.',
    '此项目没有布局：请先启用“餐厅经营”系统。',
  ],
});

export const commandMessages = defineMessages({
  export: ['write a layout as a Tiled map', '把布局导出为 Tiled 地图'],
  exportLayout: ['the layout’s key', '布局的键'],
  exportOut: ['the .tmx file to write', '要写入的 .tmx 文件'],
  needsTmx: [
    'The map is written as TMX, so “{file}” should end in .tmx. Tiled can then save it as .tmj.',
    '地图以 TMX 格式写出，因此“{file}”应以 .tmx 结尾。之后可以在 Tiled 中另存为 .tmj。',
  ],
  exported: ['Wrote the layout {layout} to {file}.', '已把布局 {layout} 写入 {file}。'],
  import: ['read a Tiled map back into its layout', '把 Tiled 地图导回它的布局'],
  importFile: ['a .tmx or .tmj file', '.tmx 或 .tmj 文件'],
  importLayout: [
    'the layout to replace or add; by default, the one that was exported',
    '要替换或新增的布局，默认为当初导出的那个',
  ],
  dryRun: ['report, but save nothing', '只报告，不保存'],
  added: ['Added the layout {layout} from {file}.', '已从 {file} 新增布局 {layout}。'],
  replaced: ['Updated the layout {layout} from {file}.', '已从 {file} 更新布局 {layout}。'],
  checked: [
    '{file} can be imported as the layout {layout}. Nothing was saved.',
    '{file} 可以导入为布局 {layout}。未保存任何内容。',
  ],
});
