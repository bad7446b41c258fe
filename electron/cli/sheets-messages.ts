import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  import: ['import an xlsx, CSV or TSV file into tables', '把 xlsx、CSV 或 TSV 文件导入到表中'],
  file: ['the spreadsheet', '表格文件'],
  table: ['the table to import into; an unknown name makes a new one', '导入到哪个表；名称不存在则新建'],
  sheet: ['the sheet to read, by name or number', '读取哪个工作表（名称或序号）'],
  all: [
    'import every sheet and block, as tables and settings, with --formulas',
    '把所有工作表和区块导入为表和设置，并保留公式',
  ],
  formulas: ['translate Excel’s formulas, instead of reading only their values', '转换 Excel 公式，而不是只读取其值'],
  range: ['read only these cells, such as A3:F20', '只读取这些单元格，如 A3:F20'],
  badRange: [
    '--range takes cells such as A3:F20 or Sheet!A3:F20, not “{given}”.',
    '--range 应为 A3:F20 或 Sheet!A3:F20 这样的区域，而不是“{given}”。',
  ],
  transpose: ['the records lie in columns', '每条记录占一列'],
  noHeader: ['the first row is data; columns are named after their letters', '第一行就是数据；各列按列号命名'],
  numberRows: ['give the rows the keys 1, 2, 3 and so on', '以 1、2、3… 作为各行的键'],
  updateOnly: ['add no rows', '不添加新行'],
  notWithAll: [
    '{option} is for one table, and --all finds every block by itself. Leave one of them out.',
    '{option} 只针对一个表，而 --all 会自行查找所有区块。请去掉其中一个。',
  ],
  notTogether: [
    '{option} and {other} cannot go together. Leave one of them out.',
    '{option} 与 {other} 不能同时使用。请去掉其中一个。',
  ],
  tableBlock: ['{range} → {table}: {count} {count|row|rows}', '{range} → {table}：{count} 行'],
  sidewaysBlock: [
    '{range} → {table}: {count} {count|row|rows}, turned sideways',
    '{range} → {table}：{count} 行（已转置）',
  ],
  settingsBlock: ['{range} → settings: {names}', '{range} → 设置：{names}'],
  leftOut: ['Left out {range}: {reason}', '已略过 {range}：{reason}'],
  keptFormulas: ['Kept {kept} of {count} {count|formula|formulas}.', '{count} 个公式中保留了 {kept} 个。'],
  frozen: ['Only the value of {cell} came in. {reason}', '{cell} 只导入了值。{reason}'],
  frozenMany: [
    'Only the values of {cell} and {count} more in its column came in. {reason}',
    '{cell} 及同列另外 {count} 个单元格只导入了值。{reason}',
  ],
  headerRow: ['the row of column names, counting from 1', '列名所在的行，从 1 开始'],
  firstRow: ['the first row of data', '数据的第一行'],
  key: ['the letter or heading of the column that rows match by', '用于匹配行的列（列号或表头）'],
  map: [
    'send a column, by letter or heading, to a column of the table, to + or +TYPE (a new one) or to - (nowhere)',
    '把某一列（列号或表头）导入到表的某列、+ 或 +类型（新建列），或 -（略过）',
  ],
  badMap: ['--map takes FROM=TO, not “{given}”.', '--map 的格式是 FROM=TO，而不是“{given}”。'],
  keepBoth: [
    'where the project and the sheet each added a row under one key, keep both',
    '项目和工作表各自新增了同键的行时，两行都保留',
  ],
  addColumns: ['add the columns that the table lacks', '添加表中没有的列'],
  removeMissing: ['remove the rows that the sheet lacks', '删除工作表中没有的行'],
  decimal: [
    'how to read 1,500 and 1.500: the decimal mark is a point or a comma',
    '如何理解 1,500 和 1.500：小数点是 point（句点）还是 comma（逗号）',
  ],
  encoding: ['the encoding of a text file', '文本文件的编码'],
  skipUnreadable: [
    'pass over error cells and ambiguous values, instead of stopping',
    '跳过错误值和有歧义的值，而不是中止',
  ],
  prefer: ['settle conflicts for the project or the sheet', '冲突时以 project（项目）或 sheet（工作表）为准'],
  overwrite: [
    'take an exported workbook as it stands, even over edits made since',
    '按原样导入已导出的工作簿，即使会覆盖之后的修改',
  ],
  dryRun: ['list the changes, and save nothing', '只列出更改，不保存'],
  reading: [
    '“{sheet}” → {table}: header in row {header}, {count} {count|row|rows} from row {first}, keys in column {key}',
    '“{sheet}” → {table}：表头在第 {header} 行，从第 {first} 行起共 {count} 行，键在 {key} 列',
  ],
  readAs: ['Read as {encoding}.', '按 {encoding} 编码读取。'],
  more: ['And {count} more; --json lists them all.', '另有 {count} 项；--json 会全部列出。'],
  missing: [
    '{count} {count|row is|rows are} not in the file, and {count|stays|stay}. --remove-missing removes such rows.',
    '有 {count} 行不在文件中，已保留。--remove-missing 可删除这些行。',
  ],
  conflict: [
    'Conflict at {address}: the project has {project}, the sheet has {sheet}',
    '{address} 有冲突：项目中是 {project}，工作表中是 {sheet}',
  ],
  conflicts: [
    'Nothing was imported: {count} {count|value was|values were} changed in both the project and the sheet. Choose with --prefer project or --prefer sheet.',
    '未导入任何内容：有 {count} 个值在项目和工作表中都被修改过。请用 --prefer project 或 --prefer sheet 作出选择。',
  ],
  sharedKeys: [
    'Nothing was imported: the project and the sheet have different new rows under {count} {count|key|keys}. Choose with --keep-both, --prefer project or --prefer sheet.',
    '未导入任何内容：项目和工作表在 {count} 个键下各有不同的新行。请用 --keep-both、--prefer project 或 --prefer sheet 作出选择。',
  ],
  imported: ['Imported {count} {count|change|changes}.', '已导入 {count} 项更改。'],
  wouldImport: [
    '{count} {count|change|changes} would be imported. Nothing was saved.',
    '将导入 {count} 项更改。未保存任何内容。',
  ],

  sheets: ['export the project or one table as a spreadsheet', '把项目或一个表导出为表格文件'],
  out: [
    'the file to write: .xlsx, .csv, .tsv, or .zip for one CSV file a table',
    '输出文件：.xlsx、.csv、.tsv，或 .zip（每个表一个 CSV）',
  ],
  onlyTable: ['export only this table', '只导出这个表'],
  liveFormulas: [
    'write Excel formulas wherever ours have an equal (.xlsx only)',
    '凡有对应写法的公式都写成 Excel 公式（仅限 .xlsx）',
  ],
  badExtension: [
    'The file’s name must end in .xlsx, .csv, .tsv or .zip.',
    '文件名必须以 .xlsx、.csv、.tsv 或 .zip 结尾。',
  ],
  exported: ['Exported {count} {count|table|tables} to {file}.', '已把 {count} 个表导出到 {file}。'],
});
